"""Principal variation search (PVS) to one depth. `frames[ply]` holds the position at each ply."""

from numba import int64

from parlour.native.bits import call, load_word, store_word
from parlour.native.jit import Array, Record, helper, inlined
from parlour.trap.engine.kernel import pruning
from parlour.trap.engine.kernel import transposition as tt
from parlour.trap.engine.kernel.attacks import OWN_PLANE, update_attacks
from parlour.trap.engine.kernel.blindness import overlooks
from parlour.trap.engine.kernel.endings import UNKNOWN, ending_score, is_small_ending
from parlour.trap.engine.kernel.evaluation import evaluate, trade_aversion_score
from parlour.trap.engine.kernel.layout import TRADE_AVERSION_KEYS
from parlour.trap.engine.kernel.lead import is_counted_out, lead_sign, leaders_win, table_key
from parlour.trap.engine.kernel.movegen import is_slide
from parlour.trap.engine.kernel.moves import move_of, priority_of, target_of, with_priority
from parlour.trap.engine.kernel.ordering import (
    CAPTURE_PRIORITY,
    KILLER_PRIORITY,
    pick,
    score_moves,
    update_history,
)
from parlour.trap.engine.kernel.packing import (
    DECIDED,
    MAX_MOVES,
    MAX_PLY,
    NANOSECONDS,
    NO_MOVE,
    STALE_PENALTY,
    WIN,
)
from parlour.trap.engine.kernel.position import gain, has_lost, load, make_move
from parlour.trap.engine.kernel.quiescence import quiesce

_SHORTEST_CYCLE = 4
_NODES_PER_CLOCK_CHECK = 256
_TT_MOVE_INDEX = -1
"""The TT move comes before the generated ones."""


@inlined
def _has_occurred(search: Record, position: Record, ply: int, times: int) -> bool:
    """Whether the position has stood so many times before."""
    here = search.past + ply
    for back in range(_SHORTEST_CYCLE, min(position.quiet, here) + 1, 2):
        if search.path[here - back] == position.key:
            times -= 1
            if not times:
                return True
    return False


@inlined
def _draw_score(search: Record, position: Record, ply: int) -> int:
    """Contempt for the root's side, which moves at the even plies. Its trade aversion counts here as
    everywhere, or it would sooner lose a ball than draw."""
    return int(search.contempt if ply & 1 else -search.contempt) + trade_aversion_score(search, position)


@inlined
def _should_stop(search: Record) -> bool:
    if search.clock and search.nodes >= search.next_clock_check:
        search.next_clock_check = search.nodes + _NODES_PER_CLOCK_CHECK
        call(search.clock, search.clock_kind, int64(search.time.ctypes.data))
        if search.time[0] * NANOSECONDS + search.time[1] >= search.deadline:
            store_word(search.stop_flag, int64(1))
    if search.may_stop and (search.nodes >= search.node_limit or load_word(search.stop_flag)):
        search.stopped = 1
    return bool(search.stopped)


@inlined
def _is_excluded(search: Record, move: int) -> bool:
    """For MultiPV: whether a root move already heads one of the better lines."""
    found = False
    for index in range(search.excluded_count):
        found |= search.excluded[index] == move
    return found


@inlined
def _root_penalty(search: Record, move: int) -> int:
    penalty = 0
    for index in range(search.stale_count):
        penalty += STALE_PENALTY * (search.stale[index] == move)
    return penalty


@inlined
def _update_pv(frames: Array, ply: int, move: int) -> None:
    frame, child = frames[ply], frames[ply + 1]
    frame.pv[0] = move
    for index in range(child.pv_length):
        frame.pv[index + 1] = child.pv[index]
    frame.pv_length = child.pv_length + 1


@helper
def _search(search: Record, frames: Array, ply: int, depth: int, alpha: int, beta: int) -> int:
    frame = frames[ply]
    position = frame.position
    side = int64(position.side)
    is_root, is_pv = ply == 0, beta - alpha > 1
    frame.pv_length = 0

    # Step 1. Terminal node, the rules for a stalled game, and tablebase probe. The root still needs a move.
    if has_lost(position, side):
        return ply - WIN
    search.path[search.past + ply] = position.key
    if not is_root and lead_sign(search, position):
        if is_counted_out(search, position) or _has_occurred(search, position, ply, 2):
            return leaders_win(search, position, ply)
    # For a draw, one repetition is enough: whoever could improve on it would have done so the first time.
    elif not is_root and (position.quiet >= search.draw_plies or _has_occurred(search, position, ply, 1)):
        return _draw_score(search, position, ply)
    if not is_root and is_small_ending(search, position):
        exact = ending_score(search, position, ply)
        if exact != UNKNOWN:
            search.nodes += 1
            return exact

    # Step 2. Quiescence search at the horizon. A level that overlooks captures does not evade them.
    if depth <= 0 or ply >= MAX_PLY:
        return quiesce(search, frames, ply, alpha, beta, int64(search.blindness == 0))
    search.nodes += 1
    if _should_stop(search):
        return 0

    # Step 3. Transposition table (TT) cutoff, except at PV nodes.
    captures = update_attacks(frame)  # first, while the entry is being prefetched
    key = table_key(search, position)
    entry = tt.probe(search, key)
    if not is_pv and pruning.is_tt_cutoff(search, position, entry, ply, depth, beta):
        return tt.entry_score(entry, ply)

    # Step 4. Reverse futility pruning. Under a threat, the evaluation says little.
    threatened = int64(captures > OWN_PLANE)
    if not is_pv and not threatened and pruning.may_be_futile(depth, beta):
        static_eval = evaluate(search, frame, int64(0))
        if pruning.is_futile(static_eval, depth, beta):
            return static_eval
    frames[ply + 1].killer = NO_MOVE

    # Step 5. Internal iterative reduction: with no TT move, the move order is poor.
    tt_move = tt.entry_move(entry)
    if not is_slide(position, tt_move):
        tt_move = NO_MOVE
        depth -= depth >= pruning.IIR_DEPTH and not is_root

    their_target = 0 if is_root else target_of(frames[ply - 1].played)
    best, best_move, bound = -WIN, tt_move, tt.UPPER_BOUND
    move_count = count = 0
    for index in range(_TT_MOVE_INDEX if tt_move != NO_MOVE else 0, MAX_MOVES):
        # Step 6. Staged move generation: the TT move often cuts off before the others are listed.
        if index == 0:
            count = score_moves(search, frame, captures, their_target, tt_move)
        if index == count:
            break
        scored = (
            with_priority(tt_move, CAPTURE_PRIORITY) if index == _TT_MOVE_INDEX else pick(frame, index, count)
        )
        move, is_late_quiet = move_of(scored), priority_of(scored) < KILLER_PRIORITY
        is_capture = captures & OWN_PLANE != 0 and gain(position, side, target_of(move)) > 0
        if is_root and _is_excluded(search, move):
            continue
        has_other_moves = move_count > 0 or index + 1 < count
        if is_capture and has_other_moves and overlooks(search, side, move):
            continue

        # Step 7. Late move pruning, once some move has been found that does not lose by force.
        may_prune = not is_pv and is_late_quiet and best > -DECIDED
        if may_prune and pruning.is_late_move(depth, move_count):
            break

        # Step 8. Make the move. Most moves do nothing about a threat, and near the leaves those are skipped.
        make_move(frames, ply, move)
        after = frames[ply + 1].position
        is_hopeless = is_late_quiet and threatened != 0 and pruning.ignores_threat(after)
        if may_prune and is_hopeless and pruning.skips_ignored_threats(depth):
            continue
        if depth > 1:
            tt.prefetch_entry(search, table_key(search, after))

        # Step 9. Null-window search with late move reductions, and a re-search if that fails high.
        # A root move's penalty shifts the window, so that it must be that much better to count.
        penalty = _root_penalty(search, move) if is_root else 0
        low, high = alpha + penalty, beta + penalty
        score = low + 1
        if move_count:
            reduction = 0
            # A weak level looks so little ahead that each of its own moves needs the whole depth.
            if is_late_quiet and not (is_root and search.counts_balls):
                reduction = pruning.late_move_reduction(scored, depth, move_count, is_pv, is_hopeless)
            score = -_search(search, frames, ply + 1, depth - 1 - reduction, -low - 1, -low)
            if score > low and reduction:
                score = -_search(search, frames, ply + 1, depth - 1, -low - 1, -low)

        # Step 10. Full-window search for the first move, and for one that raises alpha at a PV node.
        if move_count == 0 or (is_pv and score > low):
            score = -_search(search, frames, ply + 1, depth - 1, -high, -low)
        if search.stopped:
            return best
        move_count += not is_hopeless or not move_count  # so that no real defence counts as late
        score -= penalty

        # Step 11. A new best move, and a beta cutoff.
        best = max(best, score)
        if score > alpha:
            alpha, best_move, bound = score, move, tt.EXACT
            if is_pv:
                _update_pv(frames, ply, move)
        if score >= beta:
            bound = tt.LOWER_BOUND
            if not is_capture:
                update_history(search, frame, threatened, their_target, move, index, depth)
            break

    # Step 12. TT store. With moves excluded, the result is not the root's own.
    if not is_root or search.excluded_count == 0:
        tt.store(search, key, best_move, depth, bound, best, ply)
    return best


@helper
def set_root(searches: Array, frames: Array, packed: Array) -> int:
    """Start from the last of some packed positions, the others being the game that led there."""
    search, position = searches[0], frames[0].position
    for row in range(len(packed)):
        load(position, packed[row])
        # Trade aversion favours the root's side, so the other side's TT entries must not match.
        position.key ^= search.trade_aversion * TRADE_AVERSION_KEYS[search.root_side]
        search.path[row] = position.key
    position.lose_at = search.lose_at
    search.past = len(packed) - 1
    return 0


@helper
def search_root(searches: Array, frames: Array, depth: int, alpha: int, beta: int) -> int:
    """Search to a depth. Any move that beat `alpha` heads `frames[0].pv`, even after a stop."""
    return _search(searches[0], frames, int64(0), depth, alpha, beta)
