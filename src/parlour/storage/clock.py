"""The service clock: the time for which some server has been running. An idle server only reads it."""

import time
from typing import NamedTuple

from sqlalchemy import BigInteger, ColumnElement, Connection, cast, func, literal, select, update

from parlour.eventlog.store import OUTAGE_MS
from parlour.storage.expiry import charge_gap
from parlour.storage.schema import clock, tables

MAX_HEARTBEAT_GAP_MS = OUTAGE_MS - 1
"""A longer gap between beats means that no server was running."""
_SAVED_EVERY_MS = 200


class ClockReading(NamedTuple):
    elapsed: int
    outage: int
    """When the clock last started again."""
    wall: int
    """The database's time at this reading. Servers that share a database use its time, not theirs."""
    unsaved: int
    """How far the stored clock is behind."""
    gap: int = 0
    """How far the date has moved while the clock stood still, if this reading found that it had."""


def wall_time(connection: Connection) -> ColumnElement[int]:
    if connection.dialect.name == "postgresql":
        return cast(func.extract("epoch", func.clock_timestamp()) * 1000, BigInteger)
    return literal(time.time_ns() // 1_000_000, BigInteger)


def _read(connection: Connection, last: ClockReading | None, *, locking: bool) -> tuple[ClockReading, bool]:
    """The clock, and whether it must be saved."""
    if locking:  # this takes SQLite's write lock too
        connection.execute(update(clock).values(id=clock.c.id))
    query = select(
        clock.c.elapsed,
        clock.c.outage,
        clock.c.last_beat,
        wall_time(connection),
        select(func.min(tables.c.due)).where(tables.c.paused.is_(None)).scalar_subquery(),
    )
    elapsed, outage, saved_at, wall, next_due = connection.execute(query).one()
    # This server saves whenever it has missed a beat, so it has run from the last save to its last reading.
    served_until = max(saved_at, last.wall if last else saved_at)
    if abs(wall - served_until) <= MAX_HEARTBEAT_GAP_MS:
        return ClockReading(
            elapsed + wall - saved_at, outage or 0, wall, wall - saved_at
        ), next_due is not None
    elapsed += served_until - saved_at + OUTAGE_MS
    return ClockReading(elapsed, elapsed, wall, OUTAGE_MS, wall - served_until), True


def heartbeat(connection: Connection, last: ClockReading | None, *, must_save: bool) -> ClockReading:
    """Read the clock, and save it if a timer depends on it, or an entry is about to."""
    reading, is_needed = _read(connection, last, locking=False)
    if not (is_needed or must_save) or abs(reading.unsaved) < _SAVED_EVERY_MS:
        return reading
    reading, _ = _read(connection, last, locking=True)
    connection.execute(
        update(clock).values(elapsed=reading.elapsed, outage=reading.outage, last_beat=reading.wall)
    )
    charge_gap(connection, reading.gap, reading.elapsed)
    return reading._replace(unsaved=0)
