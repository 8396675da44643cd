"""Counting move paths, to check and time the move generator."""

from collections.abc import Iterator

import numpy as np

from parlour.native.program import program
from parlour.trap import position as rules
from parlour.trap.engine.backends.interface import ENTRIES
from parlour.trap.engine.kernel.layout import FRAME, pack_positions

_DEPTH_AT_ONCE = 4


def partial_counts(position: rules.Position, depth: int, lose_at: int = 1) -> Iterator[int]:
    """Numbers that add up to the perft count. Each takes moments, so a caller can stop between them."""
    moves = rules.legal_moves(position, lose_at)
    if depth <= 1 or not moves:
        yield len(moves) if depth else 1
    elif depth <= _DEPTH_AT_ONCE:
        frames, packed = np.zeros(depth + 1, FRAME), pack_positions([position])[0]
        yield program(ENTRIES).bound("count_paths", frames, packed)(depth, lose_at)
    else:
        for move in moves:
            yield from partial_counts(rules.play(position, move), depth - 1, lose_at)
