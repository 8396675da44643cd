"""The logs that are in memory."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from parlour.eventlog.live import LiveLog

Live = TypeVar("Live", bound=LiveLog[Any, Any, Any])
IDLE_SECONDS = 60


class LogCache(dict[str, Live]):
    """By id. Loading is single-flight: all who ask at once share one load, which outlives any of them."""

    def __init__(self, load: Callable[[str], Awaitable[Live]]) -> None:
        self._load = load
        self._loading: dict[str, asyncio.Task[Live]] = {}

    async def _add(self, log_id: str) -> Live:
        try:
            live = self[log_id] = await self._load(log_id)
        finally:
            del self._loading[log_id]
        return live

    async def find(self, log_id: str) -> Live:
        if (live := self.get(log_id)) is None or live.gone:
            if log_id not in self._loading:
                self._loading[log_id] = asyncio.create_task(self._add(log_id))
            live = await asyncio.shield(self._loading[log_id])
        live.used_at = time.monotonic()
        return live

    def idle(self) -> list[Live]:
        """Those that may be evicted."""
        cutoff = time.monotonic() - IDLE_SECONDS
        return [
            live
            for live in self.values()
            if live.used_at < cutoff and not (live.subscribers or live.is_changing)
        ]
