"""The store for the event loop: queries run in threads, and concurrent appends share one group commit."""

import asyncio
import logging
import time
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import ParamSpec, TypeVar

from prometheus_client import Counter, Histogram
from sqlalchemy.exc import SQLAlchemyError

from parlour.core.refusal import RefusalError
from parlour.core.text import N_
from parlour.eventlog.store import Append, StoredLog
from parlour.storage.clock import MAX_HEARTBEAT_GAP_MS, ClockReading
from parlour.storage.database import error_summary
from parlour.storage.expiry import EXPIRY_DELAY_MS, MIN_JUMP_MS
from parlour.storage.queries import LogQueries

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_TIMEOUT_SECONDS = 6
_STALE_SECONDS = 3
_ENTRIES = Counter("parlour_entries", "Log entries committed by this server")
_COMMIT_SECONDS = Histogram("parlour_commit_seconds", "Time to commit one group of entries")
_logger = logging.getLogger(__name__)


class DatabaseStore:
    def __init__(self, queries: LogQueries) -> None:
        self.queries = queries
        self._readers = ThreadPoolExecutor(3, "reader")
        self._writer = ThreadPoolExecutor(1, "writer")
        self._waiting: list[tuple[Append, asyncio.Future[bool]]] = []
        self._committer: asyncio.Task[None] | None = None
        self._can_write = True
        self._wall: int | None = None
        self._set_clock(queries.heartbeat())
        self._complained_at = float("-inf")

    def _set_clock(self, reading: ClockReading) -> None:
        self._elapsed, self.outage, self._heartbeat_at = reading.elapsed, reading.outage, time.monotonic()
        if self._wall is None or abs(reading.wall - self._wall) >= MIN_JUMP_MS:
            self._steady_since = reading.elapsed
        self._wall = reading.wall

    @property
    def may_expire(self) -> bool:
        return self.now() - self._steady_since >= EXPIRY_DELAY_MS

    def now(self) -> int:
        """Milliseconds for which some server has been running. It stops when the database does."""
        return self._elapsed + min(
            round(1000 * (time.monotonic() - self._heartbeat_at)), MAX_HEARTBEAT_GAP_MS
        )

    @property
    def is_healthy(self) -> bool:
        return self._can_write and time.monotonic() - self._heartbeat_at < _STALE_SECONDS

    async def heartbeat(self) -> None:
        """After a failed write each beat writes, which is how a recovery shows."""
        reading = await self.write(self.queries.heartbeat, must_save=not self._can_write)
        self._can_write |= not reading.unsaved
        self._set_clock(reading)

    async def _run(self, threads: ThreadPoolExecutor, query: Callable[[], Result]) -> Result:
        try:
            async with asyncio.timeout(_TIMEOUT_SECONDS):
                return await asyncio.get_running_loop().run_in_executor(threads, query)
        except (SQLAlchemyError, OSError) as error:
            if time.monotonic() > self._complained_at + _TIMEOUT_SECONDS:
                self._complained_at = time.monotonic()
                _logger.error("the database fails", extra={"cause": error_summary(error) or "no answer"})
            message = N_("The server cannot save just now: its disk is full or its database is out of reach.")
            raise RefusalError("unavailable", message) from None

    async def read(
        self, query: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        return await self._run(self._readers, lambda: query(*args, **kwargs))

    async def write(
        self, query: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        return await self._run(self._writer, lambda: query(*args, **kwargs))

    async def entries(self, log_id: str, after: int) -> StoredLog | None:
        return await self.read(self.queries.read, log_id, after)

    async def append_redacting(self, entry: Append, bodies: Mapping[int, str]) -> bool:
        return await self.write(self.queries.append_redacting, entry, bodies)

    async def erase(self, log_id: str, version: int) -> bool:
        return await self.write(self.queries.erase, log_id, version)

    async def resume(self, log_id: str) -> None:
        await self.write(self.queries.resume, log_id, self.now())

    async def quarantine(self, log_id: str) -> None:
        await self.write(self.queries.quarantine, log_id)

    def append(self, entry: Append) -> asyncio.Future[bool]:
        outcome: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((entry, outcome))
        if self._committer is None or self._committer.done():
            self._committer = asyncio.create_task(self._commit_waiting())
        return outcome

    async def _commit_waiting(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            try:
                with _COMMIT_SECONDS.time():
                    won = await self.write(self.queries.append, [entry for entry, _ in batch])
            except Exception as error:
                self._can_write = False
                for _, outcome in batch:
                    if not outcome.done():
                        outcome.set_exception(error)
                continue
            _ENTRIES.inc(len(won))
            for entry, outcome in batch:
                if not outcome.done():
                    outcome.set_result(entry.id in won)

    async def close(self) -> None:
        if self._committer:
            await self._committer
        with suppress(RefusalError):
            await self.write(self.queries.heartbeat, must_save=True)
        self._readers.shutdown(cancel_futures=True)
        self._writer.shutdown()
        self.queries.engine.dispose()
