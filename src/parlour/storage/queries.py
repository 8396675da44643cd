"""The queries on the log. They block, so `store.py` runs them in threads."""

import itertools
from collections.abc import Mapping, Sequence
from typing import TypeVar

from sqlalchemy import ColumnElement, Connection, Engine, Text, bindparam, cast, delete, func, select, update

from parlour.eventlog.store import Append, StoredLog
from parlour.storage.clock import ClockReading, heartbeat
from parlour.storage.expiry import expired
from parlour.storage.schema import entries, tables

Item = TypeVar("Item")

CHANGES, PRESENCE = "parlour_changes", "parlour_presence"
_IDS_AT_ONCE = 250
_ADD_ENTRIES = "INSERT INTO entries (table_id, version, body) VALUES {} ON CONFLICT DO NOTHING"
_SET_ROWS = (
    "INSERT INTO tables (id, version, epoch, due, expires, rules, room) VALUES {} ON CONFLICT (id) DO UPDATE "
    "SET version = excluded.version, due = excluded.due, expires = excluded.expires, rules = excluded.rules"
)


def _chunks(items: Sequence[Item]) -> list[Sequence[Item]]:
    return [items[start : start + _IDS_AT_ONCE] for start in range(0, len(items), _IDS_AT_ONCE)]


def erase(connection: Connection, condition: ColumnElement[bool]) -> int:
    """Returns how many logs went."""
    gone = connection.scalars(delete(tables).where(condition).returning(tables.c.id)).all()
    for chunk in _chunks(gone):
        connection.execute(delete(entries).where(entries.c.table_id.in_(chunk)))
    return len(gone)


def _replace_bodies(connection: Connection, bodies: Mapping[tuple[str, int], str]) -> None:
    for (log_id, version), body in bodies.items():
        is_it = (entries.c.table_id == log_id) & (entries.c.version == version)
        connection.execute(update(entries).where(is_it).values(body=body))


def flush_deleted(engine: Engine) -> None:
    """SQLite overwrites what is deleted, but its write-ahead log still has it."""
    if engine.dialect.name == "sqlite":
        with engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").all()


class LogQueries:
    def __init__(self, engine: Engine, known_rules: Sequence[str] = ()) -> None:
        """A table under other rules than the known ones is left for a newer server to wake or expire."""
        self.engine = engine
        self._reading: ClockReading | None = None
        self._is_known = tables.c.rules.is_(None) | tables.c.rules.in_(known_rules)
        self.is_shared = engine.dialect.name == "postgresql"
        self._mark = "%s" if self.is_shared else "?"
        self._read = (
            select(tables.c.epoch, tables.c.version, entries.c.version, entries.c.body, tables.c.paused)
            .outerjoin(
                entries, (entries.c.table_id == tables.c.id) & (entries.c.version > bindparam("after"))
            )
            .where(tables.c.id == bindparam("table"))
            .order_by(entries.c.version)
        )

    def _insert(self, connection: Connection, statement: str, rows: Sequence[tuple[object, ...]]) -> int:
        """Returns how many it took. A statement for each row would wait for the GIL after each."""
        count = 0
        for chunk in _chunks(rows):
            marks = ", ".join([f"({', '.join([self._mark] * len(chunk[0]))})"] * len(chunk))
            values = tuple(itertools.chain.from_iterable(chunk))
            count += connection.exec_driver_sql(statement.format(marks), values).rowcount
        return count

    def _are_added(self, connection: Connection, batch: Sequence[Append]) -> bool:
        return self._insert(connection, _ADD_ENTRIES, [each[:3] for each in batch]) == len(batch)

    def _are_there(self, connection: Connection, batch: Sequence[Append]) -> bool:
        """A table that another server has deleted must not come back as one entry. This locks those found."""
        lock = " ORDER BY id FOR UPDATE" if self.is_shared else ""
        for ids in _chunks([each.id for each in batch if each.version > 1]):
            found = f"SELECT id FROM tables WHERE id IN ({', '.join([self._mark] * len(ids))}){lock}"
            count = connection.exec_driver_sql(f"SELECT count(*) FROM ({found}) AS found", tuple(ids))
            if count.scalar() != len(ids):
                return False
        return True

    def _is_added(self, connection: Connection, entry: Append) -> bool:
        if not self._are_added(connection, [entry]):
            return False
        if not (is_there := self._are_there(connection, [entry])):
            connection.execute(delete(entries).where(entries.c.table_id == entry.id))
        return is_there

    def _commit(self, connection: Connection, added: Sequence[Append]) -> None:
        rows = [
            (each.id, each.version, each.epoch, each.due, each.expires, each.rules, each.room)
            for each in added
        ]
        self._insert(connection, _SET_ROWS, rows)
        for chunk in _chunks([f"{each.id}:{each.version}" for each in added]) if self.is_shared else ():
            connection.execute(select(func.pg_notify(CHANGES, " ".join(chunk))))
        # After a crash, the clock must not lie behind these entries.
        if (reading := self._reading) and reading.unsaved:
            reading = heartbeat(connection, reading, must_save=True)
        connection.commit()
        self._reading = reading

    def append(self, batch: Sequence[Append]) -> set[str]:
        """Commit an entry each for some tables. Returns those where no other server got in first."""
        batch = sorted(batch)  # one lock order on every server, against deadlock
        with self.engine.connect() as connection:
            if not (self._are_added(connection, batch) and self._are_there(connection, batch)):
                connection.rollback()
                batch = [each for each in batch if self._is_added(connection, each)]
            self._commit(connection, batch)
        return {each.id for each in batch}

    def append_with(
        self, entry: Append, others: Sequence[Append], redacted: Mapping[tuple[str, int], str]
    ) -> bool:
        """Commit a room's entry with those of some tables, unless a log has moved on or gone.

        An entry with no `expires` leaves the room's as it is. `redacted` goes by log and version.
        """
        is_next = (tables.c.id == entry.id) & (tables.c.version == entry.version - 1)
        claim = update(tables).where(is_next).values(version=entry.version).returning(tables.c.expires)
        with self.engine.connect() as connection:
            if (claimed := connection.execute(claim).first()) is None:
                return False
            own = entry._replace(expires=claimed.expires) if entry.expires is None else entry
            if not self._are_added(connection, batch := [own, *sorted(others)]):
                return False
            _replace_bodies(connection, redacted)
            self._commit(connection, batch)
        if redacted:
            flush_deleted(self.engine)
        return True

    def append_redacting(self, entry: Append, bodies: Mapping[int, str]) -> bool:
        with self.engine.connect() as connection:
            if not self._is_added(connection, entry):
                return False
            _replace_bodies(connection, {(entry.id, version): body for version, body in bodies.items()})
            self._commit(connection, [entry])
        flush_deleted(self.engine)
        return True

    def erase(self, log_id: str, version: int) -> bool:
        with self.engine.begin() as connection:
            if not erase(connection, (tables.c.id == log_id) & (tables.c.version == version)):
                return False
            if self.is_shared:  # whoever looks for the next entry finds the table gone
                connection.execute(select(func.pg_notify(CHANGES, f"{log_id}:{version + 1}")))
        flush_deleted(self.engine)
        return True

    def read(self, log_id: str, after: int) -> StoredLog | None:
        """A table's epoch, and its entries after a version. Raises `ValueError` if one is missing."""
        with self.engine.connect() as connection:
            rows = connection.execute(self._read, {"table": log_id, "after": after}).all()
        if not rows:
            return None
        epoch, latest = rows[0][:2]
        if [row[2] for row in rows if row[2] is not None] != list(range(after + 1, latest + 1)):
            raise ValueError("an entry is missing from the log")
        return StoredLog(epoch, [row[3] for row in rows if row[2] is not None], rows[0].paused)

    def versions(self, log_ids: Sequence[str]) -> dict[str, int]:
        # As one row, since fetching each would wait for the GIL.
        pairs = func.aggregate_strings(tables.c.id + " " + cast(tables.c.version, Text), " ")
        query = select(pairs).where(tables.c.id.in_(bindparam("ids", type_=Text)))
        with self.engine.connect() as connection:
            words = " ".join(
                connection.scalar(query, {"ids": chunk}) or "" for chunk in _chunks(log_ids)
            ).split()
        return dict(zip(words[::2], map(int, words[1::2]), strict=True))

    def overdue(self, now: int) -> Sequence[str]:
        query = select(tables.c.id).where(tables.c.due <= now, tables.c.paused.is_(None), self._is_known)
        with self.engine.connect() as connection:
            return connection.scalars(query.order_by(tables.c.due).limit(_IDS_AT_ONCE)).all()

    def quarantine(self, log_id: str) -> None:
        with self.engine.begin() as connection:
            connection.execute(update(tables).where(tables.c.id == log_id).values(due=None))

    def resume(self, log_id: str, now: int) -> None:
        epoch = now - tables.c.paused
        with self.engine.begin() as connection:
            connection.execute(
                update(tables)
                .where(tables.c.id == log_id, tables.c.paused.is_not(None))
                .values(epoch=epoch, due=tables.c.due - tables.c.epoch + epoch, paused=None)
            )
            reading = heartbeat(connection, self._reading, must_save=True)
        self._reading = reading

    def expire(self, lifetime: int, now: int) -> None:
        with self.engine.begin() as connection:
            count = erase(connection, expired(connection, self._is_known, lifetime, now))
        if count:
            flush_deleted(self.engine)

    def heartbeat(self, *, must_save: bool = False) -> ClockReading:
        with self.engine.begin() as connection:
            reading = heartbeat(connection, self._reading, must_save=must_save)
        self._reading = reading
        return reading

    def announce(self, payloads: Sequence[str]) -> None:
        with self.engine.begin() as connection:
            for payload in payloads:
                connection.execute(select(func.pg_notify(PRESENCE, payload)))
