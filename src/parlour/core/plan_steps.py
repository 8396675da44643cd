"""The steps that all lesson plans are made of."""

from collections.abc import Sequence
from typing import Any

from parlour.core.teaching import PlannedRound, PlanStep
from parlour.core.text import N_

_CHANGEOVER_SECONDS = 60


def welcome(words: str) -> PlanStep:
    return PlanStep(minutes=4, title=N_("Welcome"), words=words)


def at_the_wall(minutes: int, words: str, questions: Sequence[str]) -> PlanStep:
    return PlanStep(minutes=minutes, title=N_("Teach at the wall"), words=words, questions=questions)


def puzzles(minutes: int, words: str, theme: str) -> PlanStep:
    planned = PlannedRound(activity="puzzles", theme=theme, seconds=60 * minutes - _CHANGEOVER_SECONDS)
    return PlanStep(minutes=minutes, title=N_("Puzzles"), words=words, round=planned)


def games(minutes: int, words: str, **options: Any) -> PlanStep:
    planned = PlannedRound(options=options, seconds=60 * minutes - _CHANGEOVER_SECONDS)
    return PlanStep(minutes=minutes, title=N_("A round of games"), words=words, round=planned)


def on_paper(minutes: int) -> PlanStep:
    words = N_("Hand out the worksheet. Pupils work alone, and then compare their answers in pairs.")
    return PlanStep(minutes=minutes, title=N_("Worksheet"), words=words, is_worksheet=True)


def looking_back(words: str) -> PlanStep:
    return PlanStep(minutes=3, title=N_("Look back"), words=words)
