"""How the compiled search's state lies in memory. Nothing here needs the compiler."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

# A row of the stack: these, then the window, the pieces still in hand, and the pieces still to try.
CELL, PIECE, TILES, TOTAL, SLOT, WINDOW = range(6)
FINISHED, FOUND, PAUSED, OVERFLOWED = range(4)
DEPTH, GOAL, LISTING, STEPS, TAIL_TILES, TAIL_END = range(6)
"""The words that control a search."""

MAX_TAIL_TILES = 16
MAX_TAIL_BIT = 52
"""A tail's key is its window and its cell, in one word."""
MAX_TAIL_DEPTH = 48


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


FIRST_RECORD = 3


def new_tails(tile_count: int, piece_count: int, words: int) -> Tails:
    """Record 0 is the empty shape's, which no tiles cover in one way."""
    records = np.empty(words, np.int64)
    records[:FIRST_RECORD] = 0, 1, 1 << MAX_TAIL_TILES
    heads = np.zeros(max(words >> 4, 1), np.int32)
    edges, keys = np.zeros((2, MAX_TAIL_DEPTH, piece_count), np.int64)
    return Tails(heads, records, np.zeros(1 << tile_count, np.int64), edges, keys)
