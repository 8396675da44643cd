"""What the solver can be asked. Equal tiles are interchangeable.

Bad shapes raise `ValueError`. A search that outlasts its `timeout`, in seconds, raises `TimeoutError`.
"""

import os
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress

from parlour.core.text import N_, InputError
from parlour.ubongo.drawing.svg import Tiling
from parlour.ubongo.sets import Tile, TileSet
from parlour.ubongo.shapes import Rows, Shape
from parlour.ubongo.solver.monitor import Monitor
from parlour.ubongo.solver.obstacles import obstacle
from parlour.ubongo.solver.puzzle import (
    EXACT_COVER,
    MAX_TILES,
    Placed,
    Puzzle,
    Terms,
    make_puzzle,
    validate_shape,
    validate_tiles,
)
from parlour.ubongo.solver.small import SmallSearch
from parlour.ubongo.solver.symmetry import distinct_among

_CARD_SQUARES = 30
_FEW_TILES, _ONE_COLOUR = 5, 7
_MAX_DEFAULT_THREADS = 8
"""Each has a memory of its own, of up to 130 MB."""
_FLIP_SECONDS = 2.0
_HAS_NO_COMPILER = sys.platform == "emscripten"


def _given(tiles: Mapping[str, Rows] | TileSet, flip: bool | None) -> tuple[dict[str, Shape], bool]:
    """The tiles, and whether they may flip: as asked, or else as their set says."""
    if isinstance(tiles, TileSet):
        return validate_tiles(tiles.tiles), tiles.flip if flip is None else flip
    may_flip = {rows.flip for rows in tiles.values() if isinstance(rows, Tile)} == {True}
    return validate_tiles(tiles), may_flip if flip is None else flip


def _is_small(puzzle: Puzzle) -> bool:
    """Gaps count as tiles, and the compiled search has one word for them all."""
    if _HAS_NO_COMPILER or not _FEW_TILES < puzzle.tile_count <= MAX_TILES:
        return True
    is_loose = puzzle.tile_count > _ONE_COLOUR and any(kind.is_spare or kind.is_gap for kind in puzzle.kinds)
    return len(puzzle.area) <= (_CARD_SQUARES // 2 if is_loose else _CARD_SQUARES)


def tilings(puzzle: Puzzle, monitor: Monitor) -> Iterator[Tiling]:
    if obstacle(puzzle):
        return
    if _is_small(puzzle):
        yield from map(puzzle.tiling, SmallSearch(puzzle, monitor).solutions())
    else:
        with monitor.paused():  # the limit is on searching, not on compiling
            from parlour.ubongo.solver import large

            large.compile_now()
        yield from map(puzzle.tiling, large.solutions(puzzle, monitor))


def _count(puzzle: Puzzle, monitor: Monitor, threads: int = 1) -> int:
    if obstacle(puzzle):
        return 0
    if not _is_small(puzzle):
        with monitor.paused():
            from parlour.ubongo.solver import large

            large.compile_now()
        with suppress(OverflowError):
            return large.count(puzzle, monitor, threads)
    return SmallSearch(puzzle, monitor).count()


def solve(
    area: Rows,
    tiles: Mapping[str, Rows] | TileSet,
    flip: bool | None = None,
    *,
    timeout: float | None = None,
    spare: bool = False,
    gaps: int = 0,
    placed: Placed | None = None,
) -> Iterator[Tiling]:
    """Every solution, lazily: by tile name, the cells that the tile covers.

    `spare` tiles may be left over, exactly `gaps` squares stay empty, and `placed` tiles lie there already.
    """
    puzzle = make_puzzle(validate_shape(area), *_given(tiles, flip), Terms(spare, gaps, placed))
    return tilings(puzzle, Monitor(timeout))


def count_solutions(
    area: Rows,
    tiles: Mapping[str, Rows] | TileSet,
    flip: bool | None = None,
    *,
    threads: int | None = None,
    timeout: float | None = None,
    progress: Callable[[float], None] | None = None,
    distinct: bool = False,
    spare: bool = False,
    gaps: int = 0,
    placed: Placed | None = None,
) -> int:
    """The number of solutions. A long count uses the cores, or `threads`, and tells `progress` its share.

    With `distinct`, solutions count once if a symmetry of the area that the tiles allow makes them alike.
    """
    if threads is not None and threads < 1:
        raise ValueError("threads must be at least 1")
    puzzle = make_puzzle(validate_shape(area), *_given(tiles, flip), Terms(spare, gaps, placed))
    monitor = Monitor(timeout, progress)
    total = _count(puzzle, monitor, threads or min(os.cpu_count() or 1, _MAX_DEFAULT_THREADS))
    return distinct_among(puzzle, total, monitor) if distinct else total


def _choices(
    sizes: Sequence[tuple[str, int]], count: int, squares: int, monitor: Monitor
) -> Iterator[list[str]]:
    """The choices of `count` tiles that add up to `squares`, from tiles sorted by size."""
    monitor.check()
    if count == 0:
        yield from [[]] if squares == 0 else []
    elif count <= len(sizes) and sum(size for _, size in sizes[:count]) <= squares <= sum(
        size for _, size in sizes[-count:]
    ):
        for index, (name, size) in enumerate(sizes):
            yield from (
                [name, *rest] for rest in _choices(sizes[index + 1 :], count - 1, squares - size, monitor)
            )


def fits(
    area: Rows,
    tiles: Mapping[str, Rows] | TileSet,
    size: int,
    flip: bool | None = None,
    *,
    timeout: float | None = None,
) -> dict[tuple[str, ...], int]:
    """Every choice of `size` tiles that covers the area, names sorted, with its number of solutions."""
    shape, (checked, flip), monitor = validate_shape(area), _given(tiles, flip), Monitor(timeout)
    if not 1 <= size <= len(checked):
        raise InputError(N_("Choose from 1 to {most} tiles, not {count}."), most=len(checked), count=size)
    sizes = sorted(((name, len(tile)) for name, tile in checked.items()), key=lambda named: named[1])
    found = {}
    for names in _choices(sizes, size, len(shape), monitor):
        if count := _count(make_puzzle(shape, {name: checked[name] for name in names}, flip), monitor):
            found[tuple(sorted(names))] = count
    return dict(sorted(found.items()))


def explain(
    area: Shape,
    tiles: Mapping[str, Shape],
    flip: bool,
    seconds: float = _FLIP_SECONDS,
    terms: Terms = EXACT_COVER,
) -> InputError:
    """Why a question that has no solution has none."""
    strict, free = make_puzzle(area, tiles, flip, terms), make_puzzle(area, tiles, True, terms)
    if reason := obstacle(free):
        return reason
    reason = obstacle(strict)
    # A plain obstacle is answer enough, and must not wait for a compile or a long search.
    if strict != free and (reason is None or _is_small(free)):
        with suppress(TimeoutError):
            if next(tilings(free, Monitor(seconds)), None) is not None:
                return InputError(N_("It works only with a tile flipped over, and these tiles may not flip."))
    return reason or InputError(N_("The squares add up, but no way of laying the tiles covers the area."))


def why_unsolvable(
    area: Rows, tiles: Mapping[str, Rows] | TileSet, flip: bool | None = None, *, timeout: float | None = None
) -> str | None:
    """A sentence that says why there is no solution, or None if there is one."""
    if next(solve(area, tiles, flip, timeout=timeout), None):
        return None
    return str(explain(validate_shape(area), *_given(tiles, flip)))
