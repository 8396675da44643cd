"""Principal variation search, one depth at a time. `frames[ply]` holds the position at each ply."""

import numpy as np
from numba import int64

from parlour.native.bits import load_word
from parlour.native.jit import Array, Record, compiled, helper, inlined
from parlour.trap.engine import transposition as table
from parlour.trap.engine.endings import UNKNOWN, ending_score
from parlour.trap.engine.evaluation import evaluate
from parlour.trap.engine.layout import DECIDED, MAX_MOVES, MAX_PLY, NO_MOVE, PASS, WIN
from parlour.trap.engine.movegen import is_slide, list_captures, list_moves, threats
from parlour.trap.engine.ordering import CAPTURE_RANK, KILLER_RANK, credit, pick, rank_moves
from parlour.trap.engine.position import descend, gain, load

_ENDING_BALLS = 5
_FUTILITY_MARGIN = 45
_REDUCTIONS = (
    0.6 + np.outer(np.log(np.arange(1, MAX_PLY + 1)), np.log(np.arange(1, MAX_MOVES + 1))) / 2.2
).astype(np.int8)


@inlined
def _overlooks(search: Record, side: int, move: int) -> bool:
    """Whether a weak level misses a capture. It misses it all through one search, long slides most."""
    if search.blindness == 0:
        return False
    distance = abs((move >> 12 & 15) - (move >> 4 & 15)) + abs((move >> 8 & 15) - (move & 15))
    chance = (((move & 255) * 2 + side + search.salt) * 0x2545F4914F6CDD1D >> 40) % 100
    return bool(chance * 12 < search.blindness * (8 + distance))


@inlined
def _is_draw(search: Record, position: Record, ply: int) -> bool:
    if position.quiet >= search.draw_plies:
        return True
    # One repetition is enough: whoever could improve on it would have done so the first time.
    here = search.past + ply
    for back in range(4, min(position.quiet, here) + 1, 2):
        if search.path[here - back] == position.key:
            return True
    return False


@helper
def _quiesce(search: Record, frames: Array, ply: int, alpha: int, beta: int, may_evade: int) -> int:
    """Play out the captures, so that no position is judged in the middle of an exchange."""
    frame = frames[ply]
    position = frame.position
    side = position.side
    search.nodes += 1
    if position.count[side] < 2:
        return ply - WIN
    if position.count[0] + position.count[1] <= _ENDING_BALLS and search.ending_count:
        exact = ending_score(search, position, ply)
        if exact != UNKNOWN:
            return exact
    threat = threats(position, side ^ 1)
    # Standing still is no option when the next move would end the game.
    must_evade = may_evade and position.count[side] - (threat >> 4) < 2 and ply < MAX_PLY
    best = ply - WIN if must_evade else evaluate(search, position, threat)
    if best >= beta or ply >= MAX_PLY:
        return best
    count = list_moves(frame) if must_evade else list_captures(frame)
    for index in range(count):
        move = pick(frame, index, count) & 0xFFFF
        if not must_evade and _overlooks(search, side, move):
            continue
        descend(frames, ply, move)
        best = max(best, -_quiesce(search, frames, ply + 1, -beta, -max(alpha, best), int64(0)))
        if best >= beta:
            break
    return best


@inlined
def _extend_line(frames: Array, ply: int, move: int) -> None:
    frame, child = frames[ply], frames[ply + 1]
    frame.line[0] = move
    for index in range(child.line_length):
        frame.line[index + 1] = child.line[index]
    frame.line_length = child.line_length + 1


@inlined
def _is_excluded(search: Record, move: int) -> bool:
    found = False
    for index in range(search.excluded_count):
        found |= search.excluded[index] == move
    return found


@inlined
def _should_stop(search: Record) -> bool:
    if search.may_stop and (search.nodes >= search.node_limit or load_word(search.stop_flag)):
        search.stopped = 1
    return bool(search.stopped)


@helper
def _search(search: Record, frames: Array, ply: int, depth: int, alpha: int, beta: int) -> int:
    frame = frames[ply]
    position = frame.position
    side = position.side + 0
    frame.line_length = 0
    if position.count[side] < 2:
        return ply - WIN
    search.path[search.past + ply] = position.key
    if ply and _is_draw(search, position, ply):
        return int(search.contempt if ply & 1 else -search.contempt)
    if ply and position.count[0] + position.count[1] <= _ENDING_BALLS and search.ending_count:
        exact = ending_score(search, position, ply)
        if exact != UNKNOWN:
            search.nodes += 1
            return exact
    if depth <= 0 or ply >= MAX_PLY:
        return _quiesce(search, frames, ply, alpha, beta, int64(search.blindness == 0))
    search.nodes += 1
    if _should_stop(search):
        return 0

    is_principal = beta - alpha > 1
    threat = threats(position, side ^ 1)
    entry = table.probe(search, position.key)
    # Near the draw by quiet plies, a remembered score may come from a path with more time left.
    is_timely = position.quiet + 10 < search.draw_plies
    if entry and not is_principal and table.entry_depth(entry) >= depth and is_timely:
        score = table.entry_score(entry, ply)
        if table.entry_bound(entry) & (table.AT_LEAST if score >= beta else table.AT_MOST):
            return score

    threatened = int64(threat != 0)
    standing = evaluate(search, position, threat)
    frame.standing = standing
    frames[ply + 1].killer = NO_MOVE
    if not is_principal and not threatened and abs(beta) < DECIDED:
        if depth <= 5 and standing - _FUTILITY_MARGIN * depth >= beta:
            return standing
        # If even a pass holds, a real move will. With two balls, having to move can be the trouble.
        if depth >= 2 and standing >= beta and position.count[side] > 2 and frames[ply - 1].played != PASS:
            descend(frames, ply, int64(PASS))
            if -_search(search, frames, ply + 1, depth - 3 - depth // 4, -beta, 1 - beta) >= beta:
                return beta

    remembered = table.entry_move(entry)
    if not is_slide(position, remembered):
        remembered = NO_MOVE
        depth -= depth >= 4 and ply > 0
    their_target = frames[ply - 1].played & 255 if ply else 0
    best, best_move, bound = -WIN, remembered, table.AT_MOST
    tried = count = 0
    # The remembered move comes before the others are even listed, since it often settles the matter.
    for index in range(-1 if remembered != NO_MOVE else 0, MAX_MOVES):
        if index == 0:
            count = rank_moves(search, frame, threatened, their_target, remembered)
        if index == count:
            break
        ranked = pick(frame, index, count) if index >= 0 else CAPTURE_RANK << 16 | remembered
        move, is_calm = ranked & 0xFFFF, ranked >> 16 < KILLER_RANK
        is_capture = move != PASS and gain(position, side, move & 255) > 0
        if ply == 0 and _is_excluded(search, move):
            continue
        if is_capture and (tried or index + 1 < count) and _overlooks(search, side, move):
            continue
        is_late = is_calm and ply > 0 and not threatened and best > -DECIDED and not is_principal
        if is_late and depth <= 4 and tried >= 6 + 4 * depth * depth:
            break
        descend(frames, ply, move)
        if depth > 1:
            table.expect(search, frames[ply + 1].position.key)
        reduction = 0
        if is_calm and depth >= 2 and tried >= 2:
            reduction = _REDUCTIONS[depth - 1, tried] - is_principal - (ranked >> 16) // 6000
            # A move that threatens something forces the reply, and deserves a closer look.
            reduction -= not threatened and threats(frames[ply + 1].position, side) != 0
            reduction = max(0, min(reduction, depth - 1))
        score = alpha + 1
        if tried:
            score = -_search(search, frames, ply + 1, depth - 1 - reduction, -alpha - 1, -alpha)
            if score > alpha and reduction:
                score = -_search(search, frames, ply + 1, depth - 1, -alpha - 1, -alpha)
        if tried == 0 or (is_principal and score > alpha):
            score = -_search(search, frames, ply + 1, depth - 1, -beta, -alpha)
        if search.stopped:
            return best
        tried += 1
        best = max(best, score)
        if score > alpha:
            alpha, best_move, bound = score, move, table.EXACT
            if is_principal:
                _extend_line(frames, ply, move)
        if score >= beta:
            bound = table.AT_LEAST
            if not is_capture:
                frame.killer = move
                bonus = min(depth * depth * 24 + 40, 1500)
                credit(search, side, threatened, their_target, move, bonus)
                for earlier in range(index):
                    credit(search, side, threatened, their_target, frame.moves[earlier] & 0xFFFF, -bonus // 2)
            break
    if ply or search.excluded_count == 0:
        table.store(search, position.key, best_move, depth, bound, best, ply)
    return best


@compiled
def set_root(searches: Array, frames: Array, packed: Array) -> None:
    """Start from the last of some packed positions, the others being the game that led there."""
    search, position = searches[0], frames[0].position
    for row in range(len(packed)):
        load(position, packed[row])
        search.path[row] = position.key
    search.past = len(packed) - 1


@compiled
def search_root(searches: Array, frames: Array, depth: int, alpha: int, beta: int) -> int:
    """Search to a depth. Any move that beat `alpha` heads `frames[0].line`, even after a stop."""
    return _search(searches[0], frames, int64(0), depth, alpha, beta)
