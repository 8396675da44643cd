"""What a lesson can ask for, judged by the rules alone, so that no lesson waits for the engine."""

from typing import Literal, NamedTuple, TypeAlias

from parlour.trap import describe
from parlour.trap.moves import Move
from parlour.trap.position import Position
from parlour.trap.rules import PRINTED_RULES

Goal: TypeAlias = Literal["take", "escape", "fork", "finish"]


class Verdicts(NamedTuple):
    right: list[Move]
    replies: dict[Move, Move]
    """By wrong move, an answer that shows why it is wrong, where one does."""


def _taken(position: Position, move: Move) -> int:
    return len(position.capture(move).squares())


def _greediest(position: Position) -> Move | None:
    return max(describe.capturing_moves(position), key=lambda move: _taken(position, move), default=None)


def _defence(position: Position, must_win: bool) -> Move | None:
    """A move after which the other side cannot come out ahead, or cannot win, on its next turn."""
    for reply in sorted(PRINTED_RULES.legal_moves(position), key=lambda move: -_taken(position, move)):
        after = position.play(reply)
        if (follow := _greediest(after)) is None or PRINTED_RULES.winner(after) is not None:
            return reply
        has_won = PRINTED_RULES.winner(after.play(follow)) is not None
        if not has_won and (must_win or _taken(after, follow) <= _taken(position, reply)):
            return reply
    return None


def verdicts(position: Position, goal: Goal) -> Verdicts:
    after = {move: position.play(move) for move in PRINTED_RULES.legal_moves(position)}
    if goal == "take":
        most = max(_taken(position, move) for move in after)
        return Verdicts([move for move in after if _taken(position, move) == most], {})
    found = {
        move: _greediest(each) if goal == "escape" else _defence(each, must_win=goal == "finish")
        for move, each in after.items()
    }
    return Verdicts(
        [move for move, reply in found.items() if reply is None],
        {move: reply for move, reply in found.items() if reply is not None},
    )
