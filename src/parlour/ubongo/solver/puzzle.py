"""A question for the solver, checked against its limits, with equal tiles grouped into kinds."""

import numbers
import operator
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple, TypeAlias

from parlour.core.text import N_, InputError, excerpt
from parlour.ubongo import shapes
from parlour.ubongo.drawing.svg import Tiling
from parlour.ubongo.shapes import Cell, Rows, Shape

MAX_SIDE = 32
MAX_TILES = 64
MAX_GAPS = 256
_MAX_DRAWN = 100_000
STRIDE = 2 * MAX_SIDE
"""Bits a row in a mask: wide enough that no tile can wrap round."""

Solution: TypeAlias = list[tuple[int, Iterable[Cell]]]
"""A solution as the searches give it: each tile's kind, and its cells."""


Placed: TypeAlias = Mapping[str, Iterable[Sequence[int]]]
"""By tile name, the cells that it covers."""


class Kind(NamedTuple):
    """Tiles that can take each other's place."""

    names: tuple[str, ...]
    orientations: tuple[Shape, ...]
    is_spare: bool = False
    """They may be left over."""
    is_gap: bool = False
    """A square that stays empty is a tile of one square, which no solution shows."""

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
    """What is still to be covered, pushed into the top left corner."""
    origin: Cell
    """Where that corner lay in the user's drawing."""
    kinds: tuple[Kind, ...]
    placed: tuple[tuple[str, Shape], ...] = ()
    """The tiles that lay there already, where the user drew them."""

    @cached_property
    def mask(self) -> int:
        return mask_of(self.area)

    @cached_property
    def symmetries(self) -> list[int]:
        """Those that leave the area, and the tiles that lie in it, as they are."""
        found = [symmetry for symmetry in range(8) if shapes.image(self.area, symmetry) == self.area]
        return (
            [each for each in found if self._placed_after(each) == self._placed_after(0)]
            if self.placed
            else found
        )

    def _placed_after(self, symmetry: int) -> set[Shape]:
        area, *placed = (
            [shapes.transformed(cell, symmetry) for cell in shape]
            for shape in (shapes.moved(self.area, *self.origin), *dict(self.placed).values())
        )
        top, left = shapes.corner(area)
        return {shapes.moved(shape, -top, -left) for shape in placed}

    @property
    def tile_count(self) -> int:
        return sum(len(kind.names) for kind in self.kinds)

    @property
    def fewest_tiles(self) -> int:
        """In any solution."""
        needed = sum(len(kind.names) for kind in self.kinds if not kind.is_spare)
        return max(needed, len(self.area) // max(kind.size for kind in self.kinds))

    def tiling(self, solution: Solution) -> Tiling:
        names = [iter(kind.names) for kind in self.kinds]
        down, right = self.origin
        laid = {
            next(names[kind]): sorted([(row + down, column + right) for row, column in cells])
            for kind, cells in solution
            if not self.kinds[kind].is_gap
        }
        return Tiling(sorted([*laid.items(), *((name, sorted(cells)) for name, cells in self.placed)]))


class Terms(NamedTuple):
    """What a question may ask beyond an exact cover."""

    spare: bool = False
    gaps: int = 0
    placed: Placed | None = None


EXACT_COVER = Terms()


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


@lru_cache(maxsize=256)
def _validate_tile(rows: tuple[str, ...]) -> Shape:
    if len(shapes.parts(tile := validate_shape(rows))) > 1:
        raise InputError(N_("The shape is not in one piece."))
    return tile


def validate_tiles(tiles: Mapping[str, Rows]) -> dict[str, Shape]:
    if len(tiles) > MAX_TILES:
        raise InputError(N_("The solver takes {most} tiles at most."), most=MAX_TILES)
    checked = {}
    for name, rows in tiles.items():
        try:
            is_drawing = not isinstance(rows, str) and all(isinstance(row, str) for row in rows)
            checked[name] = _validate_tile(tuple(rows)) if is_drawing else validate_shape(rows)
        except InputError as error:
            raise InputError(N_("Tile {tile}: {reason}"), tile=excerpt(str(name)), reason=error) from None
    return checked


def _validate_placed(placed: Placed, area: Shape, tiles: Mapping[str, Shape], flip: bool) -> dict[str, Shape]:
    checked: dict[str, Shape] = {}
    for name, given in placed.items():
        tile = excerpt(str(name))
        if name not in tiles:
            raise InputError(N_("Tile {tile} is placed, but is not one of the tiles."), tile=tile)
        try:
            cells = frozenset((operator.index(row), operator.index(column)) for row, column in given)
        except (TypeError, ValueError):
            raise InputError(N_("Tile {tile} needs a row and a column for each square."), tile=tile) from None
        if not cells <= area:
            raise InputError(N_("Tile {tile} sticks out of the area."), tile=tile)
        if not cells or shapes.normalised(cells) not in shapes.orientations(tiles[name], flip):
            is_flipped = cells and shapes.normalised(cells) in shapes.orientations(tiles[name], True)
            message = N_("Tile {tile} lies flipped over, and these tiles may not flip.")
            raise InputError(message if is_flipped else N_("Tile {tile} has another shape."), tile=tile)
        if other := next((excerpt(str(other)) for other, taken in checked.items() if taken & cells), None):
            raise InputError(N_("Tiles {tile} and {other} overlap."), tile=other, other=tile)
        checked[name] = cells
    return checked


def make_puzzle(area: Shape, tiles: Mapping[str, Shape], flip: bool, terms: Terms = EXACT_COVER) -> Puzzle:
    if isinstance(terms.gaps, bool) or not isinstance(terms.gaps, numbers.Integral):
        raise TypeError(f"gaps must be a whole number, not {type(terms.gaps).__name__}")
    if not isinstance(terms.placed, Mapping | None):
        raise TypeError("placed must map each tile's name to its squares")
    if not 0 <= terms.gaps <= MAX_GAPS:
        raise InputError(N_("From 0 to {most} squares may stay empty."), most=MAX_GAPS)
    placed = _validate_placed(terms.placed or {}, area, tiles, flip)
    names: dict[tuple[Shape, ...], list[str]] = {}
    for name, tile in tiles.items():
        if name not in placed:
            names.setdefault(shapes.orientations(tile, flip), []).append(name)
    kinds = [Kind(tuple(same), orientations, terms.spare) for orientations, same in names.items()]
    # Large tiles first: small ones fill what is left more easily than the other way round.
    kinds.sort(key=lambda kind: -kind.size)
    if terms.gaps:
        kinds.append(Kind(("",) * terms.gaps, (frozenset([(0, 0)]),), is_gap=True))
    left = area.difference(*placed.values())
    top, start = shapes.corner(left or area)
    return Puzzle(shapes.moved(left, -top, -start), (top, start), tuple(kinds), tuple(placed.items()))
