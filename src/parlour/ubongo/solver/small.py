"""Memoised backtracking in plain Python: cover the first empty square in every way, and go on.

It answers card-sized questions sooner than Numba could be imported, and its counts cannot overflow.
"""

from collections.abc import Iterator

from parlour.ubongo.solver.monitor import Monitor
from parlour.ubongo.solver.puzzle import STRIDE, Puzzle, Solution, anchors, cells_of, offsets_of

_MAX_MEMO_SIZE = 500_000


class SmallSearch:
    def __init__(self, puzzle: Puzzle, monitor: Monitor) -> None:
        self._area = puzzle.mask
        self._monitor = monitor
        self._counts: dict[tuple[int, int], int] = {}
        self._choices: dict[int, list[tuple[int, int, int]]] = {}
        self._tiles = 0  # a bit a tile, those of one kind side by side
        self._needed = 0
        for index, kind in enumerate(puzzle.kinds):
            copies = (1 << len(kind.names)) - 1 << self._tiles.bit_length()
            self._tiles |= copies
            self._needed |= 0 if kind.is_spare else copies
            for orientation in kind.orientations:
                bits = sum(1 << offset for offset in offsets_of(orientation))
                for row, column in cells_of(anchors(self._area, orientation)):
                    anchor = row * STRIDE + column
                    self._choices.setdefault(1 << anchor, []).append((index, copies, bits << anchor))

    def _steps(self, empty: int, tiles: int) -> Iterator[tuple[int, int, int]]:
        self._monitor.check()
        if len(self._counts) > _MAX_MEMO_SIZE:
            self._counts.clear()
        for kind, copies, cells in self._choices.get(empty & -empty, ()):
            if (left := tiles & copies) and cells & empty == cells:
                yield kind, cells, tiles ^ (left & -left)

    def _count(self, empty: int, tiles: int) -> int:
        total = self._counts.get((empty, tiles)) if empty else int(not tiles & self._needed)
        if total is None:
            total = sum(self._count(empty ^ cells, left) for _, cells, left in self._steps(empty, tiles))
            self._counts[empty, tiles] = total
        return total

    def _solutions(self, empty: int, tiles: int) -> Iterator[Solution]:
        if not empty:
            yield from [] if tiles & self._needed else [[]]
        elif self._counts.get((empty, tiles)) != 0:
            is_dead = True
            for kind, cells, left in self._steps(empty, tiles):
                for rest in self._solutions(empty ^ cells, left):
                    is_dead = False
                    yield [(kind, cells_of(cells)), *rest]
            if is_dead:
                self._counts[empty, tiles] = 0

    def count(self) -> int:
        return self._count(self._area, self._tiles)

    def solutions(self) -> Iterator[Solution]:
        return self._solutions(self._area, self._tiles)
