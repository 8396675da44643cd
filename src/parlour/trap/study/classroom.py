"""Trap's puzzles and questions for a class."""

import functools
import itertools
import random
from collections.abc import Collection

from parlour.core.teaching import Puzzle, Question, Teaching
from parlour.core.text import N_
from parlour.trap import describe
from parlour.trap.study.puzzles import load_puzzles
from parlour.trap.study.questions import question_named

_RATINGS = (450, 700, 850, 1000, 1130, 1300, 1520, 1780, 2020, 2300)
"""By level. Two lie in each grade."""
_CHOICES = 15


@functools.cache
def _nearest(theme: str | None, level: int) -> list[Puzzle]:
    fitting = (each for each in load_puzzles() if theme in (None, each.theme))
    ranked = sorted(fitting, key=lambda each: abs(each.rating - _RATINGS[level]))
    return [Puzzle(each.id, each.theme) for each in ranked]


class TrapTeaching(Teaching):
    def __init__(self) -> None:
        self.themes = {
            "trap": N_("Trapping"),
            "enter": N_("Entering"),
            "defend": N_("Defending"),
            "double": N_("Double threat"),
            "finish": N_("Finishing"),
            "sweep": N_("Sweep"),
            "chase": N_("Chase"),
            "sacrifice": N_("Sacrifice"),
            "bait": N_("Bait"),
            "ending": N_("Exact ending"),
        }

    def puzzle(self, theme: str | None, level: int, seen: Collection[str], rng: random.Random) -> Puzzle:
        ranked = _nearest(theme, level)
        fresh = [*itertools.islice((each for each in ranked if each.id not in seen), _CHOICES)]
        return rng.choice(fresh or ranked[:_CHOICES])

    def question(self, name: str) -> Question:
        asked = question_named(name)
        own_balls = describe.names(asked.position.balls(asked.position.turn))
        return Question(own_balls if asked.is_spot else describe.choices(asked.position)[0], asked.right)
