"""A server's periodic tasks for its tables: the clock, other servers' changes, overdue timers and expiry."""

import asyncio
import logging
import threading
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from typing import TypeVar

from prometheus_client import Gauge
from sqlalchemy import Engine

from parlour.core.game import AnyGame
from parlour.core.refusal import RefusalError
from parlour.storage.queries import CHANGES, LogQueries
from parlour.storage.store import DatabaseStore
from parlour.tables.entries import known_rules_keys
from parlour.tables.live import UNSTARTED_EXPIRY_MS
from parlour.tables.presence import Presence
from parlour.tables.tables import Tables
from parlour.tables.worker_pool import ProcessPool

Target = TypeVar("Target")

_TIMER_GRACE_MS = 300
_POLL_BATCH, _POLL_PAUSE_SECONDS = 250, 0.05
"""Comparing thousands of tables in one go would hold up their moves."""
_LOADED = Gauge("parlour_tables", "Tables in memory")
_logger = logging.getLogger(__name__)


class ServerTables(Tables):
    """Tables whose logs are in a database that other servers may share."""

    store: DatabaseStore

    def __init__(self, engine: Engine, games: Mapping[str, AnyGame], worker_count: int) -> None:
        self.workers = ProcessPool(worker_count, [game.warm_up for game in games.values()])
        self.presence = Presence()
        super().__init__(DatabaseStore(LogQueries(engine, known_rules_keys(games))), self.workers, games)


async def every(seconds: float, task: Callable[[Target], Awaitable[None]], target: Target) -> None:
    while True:
        try:
            await task(target)
        except RefusalError:
            pass  # the store has logged it, and the next round tries again
        except Exception:
            _logger.exception("a periodic task failed")
        await asyncio.sleep(seconds)


async def _heartbeat(tables: ServerTables) -> None:
    outage = tables.store.outage
    await tables.store.heartbeat()
    for live in list(tables.loaded.values()) if tables.store.outage != outage else ():
        tables.scheduler.schedule(live, owner="")


async def _catch_up(tables: ServerTables) -> None:
    """A notice can be missed, and SQLite sends none, so watched tables are compared with the log."""
    everything = list(tables.loaded.values())
    for start in range(0, len(everything), _POLL_BATCH):
        await asyncio.sleep(_POLL_PAUSE_SECONDS if start else 0)
        watched = {live.id: live for live in everything[start : start + _POLL_BATCH] if live.subscribers}
        versions = await tables.store.read(tables.store.queries.versions, list(watched)) if watched else {}
        for table_id, live in watched.items():
            if (version := versions.get(table_id)) is None or version > live.table.version:
                tables.scheduler.spawn(tables.catch_up(live, version))


async def _recover_overdue(tables: ServerTables) -> None:
    """Take up the timers and thoughts that a lost server, or a failed commit, left behind."""
    for table_id in await tables.store.read(
        tables.store.queries.overdue, tables.store.now() - _TIMER_GRACE_MS
    ):
        with suppress(RefusalError):
            tables.scheduler.schedule(await tables.find(table_id, fresh=True), owner="")


async def _announce_presence(tables: ServerTables) -> None:
    await tables.store.write(tables.store.queries.announce, tables.presence.notices(tables.loaded.values()))


async def evict_and_expire(tables: ServerTables) -> None:
    for live in tables.loaded.idle():
        if tables.scheduler.release(live.id):
            del tables.loaded[live.id]
    if tables.store.may_expire:
        await tables.store.write(tables.store.queries.expire, UNSTARTED_EXPIRY_MS, tables.store.now())


def _on_notification(tables: ServerTables, channel: str, payload: str) -> None:
    if channel != CHANGES:
        tables.presence.receive(payload)
        return
    for change in payload.split():
        table_id, _, version = change.partition(":")
        if (live := tables.loaded.get(table_id)) and live.subscribers and int(version) > live.table.version:
            tables.scheduler.spawn(tables.catch_up(live, int(version)))


@asynccontextmanager
async def running_tables(
    engine: Engine, games: Mapping[str, AnyGame], worker_count: int
) -> AsyncIterator[ServerTables]:
    tables = ServerTables(engine, games, worker_count)
    _LOADED.set_function(lambda: len(tables.loaded))
    tasks = [(0.4, _heartbeat), (1, _catch_up), (0.5, _recover_overdue), (10, evict_and_expire)]
    stop_listening = threading.Event()
    if tables.store.queries.is_shared:
        from parlour.storage.listener import listen  # needs the postgres extra

        loop = asyncio.get_running_loop()

        def on_notification(channel: str, payload: str) -> None:
            if not stop_listening.is_set():
                loop.call_soon_threadsafe(_on_notification, tables, channel, payload)

        threading.Thread(target=listen, args=(engine, on_notification, stop_listening), daemon=True).start()
        tasks.append((1, _announce_presence))
    for seconds, task in tasks:
        tables.scheduler.spawn(every(seconds, task, tables))
    try:
        yield tables
    finally:
        stop_listening.set()
        await tables.scheduler.close()
        tables.workers.close()
        await tables.store.close()
