"""Finding a class again from its database, when its teacher's browser has lost the way in."""

from collections.abc import Iterator, Mapping

from sqlalchemy import Engine, select

from parlour.core.room_codes import code_in
from parlour.core.room_game import AnyRoomGame
from parlour.rooms.entries import read_opening, rules_keys
from parlour.rooms.room import Room, open_room
from parlour.storage.schema import entries, tables


def classes_in(engine: Engine, games: Mapping[str, AnyRoomGame]) -> Iterator[Room]:
    """Each as it was opened."""
    query = (
        select(tables.c.id, entries.c.body)
        .join(entries, (entries.c.table_id == tables.c.id) & (entries.c.version == 1))
        .where(tables.c.rules.in_(rules_keys(games, True)))
        .order_by(tables.c.epoch)
    )
    with engine.connect() as connection:
        for room_id, body in connection.execute(query):
            yield open_room(code_in(room_id), games, read_opening(body, games))
