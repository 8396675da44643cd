"""The compiled part of perft."""

from parlour.native.jit import Array, helper
from parlour.trap.engine.kernel.movegen import count_slides, list_moves
from parlour.trap.engine.kernel.position import has_lost, load, make_move


@helper
def count_paths(frames: Array, packed: Array, depth: int, lose_at: int) -> int:
    load(frames[0].position, packed)
    frames[0].position.lose_at = lose_at
    total = ply = 0
    frames[0].pv_length = list_moves(frames[0])
    while ply >= 0:
        frame = frames[ply]
        if frame.pv_length == 0:
            ply -= 1
            continue
        frame.pv_length -= 1
        make_move(frames, ply, frame.moves[frame.pv_length])
        child = frames[ply + 1]
        if has_lost(child.position, child.position.side):
            continue
        if ply + 2 == depth:
            total += max(count_slides(child.position, child.position.side), 1)
        else:
            child.pv_length = list_moves(child)
            ply += 1
    return total
