"""A model of how much work a task is for a person, in tries. It has not been fitted to real players.

The modelled person turns each tile in hand, then lays any tile anywhere that looks right, in random
order. A wrong start costs the tries that it takes to see that it fails.
"""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from parlour.ubongo import shapes
from parlour.ubongo.shapes import Shape

_TURN_COST = Fraction(1, 4)
_MIRROR_COST = 2


class _Effort(NamedTuple):
    solvable: bool
    tries: Fraction
    """Expected until the area is covered or, if it cannot be, until that is plain."""


def _looks_right(rest: Shape, others: Sequence[Shape]) -> bool:
    """People see at once a pocket that is too small for any tile."""
    return all(len(part) >= min(map(len, others)) for part in shapes.parts(rest))


def _effort(area: Shape, tiles: Sequence[Shape]) -> _Effort:
    if len(tiles) == 1:
        return _Effort(shapes.normalised(area) in shapes.orientations(tiles[0]), Fraction(1))
    first, *others = tiles
    outcomes = [
        _effort(area - cells, others)
        for cells in shapes.placements(first, area)
        if _looks_right(area - cells, others)
    ]
    right = [outcome.tries + 1 for outcome in outcomes if outcome.solvable]
    wrong = sum((outcome.tries + 1 for outcome in outcomes if not outcome.solvable), Fraction(0))
    if not right:
        return _Effort(False, wrong)
    # In random order, a given wrong start comes before all the right ones once in len(right) + 1 times.
    return _Effort(True, wrong / (len(right) + 1) + sum(right, Fraction(0)) / len(right))


def _mirror_decoys(area: Shape, tiles: Sequence[Shape]) -> int:
    """How many of the tiles would complete the area if only they were their own mirror image."""
    mirrors = [shapes.image(tile, 4) for tile in tiles]
    return sum(
        mirror not in shapes.orientations(tile)
        and _effort(area, [*tiles[:index], mirror, *tiles[index + 1 :]]).solvable
        for index, (tile, mirror) in enumerate(zip(tiles, mirrors, strict=True))
    )


def rate(area: Shape, tiles: Sequence[Shape]) -> int:
    """Tenths of a try. The arithmetic is exact, so every platform agrees."""
    ordered = sorted(tiles, key=lambda tile: (-len(tile), sorted(tile)))
    turning = _TURN_COST * sum(len(shapes.orientations(tile)) for tile in tiles)
    # Any tile may be picked up first, a large one more often. The rest follow from large to small.
    starts = [[tile, *ordered[:index], *ordered[index + 1 :]] for index, tile in enumerate(ordered)]
    trying = sum(_effort(area, order).tries * len(order[0]) for order in starts) / len(area)
    return round(10 * (turning + trying + _MIRROR_COST * _mirror_decoys(area, ordered)))
