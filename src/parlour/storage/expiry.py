"""Expiry of unused rooms, tables and families. It goes by calendar days, but trusts no single reading.

`expires` is on the service clock, so days on which no server ran are taken off it afterwards.
"""

from collections.abc import Collection

from sqlalchemy import ColumnElement, Connection, Table, case, select, update

from parlour.storage.schema import families, tables

MIN_JUMP_MS = 60_000
"""A shorter gap in the date is a hiccup, and counts for nothing."""
EXPIRY_DELAY_MS = 3_600_000
"""Nothing expires so soon after a start, a sleep or a change of date: its people may be coming back."""
LAST_DAY_MS = 24 * 3_600_000
"""What a jump in the date always leaves, so that another day has to bear it out."""


def charge_gap(connection: Connection, gap: int, now: int) -> None:
    """A date that is put back gives back what it took."""
    if abs(gap) < MIN_JUMP_MS:
        return
    for table in (tables, families):
        earlier, last_day = table.c.expires - gap, now + LAST_DAY_MS
        # A locked row is being written, and so renewed. Waiting for it could deadlock on the clock.
        free = select(table.c.id).where(table.c.expires.is_not(None)).with_for_update(skip_locked=True)
        expires = case(((table.c.expires > last_day) & (earlier < last_day), last_day), else_=earlier)
        connection.execute(update(table).where(table.c.id.in_(free)).values(expires=expires))


def expired(
    connection: Connection,
    kind: ColumnElement[bool],
    lifetime: int,
    now: int,
    in_use: Collection[str] = (),
    table: Table = tables,
) -> ColumnElement[bool]:
    """Which rows of a kind have expired. Whatever a wrong date has added to a lifetime goes first."""
    is_too_far = kind & (table.c.expires > now + lifetime + MIN_JUMP_MS)
    connection.execute(update(table).where(is_too_far).values(expires=now + lifetime))
    return kind & (table.c.expires <= now) & table.c.id.not_in(in_use)
