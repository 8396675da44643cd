"""Quiescence search: captures only, so that no position is evaluated in the middle of an exchange."""

from numba import int64

from parlour.native.jit import Array, Record, helper
from parlour.trap.engine.kernel.attacks import OWN_PLANE, update_attacks
from parlour.trap.engine.kernel.blindness import overlooks
from parlour.trap.engine.kernel.endings import UNKNOWN, ending_score, is_small_ending
from parlour.trap.engine.kernel.evaluation import evaluate
from parlour.trap.engine.kernel.lead import is_counted_out, leaders_win
from parlour.trap.engine.kernel.movegen import list_captures, list_moves, threats, would_finish
from parlour.trap.engine.kernel.moves import move_of
from parlour.trap.engine.kernel.ordering import pick
from parlour.trap.engine.kernel.packing import MAX_PLY, WIN
from parlour.trap.engine.kernel.position import has_lost, make_move


@helper
def quiesce(search: Record, frames: Array, ply: int, alpha: int, beta: int, may_evade: int) -> int:
    frame = frames[ply]
    position = frame.position
    side = position.side
    search.nodes += 1

    # Step 1. Terminal node, or tablebase probe.
    if has_lost(position, side):
        return ply - WIN
    if is_counted_out(search, position):
        return leaders_win(search, position, ply)
    if is_small_ending(search, position):
        exact = ending_score(search, position, ply)
        if exact != UNKNOWN:
            return exact

    # Step 2. Stand pat: nobody has to capture. That is no option when the next move would end the game.
    captures = update_attacks(frame)
    threat = threats(position, side ^ 1) if captures > OWN_PLANE else 0
    must_evade = may_evade and would_finish(position, side, threat) and ply < MAX_PLY
    best = ply - WIN if must_evade else evaluate(search, frame, threat)
    if best >= beta or ply >= MAX_PLY or not (must_evade or captures & OWN_PLANE):
        return best

    # Step 3. Captures, largest first, or else every evasion. Evading only once keeps the tree small.
    count = list_moves(frame) if must_evade else list_captures(frame)
    for index in range(count):
        move = move_of(pick(frame, index, count))
        if not must_evade and overlooks(search, side, move):
            continue
        make_move(frames, ply, move)
        best = max(best, -quiesce(search, frames, ply + 1, -beta, -max(alpha, best), int64(0)))
        if best >= beta:
            break
    return best
