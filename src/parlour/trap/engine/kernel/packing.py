"""Squares, moves and scores as the search encodes them. Nothing here needs NumPy."""

import functools
from collections.abc import Sequence

from parlour.trap.moves import MOVES, Move
from parlour.trap.position import BALL_BITS, Position

# A square is rank * 16 + file, and a move is origin * 256 + target.
SQUARE_LIMIT = 144
PASS = 0
NO_MOVE = 0xFFFF
FILES = 9
"""Lines 0 to 8 are the ranks, and the files start here."""

_FEWEST_TO_CATCH = 2
_PATIENCE = 60

NANOSECONDS = 10**9
MAX_PLY = 96
MAX_MOVES = 160
PAST_PLIES = 128
WIN = 30000
DECIDED = WIN - 500
"""Scores beyond this are forced wins, at `WIN` less the number of plies."""
STALE_PENALTY = 60
"""What a stale move at the root costs: more than any taste or misjudgement, and less than a ball."""


def trade_aversion_bonus(trade_aversion: int, balls: int, quiet_plies: int) -> int:
    """What a side adds to its score for keeping its balls. Once its patience is over, it would trade one."""
    waited = min(quiet_plies, 100)
    return trade_aversion * (balls - _FEWEST_TO_CATCH) - trade_aversion * waited * waited // _PATIENCE**2


def pack_square(square: int) -> int:
    return square // 9 * 16 + square % 9


def pack_move(move: Move) -> int:
    return pack_square(move.from_square) << 8 | pack_square(move.to_square)


def unpack_move(move: int) -> Move:
    return MOVES[(move >> 12) * 9 + (move >> 8 & 15)][(move >> 4 & 15) * 9 + (move & 15)]


@functools.lru_cache(PAST_PLIES)  # a game's past is packed again for every move
def pack_position(position: Position) -> tuple[int, ...]:
    """Each side's nine squares, padded with -1, then the turn and the quiet plies."""
    light, dark = ([*map(pack_square, position.balls(side)), *[-1] * 9][:9] for side in (0, 1))
    return *light, *dark, position.turn, position.quiet_plies


def unpack_position(packed: Sequence[int]) -> Position:
    light, dark = (
        sum(
            BALL_BITS[(square >> 4) * 9 + (square & 15)]
            for square in packed[start : start + 9]
            if square >= 0
        )
        for start in (0, 9)
    )
    return Position(light, dark, packed[18], packed[19], 1)
