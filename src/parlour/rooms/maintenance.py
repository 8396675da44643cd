"""A server's periodic tasks for its rooms: timers, results, other servers' changes, eviction and expiry."""

import asyncio
from collections.abc import Iterator, Mapping
from contextlib import suppress

from parlour.core.refusal import RefusalError
from parlour.core.room_game import AnyRoomGame
from parlour.rooms import queries
from parlour.rooms.entries import rules_keys
from parlour.rooms.live import CLASS_EXPIRY_MS, ROOM_EXPIRY_MS
from parlour.rooms.rooms import OpenRoom, Rooms
from parlour.tables.maintenance import ServerTables, every


async def _settle(room: OpenRoom, version: int | None) -> None:
    with suppress(RefusalError):  # the next run tries again
        await room.catch_up(version)
        await room.referee.settle()


async def _settle_all(rooms: Rooms) -> None:
    if loaded := [room for room in rooms.loaded.values() if not room.gone]:
        store = rooms.tables.store
        versions = await store.read(store.queries.versions, [room.id for room in loaded])
        await asyncio.gather(*(_settle(room, versions.get(room.id)) for room in loaded))


async def _recover_overdue(rooms: Rooms) -> None:
    """Take over the timers of rooms that no server has in memory."""
    store = rooms.tables.store
    keys = rules_keys(rooms.games, False, True)
    for room_id in await store.read(queries.overdue, store.queries.engine, keys, store.now()):
        with suppress(RefusalError):
            await rooms.loaded.find(room_id)


async def evict_and_expire(rooms: Rooms) -> None:
    for room in [*rooms.loaded.idle(), *(each for each in rooms.loaded.values() if each.gone)]:
        rooms.evict(room.id)
    if (store := rooms.tables.store).may_expire:
        in_use = [room.id for room in rooms.loaded.values() if room.subscribers]
        for is_class, lifetime in ((False, ROOM_EXPIRY_MS), (True, CLASS_EXPIRY_MS)):
            keys = rules_keys(rooms.games, is_class)
            await store.write(queries.expire, store.queries.engine, keys, lifetime, store.now(), in_use)


def start_rooms(tables: ServerTables, games: Mapping[str, AnyRoomGame]) -> Rooms:
    """Their periodic tasks stop with those of the tables."""
    rooms = Rooms(tables, games)

    def present() -> Iterator[tuple[str, int]]:
        return ((room.id, each) for room in rooms.loaded.values() for each in room.referee.attendance.here())

    tables.presence.others = present
    for seconds, task in ((0.2, _settle_all), (1, _recover_overdue), (10, evict_and_expire)):
        tables.scheduler.spawn(every(seconds, task, rooms))
    return rooms
