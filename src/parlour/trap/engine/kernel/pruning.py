"""The conditions and margins for pruning and reductions."""

import numpy as np

from parlour.native.jit import Record, inlined
from parlour.trap.engine.kernel import transposition as tt
from parlour.trap.engine.kernel.movegen import threats
from parlour.trap.engine.kernel.moves import priority_of
from parlour.trap.engine.kernel.packing import MAX_MOVES, MAX_PLY

_DRAW_MARGIN_PLIES = 10
_FUTILITY_DEPTH, _FUTILITY_MARGIN = 5, 45
IIR_DEPTH = 4
"""Internal iterative reduction: from this depth, a node with no TT move is searched a ply less deeply."""
_LMP_DEPTH, _LMP_BASE, _LMP_GROWTH = 4, 6, 4
_LMR_DEPTH, _LMR_MOVE_COUNT = 2, 2
_HISTORY_PER_PLY = 6000

# Growing with both logarithms, as in most chess engines: late moves of deep searches lose the most.
_REDUCTION_BASE, _REDUCTION_DIVISOR = 0.6, 2.2
_LOGARITHMS = np.outer(np.log(np.arange(1, MAX_PLY + 1)), np.log(np.arange(1, MAX_MOVES + 1)))
_REDUCTIONS = (_REDUCTION_BASE + _LOGARITHMS / _REDUCTION_DIVISOR).astype(np.int8)


@inlined
def is_tt_cutoff(search: Record, position: Record, entry: int, ply: int, depth: int, beta: int) -> bool:
    """Whether the entry is deep enough, and its bound lies on the side that decides."""
    # Near the draw by quiet plies, the score may come from a path that had more time left.
    if not entry or tt.entry_depth(entry) < depth or position.quiet + _DRAW_MARGIN_PLIES >= search.draw_plies:
        return False
    needed = tt.LOWER_BOUND if tt.entry_score(entry, ply) >= beta else tt.UPPER_BOUND
    return bool(tt.entry_bound(entry) & needed)


@inlined
def is_futile(static_eval: int, depth: int, beta: int) -> bool:
    """With few plies to go and nothing threatened, a lead this large is not going to be lost."""
    return depth <= _FUTILITY_DEPTH and static_eval - _FUTILITY_MARGIN * depth >= beta


@inlined
def is_late_move(depth: int, move_count: int) -> bool:
    """Near the leaves, a quiet move that is this far down the order hardly ever turns out best."""
    return depth <= _LMP_DEPTH and move_count >= _LMP_BASE + _LMP_GROWTH * depth * depth


@inlined
def late_move_reduction(
    after: Record, scored: int, depth: int, move_count: int, is_pv: bool, threatened: int
) -> int:
    """By how many plies to shorten the first search of a quiet move, given the position after it."""
    if depth < _LMR_DEPTH or move_count < _LMR_MOVE_COUNT:
        return 0
    # Less at PV nodes, and for a move with a good history.
    plies: int = _REDUCTIONS[depth - 1, move_count] - is_pv - priority_of(scored) // _HISTORY_PER_PLY
    # A move that threatens something forces the reply, and deserves a closer look.
    plies -= not threatened and threats(after, after.side ^ 1) != 0
    return max(0, min(plies, depth - 1))
