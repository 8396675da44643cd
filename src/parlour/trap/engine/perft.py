"""Counting move paths, to check and time the move generator."""

from collections.abc import Iterator

import numpy as np

from parlour.native.jit import Array, compiled
from parlour.trap import rules
from parlour.trap.engine.layout import FRAME, pack_positions
from parlour.trap.engine.movegen import count_slides, list_moves
from parlour.trap.engine.position import descend, has_lost, load

_DEPTH_AT_ONCE = 4


@compiled
def _count(frames: Array, packed: Array, depth: int, lose_at: int) -> int:
    load(frames[0].position, packed)
    frames[0].position.lose_at = lose_at
    total = ply = 0
    frames[0].line_length = list_moves(frames[0])
    while ply >= 0:
        frame = frames[ply]
        if frame.line_length == 0:
            ply -= 1
            continue
        frame.line_length -= 1
        descend(frames, ply, frame.moves[frame.line_length])
        child = frames[ply + 1]
        if has_lost(child.position, child.position.side):
            continue
        if ply + 2 == depth:
            total += max(count_slides(child.position, child.position.side), 1)
        else:
            child.line_length = list_moves(child)
            ply += 1
    return total


def partial_counts(position: rules.Position, depth: int, lose_at: int = 1) -> Iterator[int]:
    """Numbers that add up to the perft count. Each takes moments, so a caller can stop between them."""
    moves = rules.legal_moves(position, lose_at)
    if depth <= 1 or not moves:
        yield len(moves) if depth else 1
    elif depth <= _DEPTH_AT_ONCE:
        yield _count(np.zeros(depth + 1, FRAME), pack_positions([position])[0], depth, lose_at)
    else:
        for move in moves:
            yield from partial_counts(rules.play(position, move), depth - 1, lose_at)
