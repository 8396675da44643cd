"""The best thing that a side did in a game."""

from collections.abc import Callable
from typing import NamedTuple

from parlour.core.text import N_, Message
from parlour.trap.board import Board
from parlour.trap.moves import PASS
from parlour.trap.study.ideas import Idea, idea_of

_PRAISE = {
    "win": N_("This move won the game."),
    "take": N_("This move took {count} balls at once."),
    "escape": N_("This move met a threat, and left nothing to take."),
    "fork": N_("This move made two threats at once."),
    "threat": N_("This move got ready to take a ball."),
}


class Highlight(NamedTuple):
    ply: int
    idea: Idea

    @property
    def praise(self) -> Message:
        if self.idea.kind == "take" and len(self.idea.squares) == 1:
            return Message(N_("This move took a ball."))
        return Message(_PRAISE[self.idea.kind], count=len(self.idea.squares))


def highlight(
    board: Board, side: int, is_sound: Callable[[int], bool] = lambda _ply: True
) -> Highlight | None:
    """`is_sound` is asked about a ply. A move never counts if it did nothing, or lost more than it took."""
    found, positions = [], board.positions
    for ply, move in enumerate(board.move_stack):
        before, later = positions[ply], positions[min(ply + 2, len(positions) - 1)]
        if before.turn != side or move == PASS or not is_sound(ply):
            continue
        idea = idea_of(before, move, board.rules)
        lost, taken = (before.ball_count(each) - later.ball_count(each) for each in (side, 1 - side))
        if lost <= taken and idea.kind != "quiet":
            found.append(Highlight(ply, idea))
    # The more balls it took, the better, whether or not it won.
    return max(
        found,
        key=lambda each: (len(each.idea.squares) * (each.idea.kind in ("take", "win")), each.idea.weight),
        default=None,
    )
