"""Lookup tables for one rank or file, indexed by its code.

A line's code has a base-3 digit a square: 0 empty, 1 own, 2 enemy. Each side has its own codes.
"""

import numpy as np
from numpy.typing import NDArray

EMPTY, OWN, ENEMY, EDGE = range(4)
CODES = 3**9
DIGIT = 3 ** np.arange(9)
SQUARES = (np.arange(CODES)[:, None] // DIGIT % 3).astype(np.int8)

_PADDED = np.pad(SQUARES, ((0, 0), (9, 9)), constant_values=EDGE)
_PLACES = np.arange(9)


def neighbours(offset: int) -> NDArray[np.int8]:
    """By code and place, what lies `offset` squares further along."""
    return _PADDED[:, 9 + offset : 18 + offset]


def _run(kind: int, step: int) -> NDArray[np.int64]:
    """By code and place, how many squares of a kind follow without a break."""
    matches = [neighbours(step * distance) == kind for distance in range(1, 9)]
    return np.asarray(np.logical_and.accumulate(matches).sum(axis=0))


def _span(below: NDArray[np.int64], above: NDArray[np.int64]) -> NDArray[np.uint16]:
    mask = ((1 << below) - 1) << (_PLACES - below) | ((1 << above) - 1) << (_PLACES + 1)
    return np.asarray(mask, np.uint16)


def _taken() -> NDArray[np.uint16]:
    runs = {step: _run(ENEMY, step) for step in (-1, 1)}
    entered = np.minimum(runs[-1], runs[1])
    below, above = (
        np.where(np.take_along_axis(_PADDED, 9 + _PLACES + step * (run + 1), axis=1) == OWN, run, entered)
        for step, run in runs.items()
    )
    return _span(below, above)


SLIDES = _span(_run(EMPTY, -1), _run(EMPTY, 1))
"""By code and place: the places that a ball there can slide to."""
TAKEN = _taken()
"""By code and place: the enemy balls that an own ball takes by landing there."""
CAPTURE_SQUARES = (((TAKEN != 0) & (SQUARES == EMPTY)) << _PLACES).sum(axis=1).astype(np.uint16)
"""By code: the empty places where an own ball would capture."""
REACH = np.bitwise_or.reduce(SLIDES * (SQUARES == OWN), axis=1)
"""By code: the places that an own ball on this line can slide to."""
MOBILITY = (np.bitwise_count(SLIDES) * (SQUARES == OWN)).sum(axis=1).astype(np.uint8)
"""By code: the number of own moves along this line."""


def _planes(*masks: NDArray[np.integer]) -> NDArray[np.int64]:
    return np.asarray(sum(mask.astype(np.int64) << 16 * index for index, mask in enumerate(masks)))


_SWAPPED = (-SQUARES % 3) @ DIGIT
_OWN_BALLS = ((SQUARES == OWN) << _PLACES).sum(axis=1)
_ENEMY_BALLS = _OWN_BALLS[_SWAPPED]
BOTH_SIDES = 1 | 1 << 16
"""A place in the own plane and in the enemy's. A plane is 16 bits of a word."""
ATTACKS = _planes(REACH, REACH[_SWAPPED], CAPTURE_SQUARES, CAPTURE_SQUARES[_SWAPPED])
"""By code, four planes: where each side can slide to, and where each would capture."""
NEAR = 2
"""How many squares each way a ball's surroundings go."""
_BEYOND = 0b11 | 0b11 << 9 + NEAR
FILLED = _planes(_OWN_BALLS << NEAR, _ENEMY_BALLS << NEAR, (_OWN_BALLS | _ENEMY_BALLS) << NEAR | _BEYOND)
"""By code, three planes that start `NEAR` squares off the board: each side's balls, and all that blocks."""
