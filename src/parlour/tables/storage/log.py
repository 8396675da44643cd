"""The queries on the log. They block, so `store.py` runs them in threads."""

import importlib
from collections.abc import Sequence

from sqlalchemy import ColumnElement, Connection, Engine, Text, bindparam, delete, func, select, update

from parlour.tables.ports import Append, Stored
from parlour.tables.storage.clock import Reading, beat
from parlour.tables.storage.schema import entries, tables

CHANGES, PRESENCE = "parlour_changes", "parlour_presence"
_IDS_AT_ONCE = 250


def _chunks(items: Sequence[str]) -> list[Sequence[str]]:
    return [items[start : start + _IDS_AT_ONCE] for start in range(0, len(items), _IDS_AT_ONCE)]


def erase(connection: Connection, condition: ColumnElement[bool]) -> None:
    gone = connection.scalars(delete(tables).where(condition).returning(tables.c.id)).all()
    for chunk in _chunks(gone):
        connection.execute(delete(entries).where(entries.c.table_id.in_(chunk)))


class Log:
    def __init__(self, engine: Engine, known_rules: Sequence[str] = ()) -> None:
        """A table under other rules than the known ones is left for a newer server to wake or expire."""
        self.engine = engine
        self._reading: Reading | None = None
        self._is_known = tables.c.rules.is_(None) | tables.c.rules.in_(known_rules)
        self.is_shared = engine.dialect.name == "postgresql"
        insert = importlib.import_module(f"sqlalchemy.dialects.{engine.dialect.name}").insert
        self._add_entries = insert(entries).on_conflict_do_nothing().returning(entries.c.table_id)
        row = insert(tables)
        changed = {name: row.excluded[name] for name in ("version", "due", "expires", "rules")}
        self._set_rows = row.on_conflict_do_update(index_elements=["id"], set_=changed)
        self._read = (
            select(tables.c.epoch, tables.c.version, entries.c.version, entries.c.body)
            .outerjoin(
                entries, (entries.c.table_id == tables.c.id) & (entries.c.version > bindparam("after"))
            )
            .where(tables.c.id == bindparam("table"))
            .order_by(entries.c.version)
        )

    def _add(self, connection: Connection, batch: Sequence[Append]) -> tuple[set[str], Reading | None]:
        batch = sorted(batch)  # every server takes its locks in the same order
        rows = [{"table_id": each.id, "version": each.version, "body": each.body} for each in batch]
        won = set(connection.scalars(self._add_entries, rows))
        batch = [each for each in batch if each.id in won]
        if batch:
            connection.execute(self._set_rows, [each._asdict() for each in batch])
        for chunk in _chunks([f"{each.id}:{each.version}" for each in batch]) if self.is_shared else ():
            connection.execute(select(func.pg_notify(CHANGES, " ".join(chunk))))
        # After a crash, the clock must not lie behind these entries.
        if (reading := self._reading) and reading.unsaved:
            reading = beat(connection, reading, must_save=True)
        return won, reading

    def append(self, batch: Sequence[Append]) -> set[str]:
        """Commit an entry each for some tables. Returns those where no other server got in first."""
        with self.engine.begin() as connection:
            won, reading = self._add(connection, batch)
        self._reading = reading
        return won

    def append_with(self, entry: Append, openings: Sequence[Append]) -> bool:
        """Commit an entry and some new tables together, unless its log has moved on or gone."""
        is_next = (tables.c.id == entry.id) & (tables.c.version == entry.version - 1)
        with self.engine.begin() as connection:
            if not connection.execute(update(tables).where(is_next).values(version=entry.version)).rowcount:
                return False
            _, reading = self._add(connection, [entry, *openings])
        self._reading = reading
        return True

    def read(self, table_id: str, after: int) -> Stored | None:
        """A table's epoch, and its entries after a version. Raises `ValueError` if one is missing."""
        with self.engine.connect() as connection:
            rows = connection.execute(self._read, {"table": table_id, "after": after}).all()
        if not rows:
            return None
        epoch, latest = rows[0][:2]
        if [row[2] for row in rows if row[2] is not None] != list(range(after + 1, latest + 1)):
            raise ValueError("an entry is missing from the log")
        return Stored(epoch, [row[3] for row in rows if row[2] is not None])

    def versions(self, table_ids: Sequence[str]) -> dict[str, int]:
        query = select(tables.c.id, tables.c.version).where(tables.c.id.in_(bindparam("ids", type_=Text)))
        with self.engine.connect() as connection:
            found = (connection.execute(query, {"ids": chunk}).all() for chunk in _chunks(table_ids))
            return {table_id: version for rows in found for table_id, version in rows}

    def overdue(self, now: int) -> Sequence[str]:
        query = select(tables.c.id).where(tables.c.due <= now, self._is_known)
        with self.engine.connect() as connection:
            return connection.scalars(query.order_by(tables.c.due).limit(_IDS_AT_ONCE)).all()

    def set_aside(self, table_id: str) -> None:
        with self.engine.begin() as connection:
            connection.execute(update(tables).where(tables.c.id == table_id).values(due=None))

    def expire(self, now: int) -> None:
        with self.engine.begin() as connection:
            erase(connection, (tables.c.expires <= now) & self._is_known)

    def beat(self, *, must_save: bool = False) -> Reading:
        with self.engine.begin() as connection:
            reading = beat(connection, self._reading, must_save=must_save)
        self._reading = reading
        return reading

    def announce(self, payloads: Sequence[str]) -> None:
        with self.engine.begin() as connection:
            for payload in payloads:
                connection.execute(select(func.pg_notify(PRESENCE, payload)))
