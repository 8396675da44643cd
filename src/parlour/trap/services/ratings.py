"""A rating from results. It keeps nothing: a page sends what its player's facts hold."""

from typing import Self

from pydantic import Field, model_validator

from parlour.core.models import InputModel, OutputModel
from parlour.core.service import AnyService, Service, ServiceContext
from parlour.trap.engine.levels import STRONGEST
from parlour.trap.study import ratings

_MAX_RESULTS = 200


class Result(InputModel):
    against: int = Field(ge=0, le=10_000, description="A level, or a puzzle's rating.")
    points: float = Field(ge=0, le=1, multiple_of=0.5)


class Skill(InputModel):
    rating: float = Field(ge=-10_000, le=10_000)
    deviation: float = Field(gt=0, le=1_000)


class RatingRequest(InputModel):
    kind: ratings.Kind
    first_level: int = Field(default=1, ge=1, le=STRONGEST, description="Where a player of games starts.")
    skill: Skill | None = Field(default=None, description="From an earlier answer, to go on from there.")
    results: list[Result] = Field(max_length=_MAX_RESULTS, description="The oldest first.")

    @model_validator(mode="after")
    def _check_levels(self) -> Self:
        if self.kind == "games" and not all(1 <= each.against <= STRONGEST for each in self.results):
            raise ValueError(f"a level runs from 1 to {STRONGEST}")
        return self


class Rated(OutputModel):
    skill: Skill
    ratings: list[int] = Field(description="After each result.")
    rank: int = Field(description="The highest on the way.")
    fitting: int = Field(description="The level to play next, or the rating of the next puzzle.")


def rating(request: RatingRequest, _context: ServiceContext) -> Rated:
    skill = (
        ratings.Skill(**dict(request.skill))
        if request.skill
        else ratings.first_skill(request.kind, request.first_level)
    )
    skills = [
        skill := ratings.updated(request.kind, skill, each.against, each.points) for each in request.results
    ]
    return Rated(
        skill=Skill.model_construct(**skill._asdict()),
        ratings=[max(round(each.rating), 0) for each in skills],
        rank=max(map(ratings.rank_of, skills), default=0),
        fitting=ratings.fitting(request.kind, skill),
    )


SERVICES: tuple[AnyService, ...] = (
    Service(
        path="rating",
        request=RatingRequest,
        function=rating,
        budget="actions",
        cost=lambda request: 1 + len(request.results) // 50,
    ),
)
