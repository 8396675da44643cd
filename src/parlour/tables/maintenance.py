"""A server's hall and its chores: the clock, other servers, overdue tables, and tidying away."""

import asyncio
import logging
import threading
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from typing import TypeVar

from sqlalchemy import Engine

from parlour.core.game import AnyGame
from parlour.core.refusal import RefusalError
from parlour.storage.queries import CHANGES, Log
from parlour.storage.store import DatabaseStore
from parlour.tables import metrics
from parlour.tables.entries import known_labels
from parlour.tables.live import UNBEGUN_MS
from parlour.tables.presence import Presence
from parlour.tables.tables import Hall
from parlour.tables.worker_pool import ThinkingProcesses

Place = TypeVar("Place")

IDLE_SECONDS = 60
_TIMER_GRACE_MS = 300
_COMPARED_AT_ONCE, _BETWEEN_COMPARISONS = 250, 0.05
"""Comparing thousands of tables in one go would hold up their moves."""
_logger = logging.getLogger(__name__)


class ServedHall(Hall):
    """A hall on a server: its logs are in a database that other servers may share."""

    store: DatabaseStore

    def __init__(self, engine: Engine, games: Mapping[str, AnyGame], thinking_processes: int) -> None:
        self.thinkers = ThinkingProcesses(thinking_processes, [game.warm_up for game in games.values()])
        self.presence = Presence()
        super().__init__(DatabaseStore(Log(engine, known_labels(games))), self.thinkers, games)


async def every(seconds: float, chore: Callable[[Place], Awaitable[None]], place: Place) -> None:
    while True:
        try:
            await chore(place)
        except RefusalError:
            pass  # the store has logged it, and the next round tries again
        except Exception:
            _logger.exception("a chore failed")
        await asyncio.sleep(seconds)


async def _beat(hall: ServedHall) -> None:
    outage = hall.store.outage
    await hall.store.beat()
    for live in list(hall.tables.values()) if hall.store.outage != outage else ():
        hall.driver.drive(live, owner="")


async def _catch_up(hall: ServedHall) -> None:
    """A notice can be missed, and SQLite sends none, so watched tables are compared with the log."""
    everything = list(hall.tables.values())
    for start in range(0, len(everything), _COMPARED_AT_ONCE):
        await asyncio.sleep(_BETWEEN_COMPARISONS if start else 0)
        watched = {
            live.table.id: live for live in everything[start : start + _COMPARED_AT_ONCE] if live.watchers
        }
        versions = await hall.store.read(hall.store.log.versions, list(watched)) if watched else {}
        for table_id, live in watched.items():
            if (version := versions.get(table_id)) is None or version > live.table.version:
                hall.driver.spawn(hall.catch_up(live, version))


async def _revive(hall: ServedHall) -> None:
    """Take up the timers and thoughts that a lost server, or a failed commit, left behind."""
    for table_id in await hall.store.read(hall.store.log.overdue, hall.store.now() - _TIMER_GRACE_MS):
        with suppress(RefusalError):
            hall.driver.drive(await hall.find(table_id, fresh=True), owner="")


async def _announce(hall: ServedHall) -> None:
    await hall.store.write(hall.store.log.announce, hall.presence.notices(hall.tables.values()))


async def tidy(hall: ServedHall) -> None:
    cutoff = time.monotonic() - IDLE_SECONDS
    for table_id, live in list(hall.tables.items()):
        if live.used_at < cutoff and not live.is_busy and hall.driver.release(table_id):
            del hall.tables[table_id]
    if hall.store.may_expire:
        await hall.store.write(hall.store.log.expire, UNBEGUN_MS, hall.store.now())


def _hear(hall: ServedHall, channel: str, payload: str) -> None:
    if channel != CHANGES:
        hall.presence.hear(payload)
        return
    for change in payload.split():
        table_id, _, version = change.partition(":")
        if (live := hall.tables.get(table_id)) and live.watchers and int(version) > live.table.version:
            hall.driver.spawn(hall.catch_up(live, int(version)))


@asynccontextmanager
async def running_hall(
    engine: Engine, games: Mapping[str, AnyGame], thinking_processes: int
) -> AsyncIterator[ServedHall]:
    hall = ServedHall(engine, games, thinking_processes)
    metrics.TABLES.set_function(lambda: len(hall.tables))
    chores = [(0.4, _beat), (1, _catch_up), (0.5, _revive), (10, tidy)]
    stop_listening = threading.Event()
    if hall.store.log.is_shared:
        from parlour.storage.listener import listen  # needs the postgres extra

        loop = asyncio.get_running_loop()

        def hear(channel: str, payload: str) -> None:
            if not stop_listening.is_set():
                loop.call_soon_threadsafe(_hear, hall, channel, payload)

        threading.Thread(target=listen, args=(engine, hear, stop_listening), daemon=True).start()
        chores.append((1, _announce))
    for seconds, chore in chores:
        hall.driver.spawn(every(seconds, chore, hall))
    try:
        yield hall
    finally:
        stop_listening.set()
        await hall.driver.close()
        hall.thinkers.close()
        await hall.store.close()
