"""The ten levels. Weak ones look less far, judge less finely, and overlook captures, as people do."""

from typing import NamedTuple


class Level(NamedTuple):
    depth: int | None
    noise: int
    """The most by which a position is misjudged."""
    blindness: int
    """Roughly the percentage of captures, its own or the opponent's, that go unseen."""


# Players that overlook nothing three plies ahead only draw with each other, so level 9 stops there.
LEVELS = {
    1: Level(1, 120, 75),
    2: Level(1, 110, 57),
    3: Level(1, 95, 41),
    4: Level(1, 80, 27),
    5: Level(2, 80, 19),
    6: Level(2, 70, 11),
    7: Level(2, 55, 3),
    8: Level(2, 38, 0),
    9: Level(3, 35, 0),
    10: Level(None, 0, 0),
}
STRONGEST = 10
FIRST_WITH_ENDINGS = 9
OPENING_MOVES = 4
OPENING_NOISE = 12
"""Enough to vary the first moves at any level, and too little to cost a ball."""
