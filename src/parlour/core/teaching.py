"""What a class needs of a game: puzzles by grade, questions for the wall, and lesson plans."""

import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, Literal, NamedTuple, TypeAlias

from pydantic import BaseModel, Field

from parlour.core.models import OutputModel
from parlour.core.service import AnyService, File, Service, ServiceContext, pdf_service

Activity: TypeAlias = Literal["games", "wooden", "puzzles"]
"""Games on the pupils' devices, games with the real box, or puzzles."""
GRADES, LEVELS_A_GRADE = 5, 2
MAX_LEVEL = GRADES * LEVELS_A_GRADE - 1
PLANS_EACH = 4


def grade_of(level: int) -> int:
    return 1 + level // LEVELS_A_GRADE


class Puzzle(NamedTuple):
    id: str
    """By which the game's own page fetches it."""
    theme: str


class Question(NamedTuple):
    answers: Collection[str]
    """All that can be given, so that no other text reaches the wall."""
    right: Collection[str]
    """Empty for an open question."""


class Teaching(ABC):
    themes: Mapping[str, str]
    """By id, its name."""

    @abstractmethod
    def puzzle(self, theme: str | None, level: int, seen: Collection[str], rng: random.Random) -> Puzzle:
        """Levels go from 0 to `MAX_LEVEL`. It should be none of those `seen`."""

    @abstractmethod
    def question(self, name: str) -> Question:
        """Raises `InputError`."""


class PlannedRound(OutputModel):
    activity: Activity = "games"
    options: dict[str, Any] | None = None
    theme: str | None = None
    seconds: int


class PlanStep(OutputModel):
    minutes: int
    title: str
    words: str = Field(description="For the teacher.")
    questions: Sequence[str] = ()
    round: PlannedRound | None = None
    is_worksheet: bool = False


class Plan(OutputModel):
    title: str
    aim: str
    steps: Sequence[PlanStep]

    def translated(self, translate: Callable[[str], str]) -> "Plan":
        steps = [
            step.model_copy(update={"title": translate(step.title), "words": translate(step.words)})
            for step in self.steps
        ]
        return Plan(title=translate(self.title), aim=translate(self.aim), steps=steps)


class PlanRequest(BaseModel):
    plan: int = Field(default=1, ge=1, le=PLANS_EACH)


class PlanSheetRequest(PlanRequest):
    paper: Literal["a4", "letter"] = "a4"


def plan_services(
    plans: Sequence[Plan], worksheet: Callable[[PlanSheetRequest, ServiceContext], File]
) -> tuple[AnyService, ...]:
    def lesson_plan(request: PlanRequest, context: ServiceContext) -> Plan:
        return plans[request.plan - 1].translated(context.translate)

    return (
        Service(path="plan", method="GET", request=PlanRequest, function=lesson_plan, budget="actions"),
        pdf_service("plan.pdf", PlanSheetRequest, worksheet),
    )
