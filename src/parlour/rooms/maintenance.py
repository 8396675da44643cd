"""A server's chores for its rooms: timers, results, other servers, and tidying away."""

import asyncio
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress

from parlour.core.refusal import RefusalError
from parlour.core.room_codes import code_in
from parlour.core.room_game import AnyRoomGame
from parlour.rooms import queries
from parlour.rooms.entries import ROOM_EDITION, label
from parlour.rooms.live import IDLE_MS
from parlour.rooms.rooms import OpenRoom, Rooms
from parlour.tables.maintenance import IDLE_SECONDS, ServedHall, every


def _labels(rooms: Rooms) -> list[str]:
    """A room under any other is left for a newer server to wake or expire."""
    return [label(game, edition + 1) for game in rooms.games for edition in range(ROOM_EDITION)]


async def _look_after(room: OpenRoom, version: int | None) -> None:
    with suppress(RefusalError):  # the next turn tries again
        if version is None or version > room.live.room.version:
            await room.live.catch_up()
        await room.referee.settle()


async def tend(rooms: Rooms) -> None:
    if kept := [room for room in rooms.open.values() if not room.live.gone]:
        store = rooms.hall.store
        versions = await store.read(store.log.versions, [room.live.id for room in kept])
        await asyncio.gather(*(_look_after(room, versions.get(room.live.id)) for room in kept))


async def revive(rooms: Rooms) -> None:
    """Take up the timers of rooms that no server has in memory."""
    store = rooms.hall.store
    for room_id in await store.read(queries.overdue, store.log.engine, _labels(rooms), store.now()):
        try:
            await rooms.find(code_in(room_id))
        except RefusalError as refusal:
            if refusal.code == "damaged":
                await store.set_aside(room_id)


async def tidy(rooms: Rooms) -> None:
    cutoff, store = time.monotonic() - IDLE_SECONDS, rooms.hall.store
    for code, room in list(rooms.open.items()):
        if room.live.gone or (room.live.used_at < cutoff and not room.live.followers):
            rooms.forget(code)
    if store.may_expire:
        in_use = [room.live.id for room in rooms.open.values() if room.live.followers]
        await store.write(queries.expire, store.log.engine, _labels(rooms), IDLE_MS, store.now(), in_use)


def tended_rooms(hall: ServedHall, games: Mapping[str, AnyRoomGame]) -> Rooms:
    """Its chores stop with the hall's."""
    rooms = Rooms(hall, games)

    def present() -> Iterator[tuple[str, int]]:
        return (
            (room.live.id, each) for room in rooms.open.values() for each in room.referee.attendance.here()
        )

    hall.presence.others = present
    for seconds, chore in ((0.2, tend), (1, revive), (10, tidy)):
        hall.driver.spawn(every(seconds, chore, rooms))
    return rooms
