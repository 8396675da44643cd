"""What each level likes in a move, among those that seem about equally good. More is better."""

from collections.abc import Callable
from typing import TypeAlias

from parlour.trap import describe
from parlour.trap.moves import SIZE, Move
from parlour.trap.position import LIGHT, Position

Style: TypeAlias = Callable[[Position, Move], int]

_CENTRE = 40


def _distance(one: int, other: int) -> int:
    return abs(one // SIZE - other // SIZE) + abs(one % SIZE - other % SIZE)


def no_preference(_position: Position, _move: Move) -> int:
    return 0


def approach(position: Position, move: Move) -> int:
    """Comes close to the other side's balls, and stops just short of touching."""
    return -abs(min(_distance(move.to_square, ball) for ball in position.balls(1 - position.turn)) - 2)


def long_slides(_position: Position, move: Move) -> int:
    return _distance(*move)


def sideways(_position: Position, move: Move) -> int:
    return move.from_square // SIZE == move.to_square // SIZE


def short_slides(_position: Position, move: Move) -> int:
    return -_distance(*move)


def stay_together(position: Position, move: Move) -> int:
    others = [ball for ball in position.balls(position.turn) if ball != move.from_square]
    return -sum(sorted(_distance(move.to_square, ball) for ball in others)[:3])


def advance(position: Position, move: Move) -> int:
    return (move.to_square // SIZE - move.from_square // SIZE) * (1 if position.turn == LIGHT else -1)


def keep_to_edge(_position: Position, move: Move) -> int:
    return max(abs(place - SIZE // 2) for place in divmod(move.to_square, SIZE))


def threaten(position: Position, move: Move) -> int:
    return len({threat.to_square for threat in describe.threats(position.play(move))})


def take_centre(_position: Position, move: Move) -> int:
    return -_distance(move.to_square, _CENTRE)
