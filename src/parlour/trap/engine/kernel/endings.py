"""The endgame tablebase: indexing its positions, and probing it.

One side of an ending has two balls, the pair. A position's index is the pair's class under the board's
eight symmetries, then the other side's squares in the combinatorial number system.
"""

import math

import numpy as np
from numba import int64

from parlour.native.bits import load_word, lowest_bit
from parlour.native.jit import Record, helper, inlined
from parlour.trap.engine.kernel.movegen import threats, would_finish
from parlour.trap.engine.kernel.packing import SQUARE_LIMIT, WIN, pack_square

_GRID = np.arange(81).reshape(9, 9)
SYMMETRIES = np.array([np.rot90(grid, turns).ravel() for grid in (_GRID, _GRID.T) for turns in range(4)])
PACKED = np.array([pack_square(square) for square in range(81)])
_IMAGES = np.zeros((8, SQUARE_LIMIT), np.uint8)
_IMAGES[:, PACKED] = SYMMETRIES
CHOOSE = np.array([[math.comb(total, chosen) for total in range(82)] for chosen in range(5)])

_first, _second = SYMMETRIES[:, :, None], SYMMETRIES[:, None, :]
_pair_images = np.minimum(_first, _second) * 81 + np.maximum(_first, _second)
_least = _pair_images.min(axis=0)
PAIRS = np.unique(_least[~np.eye(81, dtype=bool)])
"""By class, the pair that stands for it, as first * 81 + second."""
_PAIR_CLASS = np.searchsorted(PAIRS, _least).astype(np.uint16)
_PAIR_SYMMETRIES = ((_pair_images == _least) << np.arange(8)[:, None, None]).sum(axis=0).astype(np.uint8)

UNKNOWN = WIN + 1
_NO_BALL = 81
_MAX_BALLS = 5


@inlined
def _set_rank(position: Record, side: int, symmetry: int) -> int:
    count = position.count[side]
    a, b = _IMAGES[symmetry, position.balls[side, 0]], _IMAGES[symmetry, position.balls[side, 1]]
    c = _IMAGES[symmetry, position.balls[side, 2]] if count > 2 else _NO_BALL
    d = _IMAGES[symmetry, position.balls[side, 3]] if count > 3 else _NO_BALL
    a, b, c, d = min(a, b), max(a, b), min(c, d), max(c, d)
    a, c, b, d = min(a, c), max(a, c), min(b, d), max(b, d)
    b, c = min(b, c), max(b, c)
    rank: int = a + CHOOSE[2, b] + (count > 2) * CHOOSE[3, c] + (count > 3) * CHOOSE[4, d]
    return rank


@helper
def index_of(position: Record, attacker: int) -> tuple[int, int]:
    """A position's number in its ending, and how many of the symmetries leave it as it is."""
    pair = attacker ^ 1 if position.count[attacker ^ 1] == 2 else attacker
    first, second = _IMAGES[0, position.balls[pair, 0]], _IMAGES[0, position.balls[pair, 1]]
    size = CHOOSE[position.count[pair ^ 1], 81]
    least, fixed = size, 0
    symmetries = int64(_PAIR_SYMMETRIES[first, second])
    while symmetries:
        rank = _set_rank(position, pair ^ 1, lowest_bit(symmetries))
        symmetries &= symmetries - 1
        fixed = 1 if rank < least else fixed + (rank == least)
        least = min(least, rank)
    return _PAIR_CLASS[first, second] * size + least, fixed


@inlined
def entry_key(attackers: int, defenders: int, defender_moves: int, number: int) -> int:
    return ((attackers * 4 + defenders) * 2 + defender_moves) << 32 | number


@helper
def stored_plies(entries: int, entry_count: int, position: Record, attacker: int) -> int:
    """Plies to the attacker's win, or 0, from sorted words of key * 256 + plies at an address."""
    if position.side == attacker and would_finish(position, attacker ^ 1, threats(position, attacker)):
        return 1
    number = index_of(position, attacker)[0]
    key = entry_key(position.count[attacker], position.count[attacker ^ 1], position.side ^ attacker, number)
    low, high = 0, entry_count
    while low < high:
        middle = (low + high) >> 1
        entry: int = load_word(entries + 8 * middle)
        if entry >> 8 == key:
            return entry & 255
        low, high = (middle + 1, high) if entry >> 8 < key else (low, middle)
    return 0


@inlined
def is_small_ending(search: Record, position: Record) -> bool:
    """A level that does not know the endings is given none."""
    return bool(position.count[0] + position.count[1] <= _MAX_BALLS and search.ending_count)


@helper
def ending_score(search: Record, position: Record, ply: int) -> int:
    """The exact score of a small ending, or `UNKNOWN`."""
    for attacker in (int64(position.side), position.side ^ 1):
        plies = stored_plies(search.endings, search.ending_count, position, attacker)
        if plies and position.quiet + plies > search.draw_plies:
            return UNKNOWN
        if plies:
            return WIN - ply - plies if attacker == position.side else ply + plies - WIN
    return 0
