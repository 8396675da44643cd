"""The queries that only rooms need. They block, so the store runs them in its threads."""

from collections.abc import Collection, Sequence

from sqlalchemy import Engine, exists, select

from parlour.storage.expiry import expired
from parlour.storage.queries import erase, flush_deleted
from parlour.storage.schema import tables


def overdue(engine: Engine, rules_keys: Sequence[str], now: int) -> Sequence[str]:
    with engine.connect() as connection:
        return connection.scalars(
            select(tables.c.id).where(tables.c.due <= now, tables.c.rules.in_(rules_keys))
        ).all()


def delete(engine: Engine, room_id: str) -> None:
    with engine.begin() as connection:
        # The room goes first, so a round that starts meanwhile is either refused or deleted.
        erase(connection, tables.c.id == room_id)
        erase(connection, tables.c.room == room_id)
    flush_deleted(engine)


def expire(
    engine: Engine, rules_keys: Sequence[str], lifetime: int, now: int, in_use: Collection[str]
) -> None:
    rooms = tables.alias()
    is_orphan = (tables.c.room > "") & ~exists().where(rooms.c.id == tables.c.room).correlate(tables)
    with engine.begin() as connection:
        count = erase(connection, expired(connection, tables.c.rules.in_(rules_keys), lifetime, now, in_use))
        count += erase(connection, is_orphan)
    if count:
        flush_deleted(engine)
