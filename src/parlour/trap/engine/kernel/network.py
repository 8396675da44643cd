"""The evaluation's weights, and the quantised table that search reads them from.

A small network maps what a ball sees along one line to 32 numbers. There are few such patterns, so
every one is worked out here, once, and search only adds rows of 16-bit integers.
"""

import functools
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from parlour.trap.engine.kernel import line_tables

Weights: TypeAlias = Mapping[str, NDArray[np.float32]]

SHIPPED = Path(__file__).parents[1] / "weights.npz"
WIDTH = 32
BALL_VALUE = 60
"""Counted for each ball of a lead, before the network has its say."""
FADE_PLIES = 250
"""Scores fade towards a draw as quiet plies mount, so that a leader gets on with it."""
OUTPUT_UNIT = 100

PATTERN_SCALE, MIX_BITS, OUTPUT_SCALE = 128, 9, 8
NEAR_PATTERNS = 1 << 15

NEAR_ROWS = line_tables.CODES * 9
MIX_ROWS = NEAR_ROWS + NEAR_PATTERNS
COUNT_ROWS = MIX_ROWS + 2 * WIDTH
SPARE_ROWS = COUNT_ROWS + 100
THREAT_ROWS = SPARE_ROWS + 100
LEAD_ROWS = THREAT_ROWS + 16
OUTPUT_ROWS = LEAD_ROWS + 16
FAR_FROM_LEAD = 3
"""How many balls each side lacks for a winning lead is told up to this. It also stands for no such rule."""
LEAD_BONUS, LEAD_BONUS_PER_PLY = 300, 2
"""For a winning lead, and each quiet ply of it. All plies make under a ball, so the leader still takes."""

_MIRRORED = line_tables.SQUARES[:, ::-1] @ line_tables.DIGIT


class Patterns(NamedTuple):
    seen: NDArray[np.int8]
    """The distinct patterns, mirror images merged."""
    which: NDArray[np.int32]
    """For each number that search can come up with, its pattern."""


def lead_class(winning_lead: int, lead: int) -> int:
    """By how far each side is from a winning lead."""
    own, enemy = (
        (winning_lead - lead, winning_lead + lead) if winning_lead else (FAR_FROM_LEAD, FAR_FROM_LEAD)
    )
    return max(0, min(own, FAR_FROM_LEAD)) * (FAR_FROM_LEAD + 1) + max(0, min(enemy, FAR_FROM_LEAD))


def load_weights(path: Path = SHIPPED) -> Weights:
    with np.load(path) as stored:
        return dict(stored)


def _distinct(seen: NDArray[np.int8], chosen: NDArray[np.int64]) -> Patterns:
    distinct, which = np.unique(chosen, return_inverse=True)
    return Patterns(seen[distinct], which.astype(np.int32))


@functools.cache
def ball_patterns() -> Patterns:
    """What a ball sees along a line, by code * 9 + place."""
    seen = np.stack([line_tables.neighbours(offset).ravel() for offset in range(-8, 9)], axis=1)
    mirrored = (_MIRRORED[:, None] * 9 + np.arange(8, -1, -1)).ravel()
    is_empty = line_tables.SQUARES.ravel() == line_tables.EMPTY
    return _distinct(seen, np.where(is_empty, 0, np.minimum(np.arange(NEAR_ROWS), mirrored)))


@functools.cache
def near_patterns() -> Patterns:
    """A ball's surroundings, by their three planes of five bits."""
    values = 1 << np.arange(15).reshape(3, 5)
    bits = np.arange(NEAR_PATTERNS)[:, None, None] & values != 0
    seen = (bits * np.array([[1], [2], [4]])).sum(axis=1).astype(np.int8)
    mirrored = (bits[:, :, ::-1] * values).sum(axis=(1, 2))
    can_be = (seen != 7).all(axis=1) & (seen[:, line_tables.NEAR] > 4)
    return _distinct(seen, np.where(can_be, np.minimum(np.arange(NEAR_PATTERNS), mirrored), 0))


def one_hot(seen: NDArray[np.int8], kinds: int) -> NDArray[np.float32]:
    return np.eye(kinds, dtype=np.float32)[seen].reshape(len(seen), -1)


def layers_of(weights: Weights, name: str) -> list[NDArray[np.float64]]:
    """The three of a small network, each with a row of weights for each input, and then its biases.

    In single precision, a few rows would round differently from one processor to the next.
    """
    return [
        np.vstack([weights[f"{name}.{index}.weight"].T, weights[f"{name}.{index}.bias"]], dtype=np.float64)
        for index in (0, 2, 4)
    ]


def _quantised(values: NDArray[np.floating], scale: float) -> NDArray[np.int16]:
    return np.asarray(np.rint(values * scale).clip(-32767, 32767), np.int16)


def _pattern_rows(layers: list[NDArray[np.float64]], seen: NDArray[np.int8]) -> NDArray[np.int16]:
    values: NDArray[np.floating] = one_hot(seen, (len(layers[0]) - 1) // seen.shape[1])
    for layer in layers:
        values = np.maximum(values, 0) @ layer[:-1] + layer[-1]
    return _quantised(values, PATTERN_SCALE)


def small_networks() -> dict[str, Patterns]:
    """In the order of their rows."""
    return {"sight": ball_patterns(), "near": near_patterns()}


def quantise(weights: Weights) -> NDArray[np.int16]:
    """All the weights as rows of `WIDTH` integers, each row on a cache line of its own."""
    tabulated = []
    for name, (seen, which) in small_networks().items():
        layers = layers_of(weights, name)
        tabulated.append(
            np.concatenate([_pattern_rows(layers, part) for part in np.array_split(seen, 64)])[which]
        )
    paired = weights["mix.weight"].T.reshape(-1, 2, WIDTH).transpose(0, 2, 1).reshape(-1, WIDTH)
    rows = np.concatenate(
        [
            *tabulated,
            _quantised(paired, 1 << MIX_BITS),
            *(
                _quantised(weights[f"{name}.weight"], PATTERN_SCALE)
                for name in ("counts", "spare", "threats", "leads")
            ),
            _quantised(weights["output.weight"], OUTPUT_UNIT * OUTPUT_SCALE),
        ]
    )
    memory = np.empty(rows.size + WIDTH, np.int16)
    start = -memory.ctypes.data % 64 // 2
    table = memory[start : start + rows.size].reshape(rows.shape)
    table[:] = rows
    return table


@functools.cache
def shipped_network() -> NDArray[np.int16]:
    return quantise(load_weights())
