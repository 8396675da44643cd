"""Trying the likeliest moves first, which is what lets alpha-beta skip the rest."""

from numba import int64

from parlour.native.jit import Record, helper, inlined
from parlour.trap.engine.kernel.movegen import list_moves
from parlour.trap.engine.kernel.moves import move_in, origin_of, target_of, with_rank
from parlour.trap.engine.kernel.packing import PASS
from parlour.trap.engine.kernel.position import gain

CAPTURE_RANK = 30000
KILLER_RANK = 29000
"""For the quiet move that last refuted a sibling. The two histories together stay below it."""
_HISTORY_LIMIT = 8192
_LEAST_BONUS, _BONUS_GROWTH, _MOST_BONUS = 40, 24, 1500


@helper
def rank_moves(search: Record, frame: Record, threatened: int, their_target: int, tried: int) -> int:
    """List the moves but `tried`, each under its rank, and return their number."""
    position = frame.position
    side = position.side
    count = 0
    for index in range(list_moves(frame)):
        move = move_in(frame.moves[index])
        target = target_of(move)
        rank = (
            search.history[side, threatened, origin_of(move), target]
            + search.answers[side, their_target, target]
        )
        if move == frame.killer:
            rank = KILLER_RANK
        taken = gain(position, side, target)
        if taken and move != PASS:
            rank = CAPTURE_RANK + taken
        frame.moves[count & 255] = with_rank(move, rank)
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
    """The nearer its limit a value is, the less it grows, so that old results fade."""
    return value + bonus - value * abs(bonus) // _HISTORY_LIMIT


@helper
def _credit(search: Record, side: int, threatened: int, their_target: int, move: int, bonus: int) -> None:
    """Remember that a quiet move did well or, with a negative bonus, badly."""
    origin, target = origin_of(move), target_of(move)
    history, answers = search.history, search.answers
    history[side, threatened, origin, target] = _nudged(history[side, threatened, origin, target], bonus)
    answers[side, their_target, target] = _nudged(answers[side, their_target, target], bonus)


@inlined
def learn_from_cutoff(
    search: Record, frame: Record, threatened: int, their_target: int, move: int, index: int, depth: int
) -> None:
    """A quiet move has refuted the opponent's: try it sooner from now on, and those before it later."""
    side = int64(frame.position.side)
    bonus = min(_LEAST_BONUS + _BONUS_GROWTH * depth * depth, _MOST_BONUS)  # a deep result is worth more
    frame.killer = move
    _credit(search, side, threatened, their_target, move, bonus)
    for earlier in range(index):
        _credit(search, side, threatened, their_target, move_in(frame.moves[earlier]), -bonus // 2)
