"""Judging a move that is not a puzzle's own, so that every move that is as good is accepted."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from parlour.trap.board import Board
from parlour.trap.engine import Line
from parlour.trap.engine.kernel.packing import DECIDED
from parlour.trap.moves import Move
from parlour.trap.study.lines import balls_won
from parlour.trap.study.review import assess_board, winning_chances

TOLERANCE = 25
"""Half of what a puzzle's best move is ahead of the next."""
_NODES = 150_000
_BALL = 100
_PLIES_COUNTED = 5
_RECOVERED = 2 / 3

Verdict: TypeAlias = Literal["good", "slower", "worse"]


class Answer(NamedTuple):
    verdict: Verdict
    """`slower` still wins by force."""
    reply: Move | None


def _after(board: Board, moves: Sequence[Move]) -> Line:
    """Some moves and best play from there, scored for the side that starts."""
    board = board.copy()
    for move in moves:
        board.push(move)
    rest = assess_board(board, _NODES)
    score = -rest.score if len(moves) % 2 else rest.score
    delay = len(moves) * ((score > DECIDED) - (score < -DECIDED))
    return Line((*moves, *rest.moves), score - delay, rest.depth, rest.nodes)


def _wins_as_much(board: Board, tried: Line, wanted: Line) -> bool:
    """A player who takes as many balls, and keeps them, is right, though the position be a little worse."""
    at_once, later = (
        balls_won(board.position, tried.moves[:plies]) - balls_won(board.position, wanted.moves[:plies])
        for plies in (1, _PLIES_COUNTED)
    )
    return (
        bool(board.captures(tried.moves[0]))
        and min(at_once, later) >= 0
        and tried.score > wanted.score - _BALL
    )


def judge(board: Board, move: Move, solution: Sequence[Move], slip: Move | None = None) -> Answer:
    """With `slip`, the task is only to do clearly better than that move."""
    tried, wanted = _after(board, [move]), _after(board, solution)
    is_good = tried.score >= wanted.score - (0 if wanted.mate else TOLERANCE)
    is_good |= len(solution) == 1 and not wanted.mate and _wins_as_much(board, tried, wanted)
    if slip:
        worst, best, found = map(winning_chances, (_after(board, [slip]), wanted, tried))
        is_good = move != slip and (is_good or found >= worst + _RECOVERED * (best - worst))
    verdict: Verdict = "good" if is_good else "slower" if (tried.mate or 0) > 0 else "worse"
    return Answer(verdict, tried.moves[1] if tried.moves[1:] else None)
