"""What moves a table when no person does: its timers, and its computers' thoughts."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any, Protocol, TypeVar

from parlour.core.game import Thought
from parlour.core.refusal import RefusalError
from parlour.core.service import Priority
from parlour.tables.live import LiveTable
from parlour.tables.seeds import new_seed

Result = TypeVar("Result")
_MIN_DELAY = 0.005
_logger = logging.getLogger(__name__)


class WorkerPool(Protocol):
    async def run(
        self,
        owner: str,
        work: Callable[[float], Result],
        *,
        needs_warm_up: bool = True,
        priority: Priority = "answer",
    ) -> Result:
        """Owners are served round robin. `work` is told what share of its usual time it may take."""


class Scheduler:
    """Work that fails here is not lost: its table stays due in the database, and a sweep brings it back."""

    def __init__(self, workers: WorkerPool) -> None:
        self._workers = workers
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._computer_jobs: dict[str, tuple[int, asyncio.Task[None]]] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()) and not isinstance(error, RefusalError):
            _logger.error("background work failed", exc_info=error)

    def schedule(self, live: LiveTable, owner: str | None) -> None:
        """Set a table's timer. With an `owner` to queue under, also start any thought."""
        table = live.table
        if timer := self._timers.pop(table.id, None):
            timer.cancel()
        if live.gone or live.paused is not None:
            return
        if wake := live.wake():
            delay = max((wake.at - live.now()) / 1000, _MIN_DELAY)
            self._timers[table.id] = asyncio.get_running_loop().call_later(delay, self._on_timer, live, owner)
        version, task = self._computer_jobs.get(table.id, (None, None))
        if owner is not None and version != table.version and (thought := table.thought()):
            if task:
                task.cancel()
            self._computer_jobs[table.id] = (
                table.version,
                self.spawn(self._run_computer(live, table.version, thought, owner)),
            )

    def _on_timer(self, live: LiveTable, owner: str | None) -> None:
        self.spawn(self._wake(live, owner))

    async def _wake(self, live: LiveTable, owner: str | None) -> None:
        await live.change(lambda _table: None)
        self.schedule(live, owner)

    async def _run_computer(self, live: LiveTable, version: int, thought: Thought, owner: str) -> None:
        try:
            action = await self._workers.run(owner, partial(thought.work, new_seed()), priority="move")
        finally:
            if self._computer_jobs.get(live.id, (None,))[0] == version:
                del self._computer_jobs[live.id]
        await live.change(lambda table: (thought.seat, action) if table.version == version else None)
        self.schedule(live, owner)

    def release(self, table_id: str) -> bool:
        """Let go of a table, unless it is thinking."""
        if table_id in self._computer_jobs:
            return False
        if timer := self._timers.pop(table_id, None):
            timer.cancel()
        return True

    def abandon(self, table_id: str) -> None:
        """Let go of a table, and of its thought. Whoever drives it next thinks again."""
        if thought := self._computer_jobs.pop(table_id, None):
            thought[1].cancel()
        self.release(table_id)

    async def close(self) -> None:
        for timer in self._timers.values():
            timer.cancel()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
