"""The search as machine code, with NumPy's memory and Python's threads."""

import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import numpy as np

from parlour.native.program import program
from parlour.trap.engine.backends import clock
from parlour.trap.engine.backends.interface import ENTRY_POINTS, bucket_count
from parlour.trap.engine.ending_file import load_endings
from parlour.trap.engine.kernel.layout import FRAME, SEARCH, pack_positions
from parlour.trap.engine.kernel.network import shipped_network
from parlour.trap.engine.kernel.packing import MAX_PLY
from parlour.trap.position import Position


class _NativeSearcher:
    def __init__(self) -> None:
        self._searches = np.zeros(1, SEARCH)
        self._frames = np.zeros(MAX_PLY + 2, FRAME)
        self._state, self._root = self._searches[0], self._frames[0]
        self._search_root = self.bound("search_root")

    def __getitem__(self, name: str) -> int:
        return int(self._state[name])

    def __setitem__(self, name: str, value: int) -> None:
        self._state[name] = value

    def set_move(self, name: str, index: int, move: int) -> None:
        self._state[name][index] = move

    def set_root(self, game: Sequence[Position]) -> None:
        self.bound("set_root", pack_positions(game))()

    def search(self, depth: int, alpha: int, beta: int) -> int:
        return self._search_root(depth, alpha, beta)

    def bound(self, entry: str, *more: object) -> Callable[..., int]:
        return program(ENTRY_POINTS).bound(entry, self._searches, self._frames, *more)

    def pv(self) -> list[int]:
        return list(self._root["pv"][: self._root["pv_length"]].tolist())


class NativeBackend:
    def __init__(self, threads: int, hash_mb: int) -> None:
        with ThreadPoolExecutor(1) as beside:  # with an empty cache, each takes a good part of a second
            baking = beside.submit(shipped_network)
            self.searchers = [_NativeSearcher() for _ in range(threads)]
        self.network = baking.result()
        self._table = np.zeros((bucket_count(hash_mb), 4), np.int64)
        self._endings = load_endings()
        self._stop_flag = np.zeros(1, np.int64)

    def shared(self) -> Mapping[str, int]:
        return {
            "stop_flag": self._stop_flag.ctypes.data,
            "table": self._table.ctypes.data,
            "table_mask": len(self._table) - 1,
            "network": self.network.ctypes.data,
            "endings": self._endings.ctypes.data,
            "ending_count": len(self._endings),
        }

    def clear(self) -> None:
        self._table.fill(0)
        for searcher in self.searchers:
            searcher["history"] = searcher["countermoves"] = 0

    def set_stopped(self, is_stopped: bool) -> None:
        self._stop_flag[0] = is_stopped

    @contextmanager
    def running(self, seconds: float, helpers: Sequence[Callable[[], object]]) -> Iterator[None]:
        threads = [threading.Thread(target=helper) for helper in helpers]
        is_timed = seconds < threading.TIMEOUT_MAX
        for searcher in self.searchers:
            for name, value in (clock.alarm_in(seconds) if is_timed else clock.NO_ALARM).items():
                searcher[name] = value
        if is_timed and not clock.ADDRESS:
            threads.append(threading.Timer(max(seconds, 0), self.set_stopped, [True]))
        for thread in threads:
            thread.daemon = True
            thread.start()
        try:
            yield
        finally:
            self.set_stopped(True)
            for thread in threads:
                if isinstance(thread, threading.Timer):
                    thread.cancel()
                thread.join()
