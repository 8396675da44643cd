"""Perft: counting move paths, to check and time the move generator."""

from collections.abc import Iterator

import numpy as np

from parlour.native.program import program
from parlour.trap.engine.backends.interface import ENTRY_POINTS
from parlour.trap.engine.kernel.layout import FRAME, pack_positions
from parlour.trap.position import Position
from parlour.trap.rules import Rules

_DEPTH_AT_ONCE = 4


def partial_counts(position: Position, depth: int, rules: Rules) -> Iterator[int]:
    """Numbers that add up to the perft count. Each takes moments, so a caller can stop between them."""
    moves = rules.legal_moves(position)
    if depth <= 1 or not moves:
        yield len(moves) if depth else 1
    elif depth <= _DEPTH_AT_ONCE:
        frames, packed = np.zeros(depth + 1, FRAME), pack_positions([position])[0]
        yield program(ENTRY_POINTS).bound("count_paths", frames, packed)(depth, rules.lose_at)
    else:
        for move in moves:
            yield from partial_counts(position.play(move), depth - 1, rules)
