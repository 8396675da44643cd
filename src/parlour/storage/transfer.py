"""Export and import of a whole database, as JSON Lines. Times are a table's own, so its clocks carry over."""

import hashlib
import itertools
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Literal, NamedTuple

import orjson
from pydantic import Field, ValidationError
from sqlalchemy import Connection, Engine, delete, insert, inspect, select, update

from parlour.core.models import InputModel, unless_none
from parlour.core.text import InputError
from parlour.eventlog.redaction import without_name
from parlour.storage.clock import wall_time
from parlour.storage.expiry import LAST_DAY_MS, MIN_JUMP_MS
from parlour.storage.family_transfer import FamilyLine, family_lines, import_family
from parlour.storage.forks import ids_of_fork, with_ids
from parlour.storage.schema import clock, entries, families, tables

_FORMAT = 4
_FAMILY_LINE = re.compile(r'"devices"\s*:')
Outcome = Literal["new", "extended", "present"]
Time = Annotated[int, Field(gt=-(2**60), lt=2**60)]


class _Header(InputModel):
    parlour_export: int


class _Footer(InputModel):
    tables: int
    families: int | None = unless_none("How many lines they took.")


class _Table(InputModel):
    id: str = Field(pattern="^[A-Za-z0-9_.-]{1,64}$")
    version: int = Field(ge=1, lt=2**31)
    now: Time
    due: Time | None
    expires: Time | None
    rules: str | None = None
    room: str | None = None
    entries: list[tuple[Annotated[int, Field(ge=1, lt=2**31)], str]]
    """Each version with its entry as stored, so that a damaged table travels too."""


def _shifted(time: int | None, by: int) -> int | None:
    return None if time is None else time + by


def export_lines(engine: Engine) -> Iterator[str]:
    """An older database is written in its own release's format, so that release can read it."""
    count = family_count = 0
    with engine.connect() as connection:
        if engine.dialect.name == "postgresql":
            connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
        columns = [tables.c[each["name"]] for each in inspect(connection).get_columns(tables.name)]
        later = [
            name for name in ("rules", "room") if name in {each.name for each in columns}
        ]  # each came with a format
        has_families = inspect(connection).has_table(families.name)
        # One query is one snapshot, so servers may keep running.
        query = (
            select(*columns, clock.c.elapsed, entries.c.version.label("number"), entries.c.body)
            .select_from(
                tables.join(clock, clock.c.id == 1).outerjoin(entries, entries.c.table_id == tables.c.id)
            )
            .order_by(tables.c.id, entries.c.version)
        )
        yield _Header(parlour_export=1 + len(later) + has_families).model_dump_json()
        rows = connection.execution_options(yield_per=1000).execute(query)
        for _, group in itertools.groupby(rows, key=lambda row: row.id):
            first, *_ = stored = list(group)
            paused = getattr(first, "paused", None)
            table: dict[str, object] = {
                "id": first.id,
                "version": first.version,
                "now": first.elapsed - first.epoch if paused is None else paused,
                "due": _shifted(first.due, -first.epoch),
                "expires": _shifted(first.expires, -first.epoch),
                **{name: getattr(first, name) for name in later},
                "entries": [(row.number, row.body) for row in stored if row.number is not None],
            }
            yield orjson.dumps(table, default=repr).decode()
            count += 1
        for line in family_lines(connection) if has_families else ():
            yield line
            family_count += 1
    yield _Footer(tables=count, families=family_count or None).model_dump_json()


class Imported(NamedTuple):
    counts: Counter[Outcome]
    branches: dict[str, str]
    """For each table or room that has other moves here, the id under which the export's line is kept."""
    families: list[str | None]


class _ImportTime(NamedTuple):
    now: int
    unsaved: int
    """Calendar time that the stored clock has yet to count, which new rows are not to be charged."""


def _import_time(connection: Connection) -> _ImportTime:
    # A database that no server has used has no date yet.
    connection.execute(update(clock).where(clock.c.last_beat == 0).values(last_beat=wall_time(connection)))
    now, unsaved = connection.execute(
        select(clock.c.elapsed, wall_time(connection) - clock.c.last_beat)
    ).one()
    return _ImportTime(now, unsaved if abs(unsaved) >= MIN_JUMP_MS else 0)


def _is_same(ours: tuple[int, str], theirs: tuple[int, str]) -> bool:
    """One of the two may have lost the name of someone who left."""
    try:
        return ours == theirs or (ours[0], without_name(ours[1])) == (theirs[0], without_name(theirs[1]))
    except (ValueError, LookupError, TypeError, AttributeError):  # a damaged entry
        return False


def _first_difference(
    connection: Connection, table: _Table, table_id: str
) -> tuple[tuple[int, str] | None, int]:
    """The first entry that differs from the log stored under an id, and how many entries that log has."""
    query = select(entries.c.version, entries.c.body).where(entries.c.table_id == table_id)
    present = [(row.version, row.body) for row in connection.execute(query.order_by(entries.c.version))]
    pairs = zip(present, table.entries, strict=False)
    return next((theirs for ours, theirs in pairs if not _is_same(ours, theirs)), None), len(present)


def _id_for(connection: Connection, table: _Table, table_id: str) -> tuple[str, int]:
    """The id of the log that this one agrees with, and how many entries that has."""
    difference, count = _first_difference(connection, table, table_id)
    if difference is None:
        return table_id, count
    # Named for where it diverges, so that a later export of the fork finds it again, and after the
    # table, so that a browser finds its seats.
    digest = hashlib.sha256(f"{table_id} {difference}".encode()).hexdigest()
    return _id_for(connection, table, f"{table.id[:22]}-{digest[:8]}")


def _fork_if_diverged(
    connection: Connection, room_id: str, logs: Sequence[_Table]
) -> tuple[str, Sequence[_Table]]:
    """A room has one result a game, so if any of its logs has diverged, all come in under other ids."""
    fork_id, forked, numbers = room_id, logs, itertools.count(1)
    while any(_first_difference(connection, each, each.id)[0] for each in forked):
        ids = ids_of_fork(room_id, [each.id for each in logs], next(numbers))
        fork_id = ids[room_id]
        forked = [
            each.model_copy(
                update={
                    "id": ids[each.id],
                    "room": each.room and fork_id,
                    "entries": [(number, with_ids(body, ids)) for number, body in each.entries],
                }
            )
            for each in logs
        ]
    return fork_id, forked


def _import_table(connection: Connection, table: _Table, moment: _ImportTime) -> tuple[str, Outcome]:
    table_id, count = _id_for(connection, table, table.id)
    is_known = connection.scalar(select(tables.c.id).where(tables.c.id == table_id)) is not None
    if is_known and count >= len(table.entries):
        return table_id, "present"
    epoch = moment.now - table.now
    expires = None if table.expires is None else max(table.expires, table.now + LAST_DAY_MS) + moment.unsaved
    # Only what has yet to begin expires, and a room's tables go by their room's clock.
    is_begun_alone = table.expires is None and table.room is None
    row = {
        "version": table.version,
        "rules": table.rules,
        "room": table.room,
        "epoch": epoch,
        "due": _shifted(table.due, epoch),
        "expires": _shifted(expires, epoch),
        "paused": table.now if is_begun_alone else None,
    }
    change = update(tables).where(tables.c.id == table_id) if is_known else insert(tables).values(id=table_id)
    connection.execute(change.values(row))
    # All are written again, since the longer log may have lost a name.
    connection.execute(delete(entries).where(entries.c.table_id == table_id))
    if rows := [{"table_id": table_id, "version": number, "body": body} for number, body in table.entries]:
        connection.execute(insert(entries), rows)
    return table_id, "extended" if is_known else "new"


def import_lines(engine: Engine, lines: Iterable[str]) -> Imported:
    """Add all of an export, or none. A table that has been played further there gets the rest of its log."""
    imported = Imported(Counter(), {}, [])
    header = footer = None
    rooms: defaultdict[str, list[_Table]] = defaultdict(list)
    with engine.begin() as connection:
        if engine.dialect.name == "postgresql":
            connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
        moment = _import_time(connection)
        for number, line in enumerate(lines, 1):
            try:
                if not line.strip():
                    continue
                if header is None:
                    header = _Header.model_validate_json(line)
                elif _FAMILY_LINE.search(line):
                    import_family(connection, family := FamilyLine.model_validate_json(line), sum(moment))
                    imported.families.append(family.family)
                elif '"entries"' in line:
                    table = _Table.model_validate_json(line)
                    if table.room or "." in table.id:
                        rooms[table.room or table.id].append(table)
                        continue
                    table_id, outcome = _import_table(connection, table, moment)
                    imported.counts[outcome] += 1
                    if table_id != table.id:
                        imported.branches[table.id] = table_id
                else:
                    footer = _Footer.model_validate_json(line)
            except ValidationError as error:
                message = "Line {line} is not part of a Parlour export: {why}. Nothing was imported."
                raise InputError(message, line=number, why=error.errors()[0]["msg"]) from None
            if header.parlour_export > _FORMAT:
                raise InputError("The export comes from a newer Parlour. Upgrade this one.")
        for room_id, logs in rooms.items():
            place, fitted = _fork_if_diverged(connection, room_id, logs)
            imported.counts.update(_import_table(connection, each, moment)[1] for each in fitted)
            if place != room_id:
                imported.branches[room_id] = place
        found = imported.counts.total(), len(imported.families)
        if footer is None or (footer.tables, footer.families or 0) != found:
            raise InputError("The export is cut short. Nothing was imported.")
    return imported
