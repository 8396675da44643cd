"""What the engine needs of its compiled search, which runs as machine code or as WebAssembly."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Protocol

from parlour.trap.position import Position

ENTRY_POINTS = "parlour.trap.engine.kernel.entry_points"


class Searcher(Protocol):
    """One thread's state. Its items are the numbers of `layout.SEARCH`."""

    def __getitem__(self, name: str) -> int: ...

    def __setitem__(self, name: str, value: int) -> None: ...

    def set_move(self, name: str, index: int, move: int) -> None:
        """In one of its lists of root moves."""

    def set_root(self, game: Sequence[Position]) -> None: ...

    def search(self, depth: int, alpha: int, beta: int) -> int: ...

    def pv(self) -> list[int]: ...


class Backend(Protocol):
    """The searchers, and the memory that they share."""

    @property
    def searchers(self) -> Sequence[Searcher]: ...

    def shared(self) -> Mapping[str, int]:
        """Where that memory lies, and how large it is, as a searcher's items."""

    def clear(self) -> None: ...

    def set_stopped(self, is_stopped: bool) -> None: ...

    def running(
        self, seconds: float, helpers: Sequence[Callable[[], object]]
    ) -> AbstractContextManager[None]:
        """Searches within it stop after so many seconds. Each helper runs in a thread of its own."""


def bucket_count(hash_mb: int) -> int:
    """Of four words each, and a power of two."""
    return 1 << (hash_mb.bit_length() + 14)
