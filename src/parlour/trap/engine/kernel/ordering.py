"""Move ordering: captures by gain, then the killer move, then the history and countermove heuristics."""

from numba import int64

from parlour.native.jit import Record, helper, inlined
from parlour.trap.engine.kernel.attacks import OWN_PLANE
from parlour.trap.engine.kernel.blocks import BLOCK, block_max, block_replace
from parlour.trap.engine.kernel.movegen import list_moves
from parlour.trap.engine.kernel.moves import move_of, origin_of, target_of, with_priority
from parlour.trap.engine.kernel.position import gain

CAPTURE_PRIORITY = 30000
KILLER_PRIORITY = 29000
"""For the quiet move that last caused a cutoff at this ply. The two histories together stay below it."""
_HISTORY_LIMIT = 8192
_MIN_BONUS, _BONUS_GROWTH, _MAX_BONUS = 40, 24, 1500


@helper
def score_moves(search: Record, frame: Record, captures: int, their_target: int, tried: int) -> int:
    """List the moves but `tried`, with priorities, and count them. `captures` is from `update_attacks`."""
    threatened, can_capture = int64(captures > OWN_PLANE), captures & OWN_PLANE
    position = frame.position
    side = position.side
    count = 0
    for index in range(list_moves(frame)):
        move = move_of(frame.moves[index])
        target = target_of(move)
        priority = (
            search.history[side, threatened, origin_of(move), target]
            + search.countermoves[side, their_target, target]
        )
        if move == frame.killer:
            priority = KILLER_PRIORITY
        taken = gain(position, side, target) if can_capture else 0
        if taken:
            priority = CAPTURE_PRIORITY + taken
        frame.moves[count & 255] = with_priority(move, priority)
        count += move != tried
    return count


@inlined
def pick(frame: Record, start: int, count: int) -> int:
    """One step of a selection sort: bring the best move to `start`, and return it with its priority."""
    moves, first = int64(frame.moves.ctypes.data), int64(frame.moves[start])
    best: int = first
    for index in range(start, count, BLOCK):
        best = max(best, block_max(moves + 4 * index, count - index))
    for index in range(start, count, BLOCK):
        block_replace(moves + 4 * index, best, first)
    frame.moves[start] = best
    return best


@inlined
def _with_gravity(value: int, bonus: int) -> int:
    """History gravity: the nearer its limit a value is, the less it grows, so that old results fade."""
    return value + bonus - value * abs(bonus) // _HISTORY_LIMIT


@helper
def _add_bonus(search: Record, side: int, threatened: int, their_target: int, move: int, bonus: int) -> None:
    origin, target = origin_of(move), target_of(move)
    history, countermoves = search.history, search.countermoves
    history[side, threatened, origin, target] = _with_gravity(
        history[side, threatened, origin, target], bonus
    )
    countermoves[side, their_target, target] = _with_gravity(countermoves[side, their_target, target], bonus)


@inlined
def update_history(
    search: Record, frame: Record, threatened: int, their_target: int, move: int, index: int, depth: int
) -> None:
    """After a quiet move's beta cutoff: a bonus for it, and a malus for the moves tried before it."""
    side = int64(frame.position.side)
    bonus = min(_MIN_BONUS + _BONUS_GROWTH * depth * depth, _MAX_BONUS)  # a deep result is worth more
    frame.killer = move
    _add_bonus(search, side, threatened, their_target, move, bonus)
    for earlier in range(index):
        _add_bonus(search, side, threatened, their_target, move_of(frame.moves[earlier]), -bonus // 2)
