"""Scores, and what of them the whole class may see."""

from collections import Counter
from collections.abc import Mapping

from parlour.rooms.room import Room

_PLACES = 3


def points_by_round(room: Room, game: str | None = None) -> dict[int, list[float | None]]:
    """By member. None for a round that they did not play, or have not finished."""
    rounds = [dict(each.points()) for each in room.rounds if game in (None, each.setup.game)]
    return {member: [each.get(member) for each in rounds] for member in room.members}


def scores_in(room: Room, game: str | None = None) -> dict[int, float]:
    return {member: sum(filter(None, points), 0.0) for member, points in points_by_round(room, game).items()}


def total_of(room: Room) -> float:
    """A member who has left takes nothing away from it. Only its own game's rounds count towards a goal."""
    has_goal = room.game.goal(room.setup.options) is not None
    counted = (each for each in room.rounds if not has_goal or each.setup.game == room.setup.game)
    return sum(points for each in counted for _, points in each.points())


def podium_of(scores: Mapping[int, float]) -> list[list[int]]:
    """The members on each step, from the top.

    A step is left out unless half the members remain, and at least two. Otherwise everyone could tell who is
    last. The top step may also hold everyone, or the winner of two.
    """
    steps: list[list[int]] = []
    left = everyone = len(scores)
    for score, count in sorted(Counter(scores.values()).items(), reverse=True)[:_PLACES]:
        left -= count
        hides_the_last = left >= max(everyone / 2 if steps else everyone // 2, 2)
        if not score or not (hides_the_last or (not steps and (not left or everyone == 2))):
            break
        steps.append([member for member in scores if scores[member] == score])
    return steps
