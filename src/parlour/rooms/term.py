"""What a teacher learns of each pupil over the term."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence

from pydantic import Field

from parlour.core.faces import Outfit
from parlour.core.models import OutputModel
from parlour.core.teaching import grade_of
from parlour.core.text import N_
from parlour.rooms.room import Member, Room

_WINDOW, _TO_MASTER, _STRUGGLING = 5, 4, 1
"""Of so many puzzles of one theme in a row, how many solved show that it is mastered, or is too hard."""
_LOST_IN_A_ROW, _MISSED_IN_A_ROW = 4, 2


class GameProgress(OutputModel):
    grade: int
    tried: int
    solved: int
    mastered: list[str] = Field(description="The themes' names.")


class PupilProgress(OutputModel):
    member: int
    name: str
    animal: str | None
    outfit: Outfit | None
    attended: list[bool] = Field(description="By lesson.")
    games: int
    points: float = Field(description="In those games.")
    puzzles: dict[str, GameProgress] = Field(description="By game.")
    needs_help: list[str] = Field(description="Why, in words.")


class Term(OutputModel):
    title: str
    lessons: list[str] = Field(description="Their dates.")
    pupils: list[PupilProgress]


def is_mastered(outcomes: Sequence[bool]) -> bool:
    """Once mastered, a theme stays so, since its puzzles get harder."""
    return any(sum(outcomes[start : start + _WINDOW]) >= _TO_MASTER for start in range(len(outcomes)))


def is_too_hard(outcomes: Sequence[bool]) -> bool:
    return len(outcomes) >= _WINDOW and sum(outcomes[-_WINDOW:]) <= _STRUGGLING


def _by_theme(member: Member, game: str) -> dict[str, list[bool]]:
    found = defaultdict(list)
    for attempt in (each for each in member.attempts if each.game == game):
        found[attempt.puzzle.theme].append(attempt.is_right)
    return found


def _pupil(
    room: Room,
    number: int,
    points: Sequence[float],
    titles: Mapping[str, str],
    translate: Callable[[str], str],
) -> PupilProgress:
    member, puzzles, reasons = room.members[number], {}, []
    for name, game in room.games.items():
        themes = {translate(game.teaching.themes[key]): each for key, each in _by_theme(member, name).items()}
        outcomes = [each.is_right for each in member.attempts if each.game == name]
        puzzles[name] = GameProgress(
            grade=grade_of(member.levels.get(name, 0)),
            tried=len(outcomes),
            solved=sum(outcomes),
            mastered=[theme for theme, each in themes.items() if is_mastered(each)],
        )
        hard = [theme for theme, each in themes.items() if is_too_hard(each)]
        if hard or is_too_hard(outcomes):
            topic = ", ".join(hard) or titles[name]
            reasons.append(translate(N_("Finds these puzzles hard: {topic}")).format(topic=topic))
    if len(points) >= _LOST_IN_A_ROW and not any(points[-_LOST_IN_A_ROW:]):
        reasons.append(translate(N_("No point in the last four games")))
    attended = [number in lesson.attended for lesson in room.lessons()]
    if any(attended) and not any(attended[-_MISSED_IN_A_ROW:]):
        reasons.append(translate(N_("Missed the last two lessons")))
    return PupilProgress(
        member=number,
        name=member.name,
        animal=member.animal,
        outfit=member.outfit,
        attended=attended,
        games=len(points),
        points=sum(points),
        puzzles=puzzles,
        needs_help=reasons,
    )


def term_of(room: Room, titles: Mapping[str, str], translate: Callable[[str], str]) -> Term:
    """`titles` go by game."""
    points = defaultdict(list)
    for each in (each for each in room.every_round() if each.setup.activity != "puzzles"):
        for member, scored in each.points():
            points[member].append(scored)
    return Term(
        title=room.opening.title or room.code,
        lessons=[lesson.date for lesson in room.lessons()],
        pupils=[_pupil(room, number, points[number], titles, translate) for number in room.members],
    )
