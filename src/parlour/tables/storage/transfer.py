"""A whole database as lines of JSON, and back. Times are a table's own, so its clocks carry over."""

import itertools
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

import orjson
from pydantic import Field, ValidationError
from sqlalchemy import Connection, Engine, insert, select, update

from parlour.models import Strict
from parlour.tables.storage.schema import clock, entries, tables
from parlour.text import InputError

_FORMAT = 3
Outcome = Literal["new", "extended", "present"]
Time = Annotated[int, Field(gt=-(2**60), lt=2**60)]


class _Header(Strict):
    parlour_export: int


class _Footer(Strict):
    tables: int


class _Table(Strict):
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
    # One query is one snapshot, so servers may keep running.
    query = (
        select(tables, clock.c.elapsed, entries.c.version.label("number"), entries.c.body)
        .select_from(
            tables.join(clock, clock.c.id == 1).outerjoin(entries, entries.c.table_id == tables.c.id)
        )
        .order_by(tables.c.id, entries.c.version)
    )
    yield _Header(parlour_export=_FORMAT).model_dump_json()
    count = 0
    with engine.connect() as connection:
        if engine.dialect.name == "postgresql":
            connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
        rows = connection.execution_options(yield_per=1000).execute(query)
        for _, group in itertools.groupby(rows, key=lambda row: row.id):
            first, *_ = stored = list(group)
            table = {
                "id": first.id,
                "version": first.version,
                "now": first.elapsed - first.epoch,
                "due": _shifted(first.due, -first.epoch),
                "expires": _shifted(first.expires, -first.epoch),
                "rules": first.rules,
                "room": first.room,
                "entries": [(row.number, row.body) for row in stored if row.number is not None],
            }
            yield orjson.dumps(table, default=repr).decode()
            count += 1
    yield _Footer(tables=count).model_dump_json()


def _import_table(connection: Connection, table: _Table, now: int) -> Outcome:
    query = select(entries.c.version, entries.c.body).where(entries.c.table_id == table.id)
    present = [tuple(row) for row in connection.execute(query.order_by(entries.c.version))]
    if any(ours != theirs for ours, theirs in zip(present, table.entries, strict=False)):
        message = "Table {id} is in the database already, with other moves. Nothing was imported."
        raise InputError(message, id=table.id)
    added = table.entries[len(present) :]
    is_known = connection.scalar(select(tables.c.id).where(tables.c.id == table.id)) is not None
    if is_known and not added:
        return "present"
    epoch = now - table.now
    times = {"epoch": epoch, "due": _shifted(table.due, epoch), "expires": _shifted(table.expires, epoch)}
    change = update(tables).where(tables.c.id == table.id) if is_known else insert(tables).values(id=table.id)
    connection.execute(change.values(version=table.version, rules=table.rules, room=table.room, **times))
    if rows := [{"table_id": table.id, "version": number, "body": body} for number, body in added]:
        connection.execute(insert(entries), rows)
    return "extended" if is_known else "new"


def import_lines(engine: Engine, lines: Iterable[str]) -> Counter[Outcome]:
    """Add all of an export, or none. A table that has been played further there gets the rest of its log."""
    outcomes: list[Outcome] = []
    header = footer = None
    with engine.begin() as connection:
        if engine.dialect.name == "postgresql":
            connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
        now = connection.execute(select(clock.c.elapsed)).scalar_one()
        for number, line in enumerate(lines, 1):
            try:
                if not line.strip():
                    continue
                if header is None:
                    header = _Header.model_validate_json(line)
                elif '"entries"' in line:
                    outcomes.append(_import_table(connection, _Table.model_validate_json(line), now))
                else:
                    footer = _Footer.model_validate_json(line)
            except ValidationError as fault:
                message = "Line {line} is not part of a Parlour export: {why}. Nothing was imported."
                raise InputError(message, line=number, why=fault.errors()[0]["msg"]) from None
            if header.parlour_export > _FORMAT:
                raise InputError("The export comes from a newer Parlour. Upgrade this one.")
        if footer is None or footer.tables != len(outcomes):
            raise InputError("The export is cut short. Nothing was imported.")
    return Counter(outcomes)
