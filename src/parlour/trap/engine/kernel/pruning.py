"""The conditions and margins for pruning and reductions."""

import numpy as np

from parlour.native.jit import Record, inlined
from parlour.trap.engine.kernel import transposition as tt
from parlour.trap.engine.kernel.movegen import most_taken, threats
from parlour.trap.engine.kernel.moves import priority_of
from parlour.trap.engine.kernel.packing import DECIDED, MAX_MOVES, MAX_PLY

_DRAW_MARGIN_PLIES = 10
_FUTILITY_DEPTH, _FUTILITY_MARGIN = 5, 45
IIR_DEPTH = 4
"""Internal iterative reduction: from this depth, a node with no TT move is searched a ply less deeply."""
_LMP_DEPTH, _LMP_BASE, _LMP_GROWTH = 4, 6, 4
_IGNORED_THREAT_DEPTH, _IGNORED_THREAT_PLIES = 2, 2
_LMR_DEPTH, _LMR_MOVE_COUNT = 2, 2
_HISTORY_PER_PLY = 8000

# Growing with both logarithms, as in most chess engines: late moves of deep searches lose the most.
_REDUCTION_BASE, _REDUCTION_DIVISOR = 1.3, 2.2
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
def may_be_futile(depth: int, beta: int) -> bool:
    """Near a forced win, the evaluation says little."""
    return depth <= _FUTILITY_DEPTH and abs(beta) < DECIDED


@inlined
def is_futile(static_eval: int, depth: int, beta: int) -> bool:
    """With few plies to go and nothing threatened, a lead this large is not going to be lost."""
    return static_eval - _FUTILITY_MARGIN * depth >= beta


@inlined
def is_late_move(depth: int, move_count: int) -> bool:
    """Near the leaves, a quiet move that is this far down the order hardly ever turns out best."""
    return depth <= _LMP_DEPTH and move_count >= _LMP_BASE + _LMP_GROWTH * depth * depth


@inlined
def ignores_threat(after: Record) -> bool:
    """Whether a quiet move leaves more to be taken than it threatens in return."""
    return most_taken(threats(after, after.side)) > most_taken(threats(after, after.side ^ 1))


@inlined
def skips_ignored_threats(depth: int) -> bool:
    """Further from the leaves, such a move is only reduced: it may be a sacrifice."""
    return depth <= _IGNORED_THREAT_DEPTH


@inlined
def late_move_reduction(scored: int, depth: int, move_count: int, is_pv: bool, is_hopeless: bool) -> int:
    """By how many plies to shorten the first search of a quiet move."""
    if depth < _LMR_DEPTH or move_count < _LMR_MOVE_COUNT:
        return 0
    # Less at PV nodes, and for a move with a good history.
    plies: int = _REDUCTIONS[depth - 1, move_count] - is_pv - priority_of(scored) // _HISTORY_PER_PLY
    return max(0, min(plies + _IGNORED_THREAT_PLIES * is_hopeless, depth - 1))
