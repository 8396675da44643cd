"""What a puzzle is about, read from its solution by the rules alone."""

from collections.abc import Sequence
from typing import Literal, TypeAlias, get_args

from parlour.trap.moves import SIZE, Move
from parlour.trap.position import DARK, LIGHT, Position
from parlour.trap.rules import PRINTED_RULES
from parlour.trap.study.lines import balls_won, is_double_threat, positions_along

Theme: TypeAlias = Literal[
    "trap", "enter", "defend", "double", "finish", "sweep", "chase", "sacrifice", "bait", "ending"
]
THEMES: tuple[Theme, ...] = get_args(Theme)
_ENDING_BALLS = 5
_SWEPT_BALLS = 3


def is_ending(position: Position) -> bool:
    return position.ball_count(LIGHT) + position.ball_count(DARK) <= _ENDING_BALLS


def _is_sweep(position: Position, move: Move) -> bool:
    back_rank = SIZE - 1 if position.turn == LIGHT else 0
    return sum(square // SIZE == back_rank for square in position.capture(move).squares()) >= _SWEPT_BALLS


def theme_of(start: Position, moves: Sequence[Move]) -> Theme:
    """`moves` are the solver's and the replies, and end with the solver's."""
    *positions, end = positions_along(start, moves)
    own, has_won = range(0, len(moves), 2), PRINTED_RULES.winner(end) is not None
    taken = [position.capture(move) for position, move in zip(positions, moves, strict=True)]
    if has_won and len(moves) > 1 and is_ending(start):
        return "ending"
    if any(_is_sweep(positions[ply], moves[ply]) for ply in own):
        return "sweep"
    # The reply is drawn to a square beside a gap, and the next move steps into it.
    if any(moves[ply - 1].to_square in taken[ply].entered for ply in own[1:]):
        return "bait"
    if any(balls_won(start, moves[:ply]) < 0 for ply in own):
        return "sacrifice"
    if has_won:
        return "finish"
    if any(taken[0]):
        return "enter" if taken[0].entered else "trap"
    if len(moves) == 1:
        return "defend"
    return "double" if any(is_double_threat(positions[ply], moves[ply]) for ply in own[:-1]) else "chase"
