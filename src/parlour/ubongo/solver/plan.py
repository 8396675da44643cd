"""A puzzle as lookup tables for the compiled search.

The search reads the area row by row, in one of eight directions, through a window of bits that starts
at the first empty cell. A piece is one orientation of a kind of tile, and sets of pieces are bit sets,
so the pieces that fit at a cell are a few table rows ANDed together.
"""

import itertools
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from parlour.ubongo import shapes
from parlour.ubongo.shapes import Shape
from parlour.ubongo.solver.puzzle import MAX_SIDE, Puzzle, Solution

Words = NDArray[np.int64]


class LookupTables(NamedTuple):
    walls: Words
    """By cell: the window's bits that lie outside the area."""
    fits: Words
    """By cell: the pieces that can be anchored there in the empty area."""
    byte_places: Words
    """Where the window's bytes that some piece covers start."""
    clear: Words
    """By such a byte and its value: the pieces that it does not block."""
    covers: Words
    """By piece: its bits in the window."""
    copies: Words
    """By piece: the bits of its kind's tiles."""
    siblings: Words
    """By piece: all the pieces of its kind."""
    overdue: Words
    """By cell: the tiles that must be used, and fit neither there nor anywhere later."""
    weights: NDArray[np.uint8]
    """By cell and piece: how many symmetric placements this one stands for."""
    row_starts: Words
    """By cell: the window's bits that lie in the first column."""
    width: int
    isolated_bits: int
    """The window's bits where an empty cell with no empty neighbour is a dead end."""
    paired_bits: int
    """The same, for two empty cells that have only each other."""


def _words(bits: NDArray[np.bool_]) -> Words:
    """Pack the last axis into 64-bit words."""
    padded = np.zeros((*bits.shape[:-1], -(-bits.shape[-1] // 64) * 64), np.bool_)
    padded[..., : bits.shape[-1]] = bits
    return np.packbits(padded, axis=-1, bitorder="little").view("<i8")


def directions(area: Shape) -> list[int]:
    """The eight ways to read an area, best first: short rows keep the choices few, above all early on."""
    rows, columns = (
        [count for _, count in sorted(Counter(axis).items())] for axis in zip(*area, strict=True)
    )
    lengths = [rows, columns, rows[::-1], columns[::-1], rows, columns[::-1], rows[::-1], columns]
    costs = [sum(length**2 * (1 - 0.01 * index) for index, length in enumerate(each)) for each in lengths]
    return sorted(range(8), key=costs.__getitem__)


def _seen_from(grid: NDArray[Any], symmetry: int) -> NDArray[Any]:
    """As `shapes.image` has it."""
    grid = grid[:, ::-1] if symmetry >= 4 else grid
    for _ in range(symmetry % 4):
        grid = grid[::-1].T
    return grid


@lru_cache(maxsize=256)
def _pieces(orientations: tuple[Shape, ...], direction: int) -> Words:
    """By orientation and cell, its row and column from the anchor."""
    cells = np.array([sorted(shapes.image(orientation, direction)) for orientation in orientations])
    return np.asarray(cells - cells[:, :1])


class Plan:
    """With `for_counting`, placements that the area's symmetry makes alike are searched once."""

    def __init__(self, puzzle: Puzzle, direction: int, *, for_counting: bool) -> None:
        self._cells = [*puzzle.area]
        numbers = np.full(shapes.extent(self._cells), -1)
        numbers[tuple(zip(*self._cells, strict=True))] = range(len(self._cells))
        self._numbers = _seen_from(numbers, direction)
        self._width = self._numbers.shape[1]
        self._copies = [len(kind.names) for kind in puzzle.kinds]
        self._is_needed = np.array([not kind.is_spare for kind in puzzle.kinds])
        self.tile_count, self.uses_all = sum(self._copies), bool(self._is_needed.all())
        # A smaller tile repeats its anchor, so that all are rows of one array.
        kinds = [_pieces(kind.orientations, direction) for kind in puzzle.kinds]
        kind_of = np.repeat(np.arange(len(kinds)), [*map(len, kinds)])
        pieces = np.zeros((len(kind_of), max(kind.size for kind in puzzle.kinds), 2), np.int64)
        for start, kind in zip(itertools.accumulate(map(len, kinds), initial=0), kinds, strict=False):
            pieces[start : start + len(kind), : kind.shape[1]] = kind
        fits = self._fits(pieces)
        is_used = fits.any(axis=0)
        self._kind_of, self._offsets = kind_of[is_used], pieces[is_used] @ (self._width, 1)
        weights = np.ascontiguousarray(fits[:, is_used], np.uint8)
        if for_counting:
            self._merge_symmetric(puzzle, numbers, direction, weights)
        self.tables = self._tables(
            self._numbers.ravel() >= 0, weights, min(kind.size for kind in puzzle.kinds)
        )

    def _fits(self, pieces: Words) -> NDArray[np.bool_]:
        """By cell and piece, whether it can be anchored there."""
        height, width = self._numbers.shape
        padded = np.zeros((height + MAX_SIDE, width + MAX_SIDE), np.bool_)
        padded[:height, :width] = self._numbers >= 0
        places = np.arange(padded.size).reshape(padded.shape)[:height, :width].ravel()
        covered = (pieces @ (padded.shape[1], 1)).T[:, None] + places[:, None]
        return np.asarray(padded.take(covered).all(axis=0))

    def _merge_symmetric(
        self, puzzle: Puzzle, numbers: Words, direction: int, weights: NDArray[np.uint8]
    ) -> None:
        """Symmetry breaking: keep the first of each orbit of placements of the most awkward single tile."""
        singles = [kind for kind, copies in enumerate(self._copies) if copies == 1 and self._is_needed[kind]]
        symmetries = [
            symmetry
            for symmetry in puzzle.symmetries
            if all(shapes.image(kind.orientations[0], symmetry) in kind.orientations for kind in puzzle.kinds)
        ]
        if not singles or len(symmetries) == 1:
            return
        counts = np.bincount(self._kind_of, weights.sum(axis=0), len(self._copies))
        anchors, pieces = np.nonzero(weights * (self._kind_of == min(singles, key=counts.__getitem__)))
        covered = anchors[:, None] + self._offsets[pieces]
        place_of = np.argsort(self._numbers, axis=None)[-len(self._cells) :]
        images = [
            place_of[_seen_from(_seen_from(numbers, symmetry), direction).ravel()[covered]].tolist()
            for symmetry in symmetries
        ]
        orbits = [[sorted({*cells}) for cells in orbit] for orbit in zip(*images, strict=True)]
        weights[anchors, pieces] = [
            len(orbit) // orbit.count(orbit[0]) if orbit[0] == min(orbit) else 0 for orbit in orbits
        ]

    def _tables(self, inside: NDArray[np.bool_], weights: NDArray[np.uint8], smallest: int) -> LookupTables:
        span, width = (int(self._offsets.max()) // 64 + 1) * 64, self._width
        covers = np.zeros((len(self._offsets), span), np.bool_)
        covers[np.arange(len(covers))[:, None], self._offsets] = True
        cover_bytes = np.packbits(covers, axis=1, bitorder="little").T
        used_bytes = np.flatnonzero(cover_bytes.any(axis=1))
        outside = np.concatenate([~inside, np.ones(span, np.bool_)])
        windows = np.arange(len(inside) + 1)[:, None] + np.arange(span)
        kind_of_tile = np.repeat(np.arange(len(self._copies)), self._copies)
        same_kind = self._kind_of[:, None] == kind_of_tile
        last_anchor = ((weights > 0) * np.arange(len(inside))[:, None]).max(axis=0)
        last_chance = (same_kind * last_anchor[:, None]).max(axis=0)
        is_overdue = np.arange(len(inside) + 1)[:, None] > last_chance
        return LookupTables(
            walls=_words(outside[windows]),
            fits=_words(weights > 0),
            byte_places=used_bytes.astype(np.int64) * 8,
            clear=_words(cover_bytes[used_bytes, None, :] & np.arange(256, dtype=np.uint8)[:, None] == 0),
            covers=_words(covers),
            copies=_words(same_kind).ravel(),
            siblings=_words(self._kind_of[:, None] == self._kind_of),
            overdue=_words(is_overdue & self._is_needed[kind_of_tile]).ravel(),
            weights=weights,
            row_starts=_words((np.arange(len(outside)) % width == 0)[windows[:, :64]]).ravel(),
            width=width,
            isolated_bits=(1 << 64 - width) - 1 if smallest > 1 else 0,
            paired_bits=(1 << 64 - 2 * width) - 1 if smallest > 2 else 0,
        )

    @cached_property
    def _lookup(self) -> tuple[list[int], list[set[int]]]:
        """As lists, which are quicker than arrays for single items."""
        return self._numbers.ravel().tolist(), [*map(set, self._offsets.tolist())]

    def solution(self, placed: Iterable[Sequence[int]]) -> Solution:
        """Turn pairs of anchor and piece back into cells of the puzzle."""
        numbers, offsets = self._lookup
        return [
            (self._kind_of[piece], [self._cells[numbers[anchor + at]] for at in offsets[piece]])
            for anchor, piece in placed
        ]
