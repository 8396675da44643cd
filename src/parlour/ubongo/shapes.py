"""Shapes as sets of cells, and their geometry."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypeAlias

from parlour.core.text import N_, InputError, excerpt

Cell: TypeAlias = tuple[int, int]
Shape: TypeAlias = frozenset[Cell]
Rows: TypeAlias = Sequence[str]

STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))


def from_rows(rows: Rows) -> Shape:
    if isinstance(rows, str) or not all(isinstance(row, str) for row in rows):
        raise InputError(N_("A shape is a list of rows, with # for a square and . for a gap."))
    for number, row in enumerate(rows):
        if stray := row.replace("#", "").replace(".", ""):
            message = N_("Row {row} has “{text}”: use # for a square and . for a gap.")
            raise InputError(message, row=number + 1, text=excerpt(stray[0]))
    return frozenset(
        (row, column) for row, line in enumerate(rows) for column, mark in enumerate(line) if mark == "#"
    )


def extent(shape: Iterable[Cell]) -> tuple[int, int]:
    """The rows and columns that it takes to draw a shape where it lies."""
    rows, columns = zip(*shape, strict=True)
    return max(rows) + 1, max(columns) + 1


def to_rows(shape: Shape) -> list[str]:
    height, width = extent(shape)
    return [
        "".join("#" if (row, column) in shape else "." for column in range(width)) for row in range(height)
    ]


def corner(shape: Iterable[Cell]) -> Cell:
    rows, columns = zip(*shape, strict=True)
    return min(rows), min(columns)


def moved(shape: Iterable[Cell], down: int, right: int) -> Shape:
    return frozenset([(row + down, column + right) for row, column in shape])


def normalised(shape: Shape) -> Shape:
    """The shape pushed into the top left corner."""
    top, left = corner(shape)
    return moved(shape, -top, -left)


def transformed(cell: Cell, symmetry: int) -> Cell:
    """Symmetries 0 to 3 are clockwise quarter turns, and 4 to 7 are those of the mirror image."""
    row, column = cell
    if symmetry >= 4:
        column = -column
    return ((row, column), (column, -row), (-row, -column), (-column, row))[symmetry % 4]


@lru_cache(maxsize=4096)
def image(shape: Shape, symmetry: int) -> Shape:
    return normalised(frozenset([transformed(cell, symmetry) for cell in shape]))


@lru_cache(maxsize=1024)
def orientations(shape: Shape, flip: bool = False) -> tuple[Shape, ...]:
    """The different ways a tile can lie, in an order that does not depend on how it was drawn."""
    return tuple(sorted({image(shape, symmetry) for symmetry in range(8 if flip else 4)}, key=sorted))


def parts(shape: Shape) -> list[Shape]:
    """The pieces of a shape that hang together by their edges."""
    left = set(shape)
    found = []
    for start in sorted(shape):
        if start not in left:
            continue
        part = [start]
        left.remove(start)
        for row, column in part:
            touching = [cell for down, right in STEPS if (cell := (row + down, column + right)) in left]
            left.difference_update(touching)
            part.extend(touching)
        found.append(frozenset(part))
    return found


def perimeter(shape: Shape) -> int:
    return sum((row + down, column + right) not in shape for row, column in shape for down, right in STEPS)


def has_hole(shape: Shape) -> bool:
    height, width = extent(shape)
    around = frozenset((row, column) for row in range(-1, height + 1) for column in range(-1, width + 1))
    return len(parts(around - shape)) > 1


def placements(tile: Shape, area: Shape, flip: bool = False) -> list[Shape]:
    """Every way to lay a tile inside a small area."""
    found = []
    for lying in orientations(tile, flip):
        top, left = min(lying)
        laid = (moved(lying, row - top, column - left) for row, column in sorted(area))
        found += [cells for cells in laid if cells <= area]
    return found


def outline(shape: Shape) -> list[tuple[Cell, Cell]]:
    """The edges round a shape, each as two corners of the grid."""
    edges = []
    for row, column in sorted(shape):
        corners = (
            (row, column + 1),
            (row + 1, column + 1),
            (row + 1, column),
            (row, column),
            (row, column + 1),
        )
        edges += [
            (corners[side], corners[side + 1])
            for side, (down, right) in enumerate(STEPS)
            if (row + down, column + right) not in shape
        ]
    return edges
