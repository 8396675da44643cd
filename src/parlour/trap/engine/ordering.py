"""Trying the likeliest moves first, which is what lets alpha-beta skip the rest."""

from parlour.native.jit import Record, helper, inlined
from parlour.trap.engine.layout import PASS
from parlour.trap.engine.movegen import list_moves
from parlour.trap.engine.position import gain

CAPTURE_RANK = 30000
KILLER_RANK = 29000
_HISTORY_LIMIT = 8192


@helper
def rank_moves(search: Record, frame: Record, threatened: int, their_target: int, tried: int) -> int:
    """List the moves but `tried`, each under its rank, and return their number."""
    position = frame.position
    side = position.side
    count = 0
    for index in range(list_moves(frame)):
        move = frame.moves[index] & 0xFFFF
        target = move & 255
        rank = (
            search.history[side, threatened, move >> 8, target] + search.answers[side, their_target, target]
        )
        if move == frame.killer:
            rank = KILLER_RANK
        taken = gain(position, side, target)
        if taken and move != PASS:
            rank = CAPTURE_RANK + taken
        frame.moves[count & 255] = rank << 16 | move
        count += move != tried
    return count


@inlined
def pick(frame: Record, start: int, count: int) -> int:
    """Bring the best move from `start` on to `start`, and return it with its rank."""
    # Two plain passes run on the vector unit, where one that tracked the place would not.
    moves, first = frame.moves[start:count], frame.moves[start]
    best: int = first
    for index in range(len(moves)):
        best = max(best, moves[index])
    for index in range(len(moves)):
        moves[index] = first if moves[index] == best else moves[index]
    moves[0] = best
    return best


@inlined
def _nudged(value: int, bonus: int) -> int:
    return value + bonus - value * abs(bonus) // _HISTORY_LIMIT


@helper
def credit(search: Record, side: int, threatened: int, their_target: int, move: int, bonus: int) -> None:
    """Remember that a quiet move did well or, with a negative bonus, badly."""
    origin, target = move >> 8 & 255, move & 255
    history, answers = search.history, search.answers
    history[side, threatened, origin, target] = _nudged(history[side, threatened, origin, target], bonus)
    answers[side, their_target, target] = _nudged(answers[side, their_target, target], bonus)
