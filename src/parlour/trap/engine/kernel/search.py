"""Principal variation search, one depth at a time. `frames[ply]` holds the position at each ply."""

from numba import int64

from parlour.native.bits import call, load_word, store_word
from parlour.native.jit import Array, Record, helper, inlined
from parlour.trap.engine.backends.clock import NANOSECONDS
from parlour.trap.engine.kernel import pruning
from parlour.trap.engine.kernel import transposition as table
from parlour.trap.engine.kernel.attacks import OWN_PLANE, survey
from parlour.trap.engine.kernel.blindness import overlooks
from parlour.trap.engine.kernel.endings import UNKNOWN, ending_score, is_small_ending
from parlour.trap.engine.kernel.evaluation import evaluate, thrift_score
from parlour.trap.engine.kernel.layout import THRIFT_KEYS
from parlour.trap.engine.kernel.movegen import is_slide, threats
from parlour.trap.engine.kernel.moves import move_in, rank_in, target_of, with_rank
from parlour.trap.engine.kernel.ordering import CAPTURE_RANK, KILLER_RANK, learn_from_cutoff, pick, rank_moves
from parlour.trap.engine.kernel.packing import DECIDED, MAX_MOVES, MAX_PLY, NO_MOVE, PASS, WIN
from parlour.trap.engine.kernel.position import descend, gain, has_lost, load
from parlour.trap.engine.kernel.quiescence import quiesce

_SHORTEST_CYCLE = 4
_NODES_A_LOOK = 256
_REMEMBERED = -1
"""The remembered move's place in the order: before the list of the others."""


@inlined
def _is_draw(search: Record, position: Record, ply: int) -> bool:
    if position.quiet >= search.draw_plies:
        return True
    # One repetition is enough: whoever could improve on it would have done so the first time.
    here = search.past + ply
    for back in range(_SHORTEST_CYCLE, min(position.quiet, here) + 1, 2):
        if search.path[here - back] == position.key:
            return True
    return False


@inlined
def _draw_score(search: Record, position: Record, ply: int) -> int:
    """Slightly bad for the side at the root, which moves at the even plies. Its thrift counts here as
    everywhere, or it would sooner lose a ball than draw."""
    return int(search.contempt if ply & 1 else -search.contempt) + thrift_score(search, position)


@inlined
def _should_stop(search: Record) -> bool:
    if search.clock and search.nodes >= search.next_look:
        search.next_look = search.nodes + _NODES_A_LOOK
        call(search.clock, search.clock_kind, int64(search.time.ctypes.data))
        if search.time[0] * NANOSECONDS + search.time[1] >= search.deadline:
            store_word(search.stop_flag, int64(1))
    if search.may_stop and (search.nodes >= search.node_limit or load_word(search.stop_flag)):
        search.stopped = 1
    return bool(search.stopped)


@inlined
def _is_excluded(search: Record, move: int) -> bool:
    """Whether a move at the root already heads one of the better lines."""
    found = False
    for index in range(search.excluded_count):
        found |= search.excluded[index] == move
    return found


@inlined
def _extend_line(frames: Array, ply: int, move: int) -> None:
    frame, child = frames[ply], frames[ply + 1]
    frame.line[0] = move
    for index in range(child.line_length):
        frame.line[index + 1] = child.line[index]
    frame.line_length = child.line_length + 1


@helper
def _search(search: Record, frames: Array, ply: int, depth: int, alpha: int, beta: int) -> int:
    frame = frames[ply]
    position = frame.position
    side = int64(position.side)
    is_root, is_principal = ply == 0, beta - alpha > 1
    frame.line_length = 0

    # Step 1. A finished game and a small ending have exact scores. The root needs a move as well.
    if has_lost(position, side):
        return ply - WIN
    search.path[search.past + ply] = position.key
    if not is_root and _is_draw(search, position, ply):
        return _draw_score(search, position, ply)
    if not is_root and is_small_ending(search, position):
        exact = ending_score(search, position, ply)
        if exact != UNKNOWN:
            search.nodes += 1
            return exact

    # Step 2. At the horizon, play out the captures. A level that overlooks them does not evade them.
    if depth <= 0 or ply >= MAX_PLY:
        return quiesce(search, frames, ply, alpha, beta, int64(search.blindness == 0))
    search.nodes += 1
    if _should_stop(search):
        return 0

    # Step 3. Trust an earlier search of this position, except on the line that will be shown.
    captures = survey(frame)  # first, while the entry is on its way from memory
    entry = table.probe(search, position.key)
    if not is_principal and pruning.is_settled_by(search, position, entry, ply, depth, beta):
        return table.entry_score(entry, ply)

    # Step 4. Judge the position as it stands. Under a threat, or near a forced win, that proves nothing.
    threatened = int64(captures > OWN_PLANE)
    standing = evaluate(search, frame, threats(position, side ^ 1) if threatened else 0)
    frames[ply + 1].killer = NO_MOVE
    may_prune = not is_principal and not threatened
    if may_prune and abs(beta) < DECIDED:
        # Step 5. Futility: far enough ahead, do not search at all.
        if pruning.is_far_ahead(standing, depth, beta):
            return standing
        # Step 6. Null move: if even a pass holds, a real move will.
        if pruning.may_try_passing(frames, ply, standing, depth, beta):
            descend(frames, ply, int64(PASS))
            if -_search(search, frames, ply + 1, pruning.depth_after_passing(depth), -beta, 1 - beta) >= beta:
                return beta

    # Step 7. With no remembered move the order is poor, so search less deeply and leave one for next time.
    remembered = table.entry_move(entry)
    if not is_slide(position, remembered):
        remembered = NO_MOVE
        depth -= depth >= pruning.UNGUIDED_DEPTH and not is_root

    their_target = 0 if is_root else target_of(frames[ply - 1].played)
    best, best_move, bound = -WIN, remembered, table.AT_MOST
    tried = count = 0
    for index in range(_REMEMBERED if remembered != NO_MOVE else 0, MAX_MOVES):
        # Step 8. Take the next move. The remembered one often settles it before the others are listed.
        if index == 0:
            count = rank_moves(search, frame, threatened, their_target, remembered)
        if index == count:
            break
        ranked = with_rank(remembered, CAPTURE_RANK) if index == _REMEMBERED else pick(frame, index, count)
        move, is_ordinary = move_in(ranked), rank_in(ranked) < KILLER_RANK
        is_capture = move != PASS and gain(position, side, target_of(move)) > 0
        if is_root and _is_excluded(search, move):
            continue
        has_other_moves = tried > 0 or index + 1 < count
        if is_capture and has_other_moves and overlooks(search, side, move):
            continue

        # Step 9. Skip late moves, once some move has been found that does not lose by force.
        if may_prune and is_ordinary and best > -DECIDED and pruning.has_tried_enough(depth, tried):
            break

        # Step 10. Make the move. Only a child that is not at the horizon will look in the table.
        descend(frames, ply, move)
        after = frames[ply + 1].position
        if depth > 1:
            table.expect(search, after.key)

        # Step 11. The first move is expected to be best, so ask of the others only whether they beat it:
        # late ones at a reduced depth, and again at the full depth if they seem to.
        score = alpha + 1
        if tried:
            reduction = (
                pruning.reduction_of(after, ranked, depth, tried, is_principal, threatened)
                if is_ordinary
                else 0
            )
            score = -_search(search, frames, ply + 1, depth - 1 - reduction, -alpha - 1, -alpha)
            if score > alpha and reduction:
                score = -_search(search, frames, ply + 1, depth - 1, -alpha - 1, -alpha)

        # Step 12. The first move, and one that beats it on the principal line, need their exact score.
        if tried == 0 or (is_principal and score > alpha):
            score = -_search(search, frames, ply + 1, depth - 1, -beta, -alpha)
        if search.stopped:
            return best
        tried += 1

        # Step 13. Keep a new best move. Past beta the opponent will avoid this position, so stop.
        best = max(best, score)
        if score > alpha:
            alpha, best_move, bound = score, move, table.EXACT
            if is_principal:
                _extend_line(frames, ply, move)
        if score >= beta:
            bound = table.AT_LEAST
            if not is_capture:
                learn_from_cutoff(search, frame, threatened, their_target, move, index, depth)
            break

    # Step 14. Remember the result. With moves excluded, it is not the root's own.
    if not is_root or search.excluded_count == 0:
        table.store(search, position.key, best_move, depth, bound, best, ply)
    return best


@helper
def set_root(searches: Array, frames: Array, packed: Array) -> None:
    """Start from the last of some packed positions, the others being the game that led there."""
    search, position = searches[0], frames[0].position
    for row in range(len(packed)):
        load(position, packed[row])
        # Thrift favours the root's side, so scores from the other side's searches must not be found.
        position.key ^= search.thrift * THRIFT_KEYS[search.root_side]
        search.path[row] = position.key
    search.past = len(packed) - 1


@helper
def search_root(searches: Array, frames: Array, depth: int, alpha: int, beta: int) -> int:
    """Search to a depth. Any move that beat `alpha` heads `frames[0].line`, even after a stop."""
    return _search(searches[0], frames, int64(0), depth, alpha, beta)
