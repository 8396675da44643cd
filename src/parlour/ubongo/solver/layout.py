"""How the compiled search's state lies in memory. Nothing here needs the compiler."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

# A row of the stack: these, then the window, the pieces still in hand, and the pieces still to try.
CELL, PIECE, TILES, TOTAL, SLOT, WINDOW = range(6)
FINISHED, FOUND, PAUSED, OVERFLOWED = range(4)
DEPTH, GOAL, LISTING, STEPS, TAIL_TILES, TAIL_END, SHAPE, MET = range(8)
"""The words that control a search."""

MAX_TAIL_TILES = 16
CELL_BITS = 11
MAX_TAIL_BIT = 63 - CELL_BITS
"""A tail's key is its window and its cell, in one word."""
MAX_TAIL_DEPTH = 48
PIECE_BITS = 8
"""Enough for all orientations of `MAX_TAIL_TILES` tiles."""


class Tails(NamedTuple):
    """What is known of the shapes that can remain of the area: see `tails.py`."""

    heads: NDArray[np.int32]
    """By hash, where the latest record with it starts."""
    records: NDArray[np.int64]
    sums: NDArray[np.int64]
    """By set of tiles. All zero between uses."""
    edges: NDArray[np.int64]
    """By depth of the recursion: each piece that fits, with the record of what it leaves."""
    keys: NDArray[np.int64]


class Layer(NamedTuple):
    """The shapes that so many tiles can leave, each with the sets of tiles that are then in hand."""

    keys: NDArray[np.int64]
    starts: NDArray[np.int64]
    """By shape, where its hands start. One more marks their end."""
    hands: NDArray[np.int64]
    """In how many ways, above the set's bits."""


class Edges(NamedTuple):
    """From one layer to the shapes of the next, as a list for each of those."""

    heads: NDArray[np.int32]
    """By hash, the latest shape with it. Shapes and edges count from 1."""
    shapes: NDArray[np.int64]
    """A key, and the previous shape of its hash above its latest edge."""
    links: NDArray[np.int64]
    """The previous edge of its shape, above where it comes from, above its piece."""
    sizes: NDArray[np.int64]
    """How many shapes there are, and the most hands that they can have."""


FIRST_RECORD = 3


def new_control(tail_tiles: int) -> NDArray[np.int64]:
    control = np.zeros(MET + 1, np.int64)
    control[TAIL_TILES], control[TAIL_END] = tail_tiles, FIRST_RECORD
    return control


def new_tails(tile_count: int, piece_count: int, words: int, slots: int) -> Tails:
    """Record 0 is the empty shape's, which no tiles cover in one way."""
    records = np.empty(words, np.int64)
    records[:FIRST_RECORD] = 0, 1, 1 << MAX_TAIL_TILES
    heads = np.zeros(slots, np.int32)
    edges, keys = np.empty((2, MAX_TAIL_DEPTH, piece_count), np.int64)
    return Tails(heads, records, np.zeros(1 << tile_count, np.int64), edges, keys)
