"""What a move does that a child can see, checked on the board."""

from typing import Literal, NamedTuple, TypeAlias, get_args

from parlour.trap import describe
from parlour.trap.moves import Move
from parlour.trap.position import Position
from parlour.trap.rules import Rules
from parlour.trap.study.lines import is_double_threat

Kind: TypeAlias = Literal["quiet", "threat", "fork", "escape", "take", "win"]
"""From the least telling to the most."""


class Idea(NamedTuple):
    kind: Kind
    squares: list[int]
    """Where the balls that it is about stand before the move: those taken, saved or threatened."""

    @property
    def weight(self) -> tuple[int, int]:
        return get_args(Kind).index(self.kind), len(self.squares)


def idea_of(position: Position, move: Move, rules: Rules) -> Idea:
    after = position.play(move)
    if taken := position.capture(move).squares():
        return Idea("take" if rules.winner(after) is None else "win", taken)
    if (at_risk := describe.squares_at_risk(position)) and not describe.capturing_moves(after):
        return Idea("escape", at_risk)
    if new := sorted({*describe.squares_at_risk(after)} - describe.squares_in_reach(position)):
        return Idea("fork" if is_double_threat(position, move) else "threat", new)
    return Idea("quiet", [])
