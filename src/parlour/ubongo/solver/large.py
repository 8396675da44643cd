"""Driving the compiled search in short slices, for time limits, Ctrl-C, progress and threads."""

import itertools
import math
import threading
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np

from parlour.native.program import program
from parlour.ubongo import shapes
from parlour.ubongo.solver import layout
from parlour.ubongo.solver.meeting import Meeting
from parlour.ubongo.solver.monitor import Monitor
from parlour.ubongo.solver.plan import Plan, Words, directions
from parlour.ubongo.solver.puzzle import Puzzle, Solution

ENTRY_POINTS = "parlour.ubongo.solver.entry_points"
_SLICE = 600_000
_PROBED_TILES = 5
_FEW_STARTS = 20_000
_SOON_COUNTED_TILES = 12
"""With no more, and the last of them looked up, comparing directions costs more than it saves."""
_FIRST_SLOTS = 1 << 12
_MAX_WORDS = 1 << 23
_MAX_TAIL_WORDS = 1 << 23
_TAIL_TILES = 8
_ALONE_SECONDS = 0.25
_STEPS_PER_SLOT = 24
_MIN_BRANCHES, _MIN_BRANCH_TILES = 40, 4


class _Branch(NamedTuple):
    """A part of the search: the stack row that it starts from, and what its count is multiplied by."""

    row: Words
    tile_count: int
    weight: int


class _Search:
    def __init__(
        self, plan: Plan, monitor: Monitor, most_words: int = _MAX_WORDS, tail_tiles: int = 0
    ) -> None:
        """With `tail_tiles`, it can only count to the end, and looks up the last so many tiles."""
        self.plan, self._monitor, self._most_words = plan, monitor, most_words
        words, sets = plan.tables.covers.shape[1], plan.tables.fits.shape[1]
        self._stack = np.zeros((plan.tile_count + 1, layout.WINDOW + words + 2 * sets), np.int64)
        self._control = layout.new_control(tail_tiles)
        sizes = (
            (plan.tile_count, len(plan.tables.covers), _MAX_TAIL_WORDS, _MAX_TAIL_WORDS >> 4)
            if tail_tiles
            else (0, 0, 16, 1)
        )
        self._tails = layout.new_tails(*sizes)
        self._use(np.zeros((_FIRST_SLOTS, 3 + words), np.int64))
        self._steps = 0
        program(ENTRY_POINTS).bound("begin", plan.tables, self._stack)(
            -1 if plan.tile_count == 64 else (1 << plan.tile_count) - 1
        )
        self.whole = _Branch(self._stack[0].copy(), plan.tile_count, 1)

    def _use(self, memo: Words) -> None:
        self._memo = memo
        self._run = program(ENTRY_POINTS).bound(
            "run", self.plan.tables, self._tails, self._stack, memo, self._control
        )

    def start(self, branch: _Branch, goal: int, *, is_listing: bool) -> None:
        self._stack[0] = branch.row
        self._control[: layout.STEPS] = 0, goal, is_listing

    def step(self) -> int:
        self._monitor.check()
        status = self._run(_SLICE)
        if status == layout.OVERFLOWED:
            raise OverflowError("the count does not fit 64 bits")
        self._steps += int(self._control[layout.STEPS])
        # A small memo table is quicker while it lasts. Tiling it keeps every entry in a slot that finds it.
        if self._steps > _STEPS_PER_SLOT * len(self._memo) and self._memo.size * 4 <= self._most_words:
            self._use(np.tile(self._memo, (4, 1)))
        return status

    def finish_or_find(self) -> int:
        while (status := self.step()) == layout.PAUSED:
            pass
        return status

    def solution(self) -> Solution:
        return self.plan.solution(self._stack[: self._control[layout.DEPTH] + 1, : layout.PIECE + 1].tolist())

    def total(self) -> int:
        return int(self._stack[0, layout.TOTAL])

    def count(self, branch: _Branch) -> int:
        self.start(branch, branch.tile_count, is_listing=False)
        self.finish_or_find()
        return branch.weight * self.total()

    def split(self, branch: _Branch) -> Iterator[_Branch]:
        self.start(branch, 1, is_listing=True)
        while self.finish_or_find() == layout.FOUND:
            weight = self.plan.tables.weights[self._stack[0, layout.CELL], self._stack[0, layout.PIECE]]
            yield _Branch(self._stack[1].copy(), branch.tile_count - 1, branch.weight * int(weight))


def compile_now() -> None:
    program(ENTRY_POINTS)


def _starts(plan: Plan, depth: int, monitor: Monitor) -> int | None:
    """In how many ways the first tiles can lie, or None if one slice of search cannot tell."""
    search = _Search(plan, monitor)
    search.start(search.whole, depth, is_listing=False)
    return search.total() if search.step() == layout.FINISHED else None


def _view_from(puzzle: Puzzle, direction: int) -> object:
    """Directions that look the same would make the same search."""
    tiles = Counter(
        frozenset(shapes.image(orientation, direction) for orientation in kind.orientations)
        for kind in puzzle.kinds
        for _ in kind.names
    )
    return shapes.image(puzzle.area, direction), frozenset(tiles.items())


def _quickest_plan(puzzle: Puzzle, best: Plan, monitor: Monitor) -> Plan:
    """Of the likeliest directions, the one with the fewest starts. `best` reads in the first of them."""
    if _tail_tiles(best) and puzzle.tile_count <= _SOON_COUNTED_TILES:
        return best
    by_view = {_view_from(puzzle, direction): direction for direction in directions(puzzle.area)[:4]}
    plans = (Plan(puzzle, direction, for_counting=True) for direction in [*by_view.values()][1:])
    for depth in range(min(_PROBED_TILES, puzzle.tile_count // 2), 0, -1):
        if (fewest := _starts(best, depth, monitor)) is None:
            continue
        for plan in plans if fewest > _FEW_STARTS else ():
            if (starts := _starts(plan, depth, monitor)) is not None and starts < fewest:
                best, fewest = plan, starts
        break
    return best


def _tail_tiles(plan: Plan) -> int:
    """How many of the last tiles can be looked up."""
    covers = plan.tables.covers
    is_fit = plan.tile_count <= layout.MAX_TAIL_TILES and not (covers[:, 0] >> layout.MAX_TAIL_BIT).any()
    return (
        min(_TAIL_TILES, plan.tile_count // 2 + 1) if is_fit and covers.shape[1] == 1 and plan.uses_all else 0
    )


def count(puzzle: Puzzle, monitor: Monitor, threads: int) -> int:
    """Other threads join only a count that proves long. Raises `OverflowError` for one near 2**63."""
    plan = Plan(puzzle, directions(puzzle.area)[0], for_counting=True)
    if _tail_tiles(plan) and (total := Meeting(program(ENTRY_POINTS), plan, monitor).count()) is not None:
        monitor.progress(1)
        return total
    plan = _quickest_plan(puzzle, plan, monitor)
    splitter, tail_tiles = _Search(plan, monitor), _tail_tiles(plan)
    branches = [splitter.whole]
    # No branch may be a whole solution yet.
    for _ in range(puzzle.fewest_tiles - max(tail_tiles + 1, _MIN_BRANCH_TILES)):
        if len(branches) < _MIN_BRANCHES * math.sqrt(threads):
            branches = [smaller for branch in branches for smaller in splitter.split(branch)]
    numbers, counts, is_over = itertools.count(), list[int](), threading.Event()

    def work(on_branch: Callable[[], object]) -> None:
        search = _Search(plan, monitor, tail_tiles=tail_tiles)
        while (number := next(numbers)) < len(branches):
            counts.append(search.count(branches[number]))
            on_branch()

    def help_out() -> None:
        if not is_over.wait(_ALONE_SECONDS):
            work(lambda: None)

    with ThreadPoolExecutor(threads) as pool:
        helpers = [pool.submit(help_out) for _ in range(threads - 1)]
        try:
            work(lambda: monitor.progress(len(counts) / len(branches)))
            is_over.set()
            for helper in helpers:
                helper.result()
        except BaseException:
            is_over.set()
            monitor.cancel()
            raise
    monitor.progress(1)
    return sum(counts)


def solutions(puzzle: Puzzle, monitor: Monitor) -> Iterator[Solution]:
    """One direction can be slow where another is quick, so all eight race to the first answer."""
    searches: dict[int, _Search] = {}
    for direction in itertools.cycle(directions(puzzle.area)):
        if direction not in searches:
            search = _Search(Plan(puzzle, direction, for_counting=False), monitor, _MAX_WORDS // 8)
            search.start(search.whole, puzzle.tile_count, is_listing=True)
            searches[direction] = search
        if (status := searches[direction].step()) != layout.PAUSED:
            break
    search = searches[direction]
    searches.clear()
    while status == layout.FOUND:
        yield search.solution()
        status = search.finish_or_find()
