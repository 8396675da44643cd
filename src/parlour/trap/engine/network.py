"""The evaluation's weights, and the quantised table that search reads them from.

A small network maps what a ball sees along one line to 32 numbers. There are few such patterns, so
every one is worked out here, once, and search only adds rows of 16-bit integers.
"""

import functools
from collections.abc import Mapping
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from parlour.trap.engine import lines

Weights: TypeAlias = Mapping[str, NDArray[np.float32]]

SHIPPED = Path(__file__).with_name("weights.npz")
WIDTH = 32
SIGHT = 17 * 4
"""Inputs of a pattern: eight squares each way and the ball's own, each one of four things."""
BALL_VALUE = 60
"""Counted for each ball of a lead, before the network has its say."""
FADE_PLIES = 250
"""Scores fade towards a draw as quiet plies mount, so that a leader gets on with it."""
OUTPUT_UNIT = 100

PATTERN_SCALE, MIX_BITS, OUTPUT_SCALE = 128, 9, 8
MIX_ROWS = lines.CODES * 9
COUNT_ROWS = MIX_ROWS + 2 * WIDTH
THREAT_ROWS = COUNT_ROWS + 100
OUTPUT_ROWS = THREAT_ROWS + 16


def load_weights(path: Path = SHIPPED) -> Weights:
    with np.load(path) as stored:
        return dict(stored)


@functools.cache
def patterns() -> tuple[NDArray[np.int8], NDArray[np.int32]]:
    """The distinct patterns, mirror images merged, and for each code * 9 + place, which one it is."""
    seen = np.stack([lines.neighbours(offset).ravel() for offset in range(-8, 9)], axis=1)
    mirrored = ((lines.SQUARES[:, ::-1] @ lines.DIGIT)[:, None] * 9 + np.arange(8, -1, -1)).ravel()
    chosen = np.where(lines.SQUARES.ravel() == lines.EMPTY, 0, np.minimum(np.arange(MIX_ROWS), mirrored))
    distinct, which = np.unique(chosen, return_inverse=True)
    return seen[distinct], which.astype(np.int32)


def one_hot(seen: NDArray[np.int8]) -> NDArray[np.float32]:
    return np.eye(4, dtype=np.float32)[seen].reshape(len(seen), SIGHT)


def _pattern_rows(weights: Weights, seen: NDArray[np.int8]) -> NDArray[np.float32]:
    values = one_hot(seen)
    for layer in ("sight.0", "sight.2"):
        values = np.maximum(values @ weights[f"{layer}.weight"].T + weights[f"{layer}.bias"], 0)
    return values @ weights["sight.4.weight"].T + weights["sight.4.bias"]


def _quantised(values: NDArray[np.float32], scale: int) -> NDArray[np.int16]:
    return np.asarray(np.rint(values * scale).clip(-32767, 32767), np.int16)


def bake(weights: Weights) -> NDArray[np.int16]:
    """All the weights as rows of `WIDTH` integers, each row on a cache line of its own."""
    seen, which = patterns()
    parts = [_quantised(_pattern_rows(weights, part), PATTERN_SCALE) for part in np.array_split(seen, 32)]
    paired = weights["mix.weight"].T.reshape(-1, 2, WIDTH).transpose(0, 2, 1).reshape(-1, WIDTH)
    head = [
        _quantised(paired, 1 << MIX_BITS),
        _quantised(weights["counts.weight"], PATTERN_SCALE),
        _quantised(weights["threats.weight"], PATTERN_SCALE),
        _quantised(weights["output.weight"], OUTPUT_UNIT * OUTPUT_SCALE),
    ]
    rows = np.concatenate([np.concatenate(parts)[which], *head])
    memory = np.empty(rows.size + WIDTH, np.int16)
    start = -memory.ctypes.data % 64 // 2
    table = memory[start : start + rows.size].reshape(rows.shape)
    table[:] = rows
    return table


@functools.cache
def shipped_table() -> NDArray[np.int16]:
    return bake(load_weights())
