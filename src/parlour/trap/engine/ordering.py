"""Trying the likeliest moves first, which is what lets alpha-beta skip the rest."""

from numba import int64

from parlour.native.jit import Record, helper, inlined
from parlour.trap.engine.moves import (
    CAPTURE_RANK,
    KILLER_RANK,
    move_in,
    origin_of,
    rank_in,
    target_of,
    with_rank,
)
from parlour.trap.engine.packing import HANGING, PASS, RANK_STEP
from parlour.trap.engine.policy import score_moves

_HISTORY_LIMIT = 8192
_HISTORY_SHARE = 3
"""Sixteenths of a move's history that are added to its learned score."""
_LEAST_BONUS, _BONUS_GROWTH, _MOST_BONUS = 40, 24, 1500


@helper
def rank_moves(search: Record, frame: Record, threatened: int, their_target: int, tried: int) -> int:
    """List the moves but `tried`, each under its rank, and return their number."""
    side = frame.position.side
    slides = score_moves(search.network, frame)
    if slides == 0:
        frame.moves[0] = PASS
        return 1
    count = 0
    for index in range(slides):
        move, rank = move_in(frame.moves[index]), rank_in(frame.moves[index])
        target = target_of(move)
        lately = (
            search.history[side, threatened, origin_of(move), target]
            + search.answers[side, their_target, target]
        )
        if rank < CAPTURE_RANK:
            is_killer = move == frame.killer and not rank & HANGING
            rank = KILLER_RANK if is_killer else rank + (lately * _HISTORY_SHARE >> 4) * RANK_STEP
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
