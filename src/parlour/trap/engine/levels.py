"""The ten levels. Weak ones look less far, judge less finely, and overlook captures, as people do."""

from typing import NamedTuple


class Level(NamedTuple):
    depth: int | None
    nodes: int | None
    noise: int
    """The most by which a position is misjudged."""
    blindness: int
    """Roughly the percentage of captures, its own or the opponent's, that go unseen."""


LEVELS = {
    1: Level(1, None, 120, 75),
    2: Level(1, None, 100, 48),
    3: Level(1, None, 80, 28),
    4: Level(2, None, 80, 18),
    5: Level(2, None, 70, 8),
    6: Level(2, None, 50, 0),
    7: Level(3, None, 35, 0),
    8: Level(None, 3_000, 22, 0),
    9: Level(None, 15_000, 10, 0),
    10: Level(None, None, 0, 0),
}
STRONGEST = 10
FIRST_WITH_ENDINGS = 8
OPENING_MOVES = 4
OPENING_NOISE = 12
"""Enough to vary the first moves at any level, and too little to cost a ball."""
