"""A question for the solver, checked against its limits, with equal tiles grouped into kinds."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple, TypeAlias

from parlour.core.text import N_, InputError, excerpt
from parlour.ubongo import shapes
from parlour.ubongo.drawing.svg import Tiling
from parlour.ubongo.shapes import Cell, Rows, Shape

MAX_SIDE = 32
MAX_TILES = 64
_MAX_DRAWN = 100_000
STRIDE = 2 * MAX_SIDE
"""Bits a row in a mask: wide enough that no tile can wrap round."""

Solution: TypeAlias = list[tuple[int, Iterable[Cell]]]
"""A solution as the searches give it: each tile's kind, and its cells."""


class Kind(NamedTuple):
    """Tiles that can take each other's place."""

    names: tuple[str, ...]
    orientations: tuple[Shape, ...]

    @property
    def size(self) -> int:
        return len(self.orientations[0])


def mask_of(shape: Iterable[Cell]) -> int:
    return sum(1 << row * STRIDE + column for row, column in shape)


def cells_of(mask: int) -> list[Cell]:
    cells = []
    while mask:
        lowest = mask & -mask
        cells.append(divmod(lowest.bit_length() - 1, STRIDE))
        mask ^= lowest
    return cells


@lru_cache(maxsize=1024)
def offsets_of(orientation: Shape) -> tuple[int, ...]:
    """The bits of a tile, counted from its anchor: the first of its cells in reading order."""
    top, left = min(orientation)
    return tuple(sorted((row - top) * STRIDE + column - left for row, column in orientation))


def anchors(area: int, orientation: Shape) -> int:
    """The mask of the cells where a tile's anchor can go."""
    found = area
    for offset in offsets_of(orientation):
        found &= area >> offset
    return found


@dataclass(frozen=True)
class Puzzle:
    area: Shape
    """Pushed into the top left corner."""
    origin: Cell
    """Where that corner lay in the user's drawing."""
    kinds: tuple[Kind, ...]

    @cached_property
    def mask(self) -> int:
        return mask_of(self.area)

    @property
    def tile_count(self) -> int:
        return sum(len(kind.names) for kind in self.kinds)

    def tiling(self, solution: Solution) -> Tiling:
        names = [iter(kind.names) for kind in self.kinds]
        down, right = self.origin
        laid = {
            next(names[kind]): sorted([(row + down, column + right) for row, column in cells])
            for kind, cells in solution
        }
        return Tiling(sorted(laid.items()))


def validate_shape(rows: Rows) -> Shape:
    too_large = InputError(N_("A shape fits {most} by {most} squares at most."), most=MAX_SIDE)
    if sum(len(row) + 1 for row in rows if isinstance(row, str)) > _MAX_DRAWN:
        raise too_large
    shape = shapes.from_rows(rows)
    if not shape:
        raise InputError(N_("The shape has no squares."))
    if max(shapes.extent(shapes.normalised(shape))) > MAX_SIDE:
        raise too_large
    return shape


def validate_tiles(tiles: Mapping[str, Rows]) -> dict[str, Shape]:
    if len(tiles) > MAX_TILES:
        raise InputError(N_("The solver takes {most} tiles at most."), most=MAX_TILES)
    checked = {}
    for name, rows in tiles.items():
        try:
            checked[name] = validate_shape(rows)
            if len(shapes.parts(checked[name])) > 1:
                raise InputError(N_("The shape is not in one piece."))
        except InputError as error:
            raise InputError(N_("Tile {tile}: {reason}"), tile=excerpt(str(name)), reason=error) from None
    return checked


def make_puzzle(area: Shape, tiles: Mapping[str, Shape], flip: bool) -> Puzzle:
    names: dict[tuple[Shape, ...], list[str]] = {}
    for name, tile in tiles.items():
        names.setdefault(shapes.orientations(tile, flip), []).append(name)
    kinds = [Kind(tuple(same), orientations) for orientations, same in names.items()]
    # Large tiles first: small ones fill what is left more easily than the other way round.
    kinds.sort(key=lambda kind: -kind.size)
    return Puzzle(shapes.normalised(area), shapes.corner(area), tuple(kinds))
