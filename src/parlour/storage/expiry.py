"""Expiry of unused rooms and tables. It goes by calendar days, but trusts no single reading of the date.

`expires` is on the service clock, so days on which no server ran are taken off it afterwards.
"""

from collections.abc import Collection

from sqlalchemy import ColumnElement, Connection, case, select, update

from parlour.storage.schema import tables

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
    earlier, last_day = tables.c.expires - gap, now + LAST_DAY_MS
    # A locked row is being written, and so renewed. Waiting for it could deadlock on the clock.
    free = select(tables.c.id).where(tables.c.expires.is_not(None)).with_for_update(skip_locked=True)
    expires = case(((tables.c.expires > last_day) & (earlier < last_day), last_day), else_=earlier)
    connection.execute(update(tables).where(tables.c.id.in_(free)).values(expires=expires))


def expired(
    connection: Connection, kind: ColumnElement[bool], lifetime: int, now: int, in_use: Collection[str] = ()
) -> ColumnElement[bool]:
    """Which logs of a kind have expired. Whatever a wrong date has added to a lifetime goes first."""
    is_too_far = kind & (tables.c.expires > now + lifetime + MIN_JUMP_MS)
    connection.execute(update(tables).where(is_too_far).values(expires=now + lifetime))
    return kind & (tables.c.expires <= now) & tables.c.id.not_in(in_use)
