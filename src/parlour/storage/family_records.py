"""Writing a family's records. The database keeps them, and only browsers merge them.

Each row has its own version, which is the family's next. So a device asks for those after the last it has.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, delete, insert, select, tuple_, update

from parlour.storage.schema import families, family_records

DELETED = "deleted"
"""The kind of the one record that is left of a player who was deleted for good."""
_ROW_BYTES = 64
_KEYS_AT_ONCE = 200


class Record(NamedTuple):
    player: str
    kind: str
    id: str
    body: str | None

    @property
    def size(self) -> int:
        return _ROW_BYTES + sum(len((part or "").encode()) for part in self)


FIELDS = [family_records.c[name] for name in Record._fields]


def _erase(connection: Connection, family: str, condition: ColumnElement[bool]) -> int:
    """Returns the bytes that it frees."""
    erasing = delete(family_records).where(family_records.c.family == family, condition).returning(*FIELDS)
    return sum(Record(*row).size for row in connection.execute(erasing))


def deleted_players(connection: Connection, family: str, players: Collection[str]) -> set[str]:
    rows = family_records.c
    query = select(rows.player).where(rows.family == family, rows.player.in_(players), rows.kind == DELETED)
    return set(connection.scalars(query))


def write_records(connection: Connection, family: str, records: Sequence[Record], *, replacing: bool) -> int:
    """The family's row must be locked. Returns by how many bytes the family grew.

    Without `replacing`, a key may get a second body, and the next device to ask merges the two.
    """
    gone = deleted_players(connection, family, {each.player for each in records})
    going = {each.player for each in records if each.kind == DELETED} - gone
    added = [each for each in records if each.player not in gone and each.player not in going]
    freed = _erase(connection, family, family_records.c.player.in_(going)) if going else 0
    for start in range(0, len(added) * replacing, _KEYS_AT_ONCE):
        keys = added[start : start + _KEYS_AT_ONCE]
        # Only with each field on its own does SQLite use the index.
        is_near = and_(*(field.in_({each[place] for each in keys}) for place, field in enumerate(FIELDS[:3])))
        freed += _erase(connection, family, is_near & tuple_(*FIELDS[:3]).in_([each[:3] for each in keys]))
    added += [Record(player, DELETED, "-", None) for player in sorted(going)]
    growth = sum(each.size for each in added) - freed
    counters = {"version": families.c.version + len(added), "bytes": families.c.bytes + growth}
    last = connection.execute(
        update(families).where(families.c.id == family).values(counters).returning(families.c.version)
    ).scalar_one()
    if rows := [
        each._asdict() | {"family": family, "version": version}
        for version, each in enumerate(added, last - len(added) + 1)
    ]:
        connection.execute(insert(family_records), rows)
    return growth
