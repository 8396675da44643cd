"""The ten levels. Weak ones look less far, judge less finely, and overlook captures, as people do."""

from typing import NamedTuple

from parlour.trap.engine import styles


class Level(NamedTuple):
    depth: int | None
    noise: int
    """The most by which a position is misjudged."""
    blindness: int
    """Roughly the percentage of captures, its own or the opponent's, that go unseen."""
    style: styles.Style
    choices: int
    """Among how many of its best moves its style chooses."""


# Players that overlook nothing mostly draw with each other, so level 9 looks two plies further than 8.
LEVELS = {
    1: Level(1, 170, 98, styles.approach, 12),
    2: Level(1, 110, 76, styles.long_slides, 10),
    3: Level(1, 95, 47, styles.sideways, 8),
    4: Level(1, 80, 29, styles.short_slides, 8),
    5: Level(2, 80, 20, styles.stay_together, 6),
    6: Level(2, 70, 11, styles.advance, 6),
    7: Level(2, 58, 3, styles.keep_to_edge, 5),
    8: Level(2, 52, 0, styles.threaten, 4),
    9: Level(4, 57, 0, styles.take_centre, 3),
    10: Level(None, 0, 0, styles.no_preference, 1),
}
STRONGEST = 10
RATINGS = dict(enumerate((400, 660, 920, 1140, 1380, 1570, 1860, 2370, 2550, 3150), 1))
"""By level, in Elo: fitted by `benchmarks.engine_levels`, and then fixed, since players' ratings follow."""
BEGINNER_RATING = 650
"""The modelled beginner's, from the same run."""
FIRST_WITH_ENDINGS = 9
OPENING_MOVES = 4
OPENING_NOISE = 12
"""Enough to vary the first moves at any level, and too little to cost a ball."""
