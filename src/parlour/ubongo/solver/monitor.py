"""The time limit, cancellation and progress of a long search."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager


class Monitor:
    """Searches call `check` every few milliseconds, which is where a time limit ends them."""

    def __init__(self, timeout: float | None = None, progress: Callable[[float], None] | None = None) -> None:
        self._deadline = float("inf") if timeout is None else time.monotonic() + timeout
        self.progress = progress or (lambda _share: None)

    def check(self) -> None:
        if time.monotonic() > self._deadline:
            raise TimeoutError("the time limit ran out")

    @contextmanager
    def paused(self) -> Iterator[None]:
        began = time.monotonic()
        yield
        self._deadline += time.monotonic() - began

    def cancel(self) -> None:
        """End the search in every thread."""
        self._deadline = float("-inf")
