"""What happens along a line of moves."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

from parlour.trap import describe
from parlour.trap.moves import Move
from parlour.trap.position import Position


def positions_along(position: Position, line: Sequence[Move]) -> list[Position]:
    """The first is where it starts."""
    return list(accumulate(line, Position.play, initial=position))


def balls_won(position: Position, line: Sequence[Move]) -> int:
    """By how much the side to move's lead grows along a line."""
    side, end = position.turn, positions_along(position, line)[-1]
    taken, lost = (position.ball_count(each) - end.ball_count(each) for each in (1 - side, side))
    return taken - lost


@lru_cache(maxsize=4)
def _capture_squares(position: Position) -> frozenset[int]:
    """Cached, since it is asked for each move."""
    return frozenset(each.to_square for each in describe.capturing_moves(position))


def is_double_threat(position: Position, move: Move) -> bool:
    """Whether a move makes new threats to land on two different squares."""
    before = _capture_squares(position)
    return len({each.to_square for each in describe.threats(position.play(move))} - before) > 1
