"""How positions and a search's state lie in memory. Nothing here needs the compiler."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from parlour.trap.engine.kernel.packing import MAX_MOVES, MAX_PLY, PAST_PLIES, SQUARE_LIMIT, pack_position
from parlour.trap.position import Position

POSITION = np.dtype(
    [
        ("key", np.int64),
        ("code", np.uint16, (2, 18)),
        ("balls", np.uint8, (2, 16)),
        ("count", np.uint8, (2,)),
        ("side", np.uint8),
        ("lose_at", np.uint8),
        ("quiet", np.int32),
    ],
    align=True,
)

FRAME = np.dtype(
    [
        ("position", POSITION),
        ("crossing", np.uint32, (24,)),  # see `attacks.py`
        ("attacks", np.int64, (18,)),
        ("moves", np.int32, (MAX_MOVES,)),  # each with its priority above bit 16
        ("pv", np.uint16, (MAX_PLY + 2,)),
        ("pv_length", np.int32),
        ("played", np.int32),
        ("killer", np.int32),
    ],
    align=True,
)

SEARCH = np.dtype(
    [
        ("nodes", np.int64),
        ("node_limit", np.int64),
        ("stop_flag", np.int64),  # addresses, since threads share what they point to
        ("table", np.int64),
        ("network", np.int64),
        ("endings", np.int64),
        ("table_mask", np.int64),
        ("ending_count", np.int64),
        ("generation", np.int64),
        ("stopped", np.int64),
        ("may_stop", np.int64),
        ("draw_plies", np.int64),
        ("lose_at", np.int64),
        ("winning_lead", np.int64),  # 0 for none
        ("contempt", np.int64),
        ("root_side", np.int64),
        ("trade_aversion", np.int64),
        ("clock", np.int64),  # see `backends/clock.py`
        ("clock_kind", np.int64),
        ("time", np.int64, (2,)),
        ("deadline", np.int64),
        ("next_clock_check", np.int64),
        ("noise", np.int64),
        ("blindness", np.int64),
        ("counts_balls", np.int64),
        ("salt", np.int64),
        ("past", np.int64),  # how many of the keys in `path` are from before the root
        ("excluded_count", np.int64),
        ("excluded", np.int64, (MAX_MOVES,)),
        ("stale_count", np.int64),  # see `stale_moves.py`
        ("stale", np.int64, (MAX_MOVES,)),
        ("path", np.int64, (PAST_PLIES + MAX_PLY + 2,)),
        ("history", np.int16, (2, 2, SQUARE_LIMIT, SQUARE_LIMIT)),  # by side, threat, origin, target
        ("countermoves", np.int16, (2, SQUARE_LIMIT, SQUARE_LIMIT)),  # by side, their target, our target
    ],
    align=True,
)

_random = np.random.RandomState(9)
ZOBRIST_KEYS = _random.randint(-(2**63), 2**63 - 1, (2, SQUARE_LIMIT), np.int64)
HASH_MULTIPLIER = 0x2545F4914F6CDD1D
"""The multiplier of xorshift64*: the high bits of a product with it pass for random."""
SIDE_KEY = int(_random.randint(-(2**63), 2**63 - 1, dtype=np.int64))
TRADE_AVERSION_KEYS = _random.randint(-(2**63), 2**63 - 1, 2, np.int64)


def pack_positions(positions: Sequence[Position]) -> NDArray[np.int32]:
    return np.array([*map(pack_position, positions)], np.int32).reshape(-1, 20)
