"""How good a position is for the side to move, in hundredths of a ball or thereabouts."""

from typing import Any

from numba import int64

from parlour.native.jit import Array, Record, compiled, helper, inlined
from parlour.trap.engine import lanes
from parlour.trap.engine.layout import SCRAMBLER
from parlour.trap.engine.movegen import most_taken, threats, ways_to_take
from parlour.trap.engine.network import (
    BALL_VALUE,
    COUNT_ROWS,
    FADE_PLIES,
    MIX_BITS,
    MIX_ROWS,
    OUTPUT_ROWS,
    OUTPUT_SCALE,
    PATTERN_SCALE,
    THREAT_ROWS,
    WIDTH,
)
from parlour.trap.engine.packing import FILES
from parlour.trap.engine.position import load

_LARGEST = 5000
_JUDGEMENT_DIVISOR, _COUNTED_BALL = 6, 85
"""A weak level puts the count of balls first, so that no misjudgement is worth one to it."""


@inlined
def _ball_patterns(position: Record, side: int, slot: int) -> tuple[int, int]:
    square = position.balls[side, slot]
    rank, file = square >> 4, square & 15
    viewer = position.side
    return position.code[viewer, rank] * 9 + file, position.code[viewer, FILES + file] * 9 + rank


@inlined
def _threat_class(threat: int) -> int:
    return min(most_taken(threat), 3) * 4 + min(ways_to_take(threat), 3)


@inlined
def _add_side(network: int, position: Record, side: int, mix_rows: int, hidden: Any) -> Any:
    # Rank and file meet before the clipping, so a ball counts as hemmed in only if it is so both ways.
    pooled = lanes.spread(0)
    for slot in range(position.count[side]):
        across, along = _ball_patterns(position, side, slot)
        ball = lanes.add(lanes.load_row(network, across), lanes.load_row(network, along))
        pooled = lanes.add(pooled, lanes.positive(ball))
    return lanes.add(hidden, lanes.mix(pooled, network + mix_rows * 2 * WIDTH))


@helper
def evaluate(search: Record, position: Record, threat: int) -> int:
    """`threat` is what `threats` gives for the side that is not to move."""
    network, side = search.network, position.side
    own, enemy = int64(position.count[side]), int64(position.count[side ^ 1])
    hidden = _add_side(network, position, side, MIX_ROWS, lanes.spread(0))
    hidden = _add_side(network, position, side ^ 1, MIX_ROWS + WIDTH, hidden)
    hidden = lanes.shift(hidden, lanes.spread(MIX_BITS))
    hidden = lanes.add(hidden, lanes.load_row(network, COUNT_ROWS + own * 10 + enemy))
    hidden = lanes.add(hidden, lanes.load_row(network, THREAT_ROWS + _threat_class(threat)))
    output = lanes.multiply(lanes.positive(hidden), lanes.load_row(network, OUTPUT_ROWS + 8 + own - enemy))
    score: int = lanes.total(output) // (PATTERN_SCALE * OUTPUT_SCALE) + BALL_VALUE * (own - enemy)
    if search.counts_balls:
        score += _JUDGEMENT_DIVISOR * _COUNTED_BALL * (own - enemy)
    score = score * (FADE_PLIES - min(position.quiet, 100)) // FADE_PLIES
    if search.noise:
        score += (((position.key ^ search.salt) * SCRAMBLER) >> 56) * search.noise >> 7
    if search.counts_balls:
        score //= _JUDGEMENT_DIVISOR
    return max(-_LARGEST, min(score, _LARGEST))


@compiled
def describe(frames: Array, packed: Array, balls: Array, summaries: Array) -> None:
    """Write what the network sees of each packed position, for training."""
    position = frames[0].position
    for row in range(len(packed)):
        load(position, packed[row])
        for owner in range(2):
            side = position.side ^ owner
            summaries[row, owner] = position.count[side]
            for slot in range(position.count[side]):
                balls[row, owner, slot, 0], balls[row, owner, slot, 1] = _ball_patterns(position, side, slot)
        summaries[row, 2] = _threat_class(threats(position, position.side ^ 1))
        summaries[row, 3] = min(position.quiet, 100)
