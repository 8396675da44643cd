"""CPU-bound work, kept off the event loop: a bounded, fair queue and a few low-priority processes."""

import asyncio
import ctypes
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import partial
from multiprocessing.connection import Connection, wait
from typing import Any, Literal, TypeVar, get_args

from prometheus_client import Gauge

from parlour.core.refusal import RefusalError
from parlour.core.service import Priority
from parlour.core.text import N_

Result = TypeVar("Result")

MAX_QUEUED = 1_000
MAX_QUEUED_PER_OWNER = 100
_MIN_SHARE = 0.03
_RETRY_SECONDS = 15
_WARM_UP_DELAY_SECONDS = 0.2
"""So that the first page is served first."""
_WINDOWS_BELOW_NORMAL = 0x4000
_QUEUED = Gauge("parlour_thoughts_waiting", "Jobs that wait for a worker process")
_logger = logging.getLogger(__name__)


def _start_process(pool: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def exit_with_pool() -> None:
        wait([pool])  # nothing is ever sent: the pipe ends when the pool closes or its process dies
        os._exit(0)

    threading.Thread(target=exit_with_pool, daemon=True).start()


def _prepare(warm_ups: Sequence[Callable[[], None]], _share: float) -> None:
    for warm_up in warm_ups:
        warm_up()
    # Only now, or on a busy machine the first compile would take minutes.
    if sys.platform == "win32":
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _WINDOWS_BELOW_NORMAL)
    else:
        os.nice(5)


class _Queue:
    """Jobs that wait for a process. Their owners are served round robin."""

    def __init__(self) -> None:
        self._turns: dict[str, deque[asyncio.Future[ProcessPoolExecutor]]] = {}
        self.length = 0

    def join(self, owner: str) -> asyncio.Future[ProcessPoolExecutor]:
        if self.length >= MAX_QUEUED or len(self._turns.get(owner, ())) >= MAX_QUEUED_PER_OWNER:
            raise RefusalError("too_many", N_("The computer is busy. Try again in a moment."))
        turn: asyncio.Future[ProcessPoolExecutor] = asyncio.get_running_loop().create_future()
        self._turns.setdefault(owner, deque()).append(turn)
        self.length += 1
        _QUEUED.inc()
        return turn

    def pop(self) -> asyncio.Future[ProcessPoolExecutor]:
        turns = self._turns.pop(owner := next(iter(self._turns)))
        turn = turns.popleft()
        if turns:
            self._turns[owner] = turns
        self.length -= 1
        _QUEUED.dec()
        return turn


class ProcessPool:
    def __init__(self, count: int, warm_ups: Sequence[Callable[[], None]]) -> None:
        self._pipe_reader, self._pipe_writer = multiprocessing.Pipe(duplex=False)
        self._processes: set[ProcessPoolExecutor] = set()
        self._free = [self._new_process()]
        self._unstarted = count - 1
        self._prepare = partial(_prepare, warm_ups)
        self._queues = {priority: _Queue() for priority in get_args(Priority)}
        self.state: Literal["compiling", "ready", "failed"] = "compiling"
        self._has_tried = asyncio.Event()
        self._warming = asyncio.create_task(self._warm_up())

    @property
    def is_warm(self) -> bool:
        return self.state == "ready"

    def _new_process(self) -> ProcessPoolExecutor:
        spawn = multiprocessing.get_context("spawn")
        self._processes.add(process := ProcessPoolExecutor(1, spawn, _start_process, (self._pipe_reader,)))
        return process

    def _replacement(self, broken: ProcessPoolExecutor) -> ProcessPoolExecutor:
        broken.shutdown(wait=False)
        self._processes.discard(broken)
        return self._new_process()

    async def _warm_up(self) -> None:
        await asyncio.sleep(_WARM_UP_DELAY_SECONDS)
        while not self.is_warm:
            try:
                await self.run("", self._prepare, needs_warm_up=False)
                self.state = "ready"
            except Exception as error:
                _logger.error("the computers cannot start", extra={"cause": repr(error)})
                self.state = "failed"
            self._has_tried.set()
            await asyncio.sleep(0 if self.is_warm else _RETRY_SECONDS)

    def _release(self, process: ProcessPoolExecutor) -> None:
        """Hand a process to whoever is next in the most urgent queue."""
        for queue in self._queues.values():
            while queue.length:
                if not (turn := queue.pop()).done():
                    turn.set_result(process)
                    return
        self._free.append(process)

    def _grow(self) -> None:
        """Add a process. It warms up first, so that no move waits for it while another falls free."""
        self._unstarted -= 1
        process = self._new_process()
        if self.is_warm:
            job = asyncio.get_running_loop().run_in_executor(process, self._prepare, 1)
            job.add_done_callback(partial(self._finished, process))
        else:  # the first is still compiling, and this job needs no engine
            self._free.append(process)

    async def _acquire(self, owner: str, priority: Priority) -> ProcessPoolExecutor:
        if self._unstarted and not self._free:
            self._grow()
        if self._free:
            return self._free.pop()
        turn = self._queues[priority].join(owner)
        try:
            return await turn
        except asyncio.CancelledError:
            if not turn.cancelled():
                self._release(turn.result())
            raise

    def _finished(self, process: ProcessPoolExecutor, job: asyncio.Future[Any]) -> None:
        is_broken = not job.cancelled() and isinstance(job.exception(), BrokenExecutor)
        self._release(self._replacement(process) if is_broken else process)

    async def run(
        self,
        owner: str,
        work: Callable[[float], Result],
        *,
        needs_warm_up: bool = True,
        priority: Priority = "answer",
    ) -> Result:
        if needs_warm_up and not self.is_warm:
            await self._has_tried.wait()
            if not self.is_warm:
                raise RefusalError("unavailable", N_("The computer cannot start. The server’s log says why."))
        process = await self._acquire(owner, priority)
        waiting = self._queues["move"].length + self._queues["answer"].length * (priority != "move")
        share = max(1 / (1 + 2 * waiting), _MIN_SHARE)
        loop = asyncio.get_running_loop()
        try:
            job = loop.run_in_executor(process, work, share)
        except BrokenExecutor:
            process = self._replacement(process)
            job = loop.run_in_executor(process, work, share)
        # The process stays taken until it has finished, even if nobody waits for the answer any more.
        job.add_done_callback(partial(self._finished, process))
        try:
            return await asyncio.shield(job)
        except BrokenExecutor:
            raise RefusalError("unavailable", N_("The computer is busy. Try again in a moment.")) from None

    def close(self) -> None:
        self._warming.cancel()
        self._pipe_writer.close()
        for process in self._processes:
            process.shutdown()
