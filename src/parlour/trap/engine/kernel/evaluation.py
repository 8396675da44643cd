"""Static evaluation by a quantised neural network: for the side to move, in about hundredths of a ball."""

from typing import Any

from numba import int64

from parlour.native.jit import Record, helper, inlined
from parlour.trap.engine.kernel import simd
from parlour.trap.engine.kernel.layout import HASH_MULTIPLIER
from parlour.trap.engine.kernel.lead import lead_bonus, lead_sign
from parlour.trap.engine.kernel.line_tables import FILLED, NEAR
from parlour.trap.engine.kernel.movegen import most_taken, ways_to_take
from parlour.trap.engine.kernel.network import (
    BALL_VALUE,
    COUNT_ROWS,
    FADE_PLIES,
    LEAD_ROWS,
    MIX_BITS,
    MIX_ROWS,
    NEAR_PATTERNS,
    NEAR_ROWS,
    OUTPUT_ROWS,
    OUTPUT_SCALE,
    PATTERN_SCALE,
    SPARE_ROWS,
    THREAT_ROWS,
    WIDTH,
    lead_class,
)
from parlour.trap.engine.kernel.packing import FILES, trade_aversion_bonus

_WINDOWS, _GATHER = 0x1F_001F_001F, 1 << 32 | 1 << 21 | 1 << 10
_UNIT = PATTERN_SCALE * OUTPUT_SCALE
_LARGEST = 5000
_JUDGEMENT_DIVISOR, _COUNTED_BALL = 6, 85
"""A weak level puts the count of balls first, so that no misjudgement is worth one to it."""
_trade_aversion_bonus = inlined(trade_aversion_bonus)
_lead_class = inlined(lead_class)


@inlined
def _surroundings(frame: Record, line: int, place: int) -> int:
    """What stands on, or can get to, the squares near a place. The product gathers the three planes."""
    planes = FILLED[frame.position.code[frame.position.side, line]] | int64(frame.crossing[line]) << NEAR
    return int(NEAR_ROWS + ((planes >> place & _WINDOWS) * _GATHER >> 32 & NEAR_PATTERNS - 1))


@inlined
def ball_rows(frame: Record, square: int) -> tuple[int, int, int, int]:
    rank, file = square >> 4, square & 15
    codes = frame.position.code[frame.position.side]
    near_across, near_along = _surroundings(frame, rank, file), _surroundings(frame, FILES + file, rank)
    return codes[rank] * 9 + file, codes[FILES + file] * 9 + rank, near_across, near_along


@inlined
def threat_class(threat: int) -> int:
    return min(most_taken(threat), 3) * 4 + min(ways_to_take(threat), 3)


@inlined
def _pair(network: int, one: int, other: int) -> Any:
    return simd.add_rows(simd.load_row(network, one), simd.load_row(network, other))


@inlined
def _side_sum(network: int, frame: Record, side: int) -> Any:
    # Rank and file are added before the ReLU, so a ball counts as hemmed in only if it is so both ways.
    pooled = simd.narrow(simd.spread(0))
    for slot in range(frame.position.count[side]):
        across, along, near_across, near_along = ball_rows(frame, int64(frame.position.balls[side, slot]))
        ball = simd.add_rows(_pair(network, across, along), _pair(network, near_across, near_along))
        pooled = simd.add_rows(pooled, simd.positive_row(ball))
    return pooled


@inlined
def _mixed(network: int, pooled: Any, rows: int) -> Any:
    return simd.mix(pooled, network + rows * 2 * WIDTH)


@inlined
def trade_aversion_score(search: Record, position: Record) -> int:
    """The root side's bonus, as the side to move sees it."""
    bonus: int = _trade_aversion_bonus(
        search.trade_aversion, int64(position.count[search.root_side]), int64(position.quiet)
    )
    return bonus if position.side == search.root_side else -bonus


@helper
def evaluate(search: Record, frame: Record, threat: int) -> int:
    """It needs `update_attacks` first. `threat` is what `threats` gives for the side that is not to move."""
    network, position = search.network, frame.position
    side = position.side
    own, enemy = int64(position.count[side]), int64(position.count[side ^ 1])
    lose_at = 1 if search.counts_balls else int64(position.lose_at)  # a weak level judges every game alike
    spare = (own - lose_at) * 10 + enemy - lose_at
    # Both loops come first. With one between the mixes, LLVM misses the multiply-add instruction.
    ours, theirs = _side_sum(network, frame, side), _side_sum(network, frame, side ^ 1)
    hidden = simd.add(_mixed(network, ours, MIX_ROWS), _mixed(network, theirs, MIX_ROWS + WIDTH))
    known = _pair(network, COUNT_ROWS + own * 10 + enemy, SPARE_ROWS + spare)
    lead = _lead_class(0 if search.counts_balls else search.winning_lead, own - enemy)
    known = simd.add_rows(known, _pair(network, THREAT_ROWS + threat_class(threat), LEAD_ROWS + lead))
    hidden = simd.add(simd.shift(hidden, simd.spread(MIX_BITS)), simd.widen(known))
    by_lead = simd.widen(simd.load_row(network, OUTPUT_ROWS + 8 + own - enemy))
    output = simd.total(simd.multiply(simd.positive(hidden), by_lead))
    score: int = (output + _UNIT // 2) // _UNIT + BALL_VALUE * (own - enemy)
    if search.counts_balls:
        score += _JUDGEMENT_DIVISOR * _COUNTED_BALL * (own - enemy)
    sign = lead_sign(search, position)
    if sign:
        score += sign * lead_bonus(position)
    else:
        score = score * (FADE_PLIES - min(position.quiet, 100)) // FADE_PLIES
    score += trade_aversion_score(search, position)
    if search.noise:
        score += (((position.key ^ search.salt) * HASH_MULTIPLIER) >> 56) * search.noise >> 7
    if search.counts_balls:
        score //= _JUDGEMENT_DIVISOR
    return max(-_LARGEST, min(score, _LARGEST))
