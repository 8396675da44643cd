"""When search may skip work, or do it less deeply. Each is a guess, and has its reason here."""

import numpy as np

from parlour.native.jit import Array, Record, inlined
from parlour.trap.engine.kernel import transposition as table
from parlour.trap.engine.kernel.movegen import threats
from parlour.trap.engine.kernel.moves import rank_in
from parlour.trap.engine.kernel.packing import MAX_MOVES, MAX_PLY, PASS

_PLIES_TO_SPARE = 10
_FUTILITY_DEPTH, _FUTILITY_MARGIN = 5, 45
_NULL_MOVE_DEPTH, _NULL_MOVE_REDUCTION, _DEPTH_A_FURTHER_PLY = 2, 3, 4
_BALLS_TO_PASS = 3
UNGUIDED_DEPTH = 4
"""From here on, a node with no remembered move is searched a ply less deeply."""
_LATE_DEPTH, _LATE_LEAST_MOVES, _LATE_GROWTH = 4, 6, 4
_REDUCED_DEPTH, _UNREDUCED_MOVES = 2, 2
_HISTORY_A_PLY = 6000

# Growing with both logarithms, as in most chess engines: late moves of deep searches lose the most.
_REDUCTION_BASE, _REDUCTION_DIVISOR = 0.6, 2.2
_LOGARITHMS = np.outer(np.log(np.arange(1, MAX_PLY + 1)), np.log(np.arange(1, MAX_MOVES + 1)))
_REDUCTIONS = (_REDUCTION_BASE + _LOGARITHMS / _REDUCTION_DIVISOR).astype(np.int8)


@inlined
def is_settled_by(search: Record, position: Record, entry: int, ply: int, depth: int, beta: int) -> bool:
    """Whether a remembered search was deep enough, and its bound lies on the side that decides."""
    # Near the draw by quiet plies, the score may come from a path that had more time left.
    if not entry or table.entry_depth(entry) < depth or position.quiet + _PLIES_TO_SPARE >= search.draw_plies:
        return False
    needed = table.AT_LEAST if table.entry_score(entry, ply) >= beta else table.AT_MOST
    return bool(table.entry_bound(entry) & needed)


@inlined
def is_far_ahead(standing: int, depth: int, beta: int) -> bool:
    """With few plies to go and nothing threatened, a lead this large is not going to be lost."""
    return depth <= _FUTILITY_DEPTH and standing - _FUTILITY_MARGIN * depth >= beta


@inlined
def may_try_passing(frames: Array, ply: int, standing: int, depth: int, beta: int) -> bool:
    """With two balls, having to move can be the trouble. Two passes in a row would prove nothing."""
    position = frames[ply].position
    return bool(
        depth >= _NULL_MOVE_DEPTH
        and standing >= beta
        and position.count[position.side] >= _BALLS_TO_PASS
        and frames[ply - 1].played != PASS
    )


@inlined
def depth_after_passing(depth: int) -> int:
    return depth - _NULL_MOVE_REDUCTION - depth // _DEPTH_A_FURTHER_PLY


@inlined
def has_tried_enough(depth: int, tried: int) -> bool:
    """Near the leaves, a quiet move that is this far down the order hardly ever turns out best."""
    return depth <= _LATE_DEPTH and tried >= _LATE_LEAST_MOVES + _LATE_GROWTH * depth * depth


@inlined
def reduction_of(
    after: Record, ranked: int, depth: int, tried: int, is_principal: bool, threatened: int
) -> int:
    """By how many plies to shorten the first look at a quiet move, given the position after it."""
    if depth < _REDUCED_DEPTH or tried < _UNREDUCED_MOVES:
        return 0
    # Less on the line that will be played, and for a move that has often done well.
    plies: int = _REDUCTIONS[depth - 1, tried] - is_principal - rank_in(ranked) // _HISTORY_A_PLY
    # A move that threatens something forces the reply, and deserves a closer look.
    plies -= not threatened and threats(after, after.side ^ 1) != 0
    return max(0, min(plies, depth - 1))
