"""A player's rating, by OpenSkill's Bradley-Terry model on the Elo scale, and what fits it."""

import functools
import math
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from parlour.trap.engine.levels import BEGINNER_RATING, RATINGS

if TYPE_CHECKING:
    from openskill.models import BradleyTerryFull

Kind: TypeAlias = Literal["games", "puzzles"]
TOP_RANK = 35

_BETA = 400 / math.log(10) / math.sqrt(2)
"""So that 400 points are odds of ten to one."""
_FIRST_DEVIATION = {"games": 700.0, "puzzles": 400.0}
_DRIFT = {"games": 20.0, "puzzles": 12.0}
"""Added to the deviation before each result, so that a rating can follow a child who learns."""
_OPPONENT_DEVIATION = 30.0
_EASIER_BY = {"games": 50, "puzzles": 220}
"""For a little more than half of the games, and three puzzles in four."""
_FIRST_RANK_AT, _RANK_STEP, _DOUBT = 200, 70, 1.5


class Skill(NamedTuple):
    rating: float
    deviation: float


def first_skill(kind: Kind, level: int = 1) -> Skill:
    """`level` is the computer that a player starts against."""
    return Skill(RATINGS[level] if kind == "games" else BEGINNER_RATING, _FIRST_DEVIATION[kind])


@functools.cache
def _model() -> "BradleyTerryFull":
    from openskill.models import BradleyTerryFull  # so that a first game in the app does not wait for it

    # The library's gamma slows the deviation's fall, for large teams. Glicko has none.
    return BradleyTerryFull(beta=_BETA, gamma=lambda *_: 1.0)


def updated(kind: Kind, skill: Skill, against: int, points: float) -> Skill:
    """`against` is a level, or a puzzle's rating."""
    model, other = _model(), RATINGS[against] if kind == "games" else against
    teams = [[model.rating(*skill)], [model.rating(other, _OPPONENT_DEVIATION)]]
    (player,), _ = model.rate(teams, ranks=[1 - points, points], tau=_DRIFT[kind])
    return Skill(player.mu, player.sigma)


def rank_of(skill: Skill) -> int:
    """From 0, by what the player has surely shown: a lucky first win earns little."""
    return min(
        max(math.floor((skill.rating - _DOUBT * skill.deviation - _FIRST_RANK_AT) / _RANK_STEP) + 1, 0),
        TOP_RANK,
    )


def nearest_level(rating: float) -> int:
    return min(RATINGS, key=lambda level: abs(RATINGS[level] - rating))


def fitting(kind: Kind, skill: Skill) -> int:
    """The level to play next, or the rating of the next puzzle."""
    rating = skill.rating - _EASIER_BY[kind]
    return nearest_level(rating) if kind == "games" else max(round(rating), 0)
