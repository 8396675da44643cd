"""Bringing a log into memory, for tables and rooms alike."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

from parlour.core.refusal import RefusalError
from parlour.core.text import N_

Live = TypeVar("Live")
_logger = logging.getLogger(__name__)


class Loader(Generic[Live]):
    """All who ask at once share one load, which goes on if some of them leave."""

    def __init__(self, load: Callable[[str], Awaitable[Live]]) -> None:
        self._load = load
        self._running: dict[str, asyncio.Task[Live]] = {}

    async def _run(self, key: str) -> Live:
        try:
            return await self._load(key)
        finally:
            del self._running[key]

    async def __call__(self, key: str) -> Live:
        if key not in self._running:
            self._running[key] = asyncio.create_task(self._run(key))
        return await asyncio.shield(self._running[key])


def machine_trouble(fault: Exception, **where: str) -> RefusalError | None:
    """The refusal for a fault that says nothing about the log, which may well be read next time."""
    if not isinstance(fault, MemoryError | RecursionError | OSError):
        return None
    _logger.error("a log could not be read", extra={**where, "cause": type(fault).__name__})
    return RefusalError("unavailable", N_("The computer is busy. Try again in a moment."))
