"""A good move, with a reason that can be told before the move is."""

from parlour.core.text import N_, InputError, Message
from parlour.trap import describe
from parlour.trap.board import Board
from parlour.trap.engine import Limit
from parlour.trap.engine.shared import engine_at
from parlour.trap.moves import Move
from parlour.trap.study.ideas import Idea, idea_of

_SECONDS, _MAX_NODES = 0.5, 600_000
_LINES = 4
_MARGIN = 30
"""A move with a plainer idea is preferred to the best, if it scores at most this much less."""
_WHY = {
    "win": N_("You can win right now. Look at the marked balls."),
    "take": N_("You can take something. Look at what is marked."),
    "escape": N_("What is marked is in danger. Make it safe."),
    "fork": N_("You can make two threats at once. Look at what is marked."),
    "threat": N_("You can get ready to take what is marked."),
}


def why(board: Board, idea: Idea) -> Message:
    if idea.kind != "quiet":
        return Message(_WHY[idea.kind])
    if describe.capturing_moves(board.position):
        return Message(N_("You could take now, but there is something better."))
    if describe.threats(board.position):
        return Message(N_("You are under attack. Look for the best defence."))
    return Message(N_("Nothing can be taken yet. Bring a ball to a better place."))


def advice(board: Board, share: float = 1.0) -> Move:
    if board.is_game_over():
        raise InputError(N_("The game is over."))
    limit = Limit(time=_SECONDS * share, nodes=_MAX_NODES)
    lines = engine_at().analyse(board, limit, multipv=_LINES, to_play=True)
    least = lines[0].score - (0 if lines[0].mate else _MARGIN)
    good = [line.moves[0] for line in lines if line.score >= least]
    return max(good, key=lambda move: idea_of(board.position, move, board.rules).weight)
