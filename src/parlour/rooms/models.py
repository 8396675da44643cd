"""The answers that a room gives."""

from typing import Any, Literal

from pydantic import Field

from parlour.core.faces import Outfit
from parlour.core.models import OutputModel, unless_none
from parlour.core.teaching import Activity
from parlour.rooms.room import Status


class Hosted(OutputModel):
    code: str
    token: str


class Admitted(OutputModel):
    member: int
    token: str


class Listed(OutputModel):
    member: int
    name: str
    animal: str | None


class Door(OutputModel):
    title: str
    names: list[Listed] = Field(description="Those who have not come in with a device.")


class Kept(OutputModel):
    """A place in a class, as a browser's cookie holds it."""

    code: str
    title: str
    token: str
    name: str | None = Field(description="Null for the teacher.")


class MemberView(OutputModel):
    member: int
    name: str = Field(description="No two are alike: a namesake gets a number.")
    score: float
    side: str | None
    animal: str | None = unless_none("Their picture, if they gave one.")
    outfit: Outfit | None = unless_none("What they wear, if they said.")


class OwnTable(OutputModel):
    id: str
    token: str


class OwnTask(OutputModel):
    game: str
    serial: int
    id: str
    outcomes: tuple[bool, ...] | None = Field(description="Of this round's puzzles. Null for a question.")
    answer: str | None = Field(default=None, description="The member's, to a question.")
    right: list[str] | None = Field(default=None, description="Once a question's answers are shown.")


class WoodenSeat(OutputModel):
    box: int
    members: tuple[int | None, ...] = Field(description="By seat. Null is the teacher.")


class QuestionView(OutputModel):
    game: str
    serial: int
    questions: tuple[str, ...] = Field(description="The one on the wall, and those that are to follow.")
    answered: int
    asked: int = Field(description="How many can answer.")
    tally: dict[str, int] | None = Field(description="Once shown: by answer, how many gave it, most first.")
    right: list[str] | None


class PlanView(OutputModel):
    game: str
    plan: int
    step: int


class ClassView(OutputModel):
    title: str
    date: str = Field(description="Of the latest lesson. Empty before the first.")
    is_left_out: bool = Field(description="Whether a lesson is under way that this member has not come to.")


class PupilView(OutputModel):
    is_in: bool
    has_no_device: bool
    has_claimed: bool = Field(description="Whether the name was tapped on the list, in this lesson.")
    grades: dict[str, int] = Field(description="By game.")


class BoardView(OutputModel):
    table: str
    members: tuple[int | None, ...] = Field(description="By seat. Null is the computer.")
    level: int | None = Field(description="The computer's.")
    points: tuple[float, ...] | None = Field(description="By seat, once the game is over.")
    glimpse: Any = Field(description="The game's own. Null if the table cannot be read.")
    wooden: int | None = unless_none("The number of its box. A null member is then the teacher.")


class Overview(OutputModel):
    away: list[int]
    boards: list[BoardView] = Field(description="The latest round's, in an order that tells no rank.")
    question: QuestionView | None = unless_none("On the wall.")
    plan: PlanView | None = unless_none("That the host follows.")
    puzzles: tuple[int, int] | None = unless_none("In a round of puzzles: how many are done, of how many.")


class HostView(OutputModel):
    wall: str = Field(description="A token that can only watch.")
    points: dict[str, list[float | None]] = Field(description="By member and round.")
    tickets: dict[str, str] = Field(description="By member, one that has yet to be used.")
    removed: list[int] = Field(description="Those who can be restored, the latest last.")
    possible: list[float] = Field(description="The points that a game of the latest round can be given.")
    earlier: list[list[float]] = Field(description="The same, for each round before that.")
    pupils: dict[str, PupilView] = Field(description="By member.")
    unscored: list[tuple[int, int]] = Field(description="Each member and round that lacks a wooden result.")
    has_records: bool


class RoomView(OutputModel):
    code: str
    game: str = Field(description="The latest round's, as are `options` and `activity`.")
    activity: Activity
    version: int
    status: Status
    round: int
    members: list[MemberView]
    table: OwnTable | None = Field(description="A member's, until its game is over.")
    task: OwnTask | None = unless_none("A member's puzzle, or the question on the wall.")
    wooden: WoodenSeat | None = unless_none("A member's, until its result is in.")
    lesson: ClassView | None = unless_none("In a class.")
    you: int | Literal["host", "wall"]
    options: Any
    locked: bool
    begins: int | None = Field(description="When the round's play begins.")
    ends: int | None
    now: int = Field(description="The room's clock in milliseconds.")
    total: float = Field(description="All the points so far.")
    goal: int | None = Field(description="The total to reach, if the members play together.")
    podium: list[list[int]] = Field(description="Once it is over, the members on each step.")
    overview: Overview | None = Field(description="For the host and the wall.")
    desk: HostView | None = Field(description="For the host.")
