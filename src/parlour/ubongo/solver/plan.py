"""A puzzle as lookup tables for the compiled search.

The search reads the area row by row, in one of eight directions, through a window of bits that starts
at the first empty cell. A piece is one orientation of a kind of tile, and sets of pieces are bit sets,
so the pieces that fit at a cell are a few table rows ANDed together.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from parlour.ubongo import shapes
from parlour.ubongo.shapes import Cell, Shape
from parlour.ubongo.solver.puzzle import STRIDE, Puzzle, Solution, anchors, mask_of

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
    """By cell: the tiles that fit neither there nor anywhere later."""
    weights: NDArray[np.uint8]
    """By cell and piece: how many symmetric placements this one stands for."""
    width: int
    isolated_bits: int
    """The window's bits where an empty cell with no empty neighbour is a dead end."""


def _words(bits: NDArray[np.bool_]) -> Words:
    """Pack the last axis into 64-bit words."""
    padded = np.zeros((*bits.shape[:-1], -(-bits.shape[-1] // 64) * 64), np.bool_)
    padded[..., : bits.shape[-1]] = bits
    return np.packbits(padded, axis=-1, bitorder="little").view("<i8")


def _grid(mask: int, height: int, width: int) -> NDArray[np.bool_]:
    packed = np.frombuffer(mask.to_bytes(height * STRIDE // 8, "little"), np.uint8)
    return (
        np.unpackbits(packed, bitorder="little").reshape(height, STRIDE)[:, :width].astype(np.bool_).ravel()
    )


def _mapping(area: Shape, symmetry: int) -> dict[Cell, Cell]:
    images = {cell: shapes.transformed(cell, symmetry) for cell in area}
    top, left = shapes.corner(images.values())
    return {cell: (row - top, column - left) for cell, (row, column) in images.items()}


def directions(area: Shape) -> list[int]:
    """The eight ways to read an area, best first: short rows keep the choices few, above all early on."""

    def cost(symmetry: int) -> float:
        lengths = Counter(shapes.transformed(cell, symmetry)[0] for cell in area)
        return sum(lengths[row] ** 2 * (1 - 0.01 * index) for index, row in enumerate(sorted(lengths)))

    return sorted(range(8), key=cost)


class Plan:
    """With `for_counting`, placements that the area's symmetry makes alike are searched once."""

    def __init__(self, puzzle: Puzzle, direction: int, *, for_counting: bool) -> None:
        self._drawn = {cell: drawn for drawn, cell in _mapping(puzzle.area, direction).items()}
        self._area = frozenset(self._drawn)
        self._height, self._width = shapes.extent(self._area)
        self._kinds = [
            [shapes.image(orientation, direction) for orientation in kind.orientations]
            for kind in puzzle.kinds
        ]
        self._copies = [len(kind.names) for kind in puzzle.kinds]
        self.tile_count = sum(self._copies)
        mask = mask_of(self._area)
        places = [
            (kind, orientation, anchors(mask, orientation))
            for kind, same in enumerate(self._kinds)
            for orientation in same
        ]
        places = [place for place in places if place[2]]
        self._kind_of = np.array([kind for kind, _, _ in places])
        self._offsets = [self._offsets_of(orientation) for _, orientation, _ in places]
        fits = np.stack([_grid(found, self._height, self._width) for _, _, found in places], axis=1)
        weights = fits.astype(np.uint8)
        if for_counting:
            self._merge_symmetric(weights)
        self.tables = self._tables(_grid(mask, self._height, self._width), weights)

    def _offsets_of(self, orientation: Shape) -> list[int]:
        top, left = min(orientation)
        return sorted((row - top) * self._width + column - left for row, column in orientation)

    def _symmetries(self) -> list[dict[int, int]]:
        found = []
        for symmetry in range(8):
            mapping = _mapping(self._area, symmetry)
            if set(mapping.values()) == self._area and all(
                shapes.image(same[0], symmetry) in same for same in self._kinds
            ):
                width = self._width
                found.append(
                    {row * width + column: y * width + x for (row, column), (y, x) in mapping.items()}
                )
        return found

    def _merge_symmetric(self, weights: NDArray[np.uint8]) -> None:
        """Symmetry breaking: keep the first of each orbit of placements of the most awkward single tile."""
        singles = [kind for kind, copies in enumerate(self._copies) if copies == 1]
        if not singles or len(symmetries := self._symmetries()) == 1:
            return
        pivot = min(singles, key=lambda kind: int(weights[:, self._kind_of == kind].sum()))
        for anchor, piece in np.argwhere(weights * (self._kind_of == pivot)).tolist():
            cells = tuple(anchor + offset for offset in self._offsets[piece])
            alike = {tuple(sorted(mapping[cell] for cell in cells)) for mapping in symmetries}
            weights[anchor, piece] = len(alike) if cells == min(alike) else 0

    def _tables(self, inside: NDArray[np.bool_], weights: NDArray[np.uint8]) -> LookupTables:
        span = (max(offsets[-1] for offsets in self._offsets) // 64 + 1) * 64
        covers = np.zeros((len(self._offsets), span), np.bool_)
        for piece, offsets in enumerate(self._offsets):
            covers[piece, offsets] = True
        cover_bytes = np.packbits(covers, axis=1, bitorder="little").T
        used_bytes = np.flatnonzero(cover_bytes.any(axis=1))
        outside = np.concatenate([~inside, np.ones(span, np.bool_)])
        kind_of_tile = np.repeat(np.arange(len(self._copies)), self._copies)
        same_kind = self._kind_of[:, None] == kind_of_tile
        last_anchor = ((weights > 0) * np.arange(len(inside))[:, None]).max(axis=0)
        last_chance = (same_kind * last_anchor[:, None]).max(axis=0)
        has_single_square = min(map(len, self._offsets)) == 1
        return LookupTables(
            walls=_words(np.lib.stride_tricks.sliding_window_view(outside, span)),
            fits=_words(weights > 0),
            byte_places=used_bytes.astype(np.int64) * 8,
            clear=_words(cover_bytes[used_bytes, None, :] & np.arange(256, dtype=np.uint8)[:, None] == 0),
            covers=_words(covers),
            copies=_words(same_kind).ravel(),
            siblings=_words(self._kind_of[:, None] == self._kind_of),
            overdue=_words(np.arange(len(inside))[:, None] > last_chance).ravel(),
            weights=weights,
            width=self._width,
            isolated_bits=0 if has_single_square else (1 << 64 - self._width) - 1,
        )

    def solution(self, placed: Iterable[Sequence[int]]) -> Solution:
        """Turn pairs of anchor and piece back into cells of the puzzle."""
        return [
            (
                self._kind_of[piece],
                [self._drawn[divmod(anchor + at, self._width)] for at in self._offsets[piece]],
            )
            for anchor, piece in placed
        ]
