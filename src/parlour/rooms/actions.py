"""What a client may send to a room."""

import datetime
from typing import Annotated, Any, Literal, TypeAlias, get_args

from pydantic import AfterValidator, Field

from parlour.core.faces import Animal, Outfit, Person
from parlour.core.models import Action, InputModel, type_of
from parlour.core.refusal import RefusalError, parse_model
from parlour.core.teaching import GRADES, PLANS_EACH, Activity
from parlour.core.text import N_, excerpt
from parlour.tables.requests import Key, Name, SentAction

MAX_MEMBERS = 200
Number = Annotated[int, Field(ge=0, description="A member's number.")]
GameName = Annotated[str, Field(max_length=32)]
Names = Annotated[list[Name], Field(max_length=MAX_MEMBERS)]


def _validate_date(text: str) -> str:
    return datetime.date.fromisoformat(text).isoformat()


class NewRoom(InputModel):
    game: str
    options: dict[str, Any] = Field(default_factory=dict)


class NewClass(InputModel):
    title: Name
    names: Names = Field(default_factory=list)


class Claim(InputModel):
    """A pupil takes their name from a class's list."""

    member: Number
    animal: Animal | None = None
    outfit: Outfit | None = None
    key: Key = None


class NewMember(Person):
    key: Key = None


class Comeback(InputModel):
    ticket: str = Field(max_length=32, description="From the host, to go on as a member on this device.")
    key: Key = None


class StartRound(Action):
    """If it names no `game`, `options`, `activity` or `theme`, it repeats those of the last round."""

    type: Literal["start_round"] = "start_round"
    seconds: int | None = Field(default=None, ge=1, le=86_400, description="The round's timer.")
    game: GameName | None = None
    options: dict[str, Any] | None = Field(default=None, description="Else that game's last ones here.")
    activity: Activity | None = None
    theme: str | None = Field(default=None, max_length=32, description="Of the puzzles.")


class EndRound(Action):
    type: Literal["end_round"] = "end_round"


class EndGame(Action):
    """Ends one member's game as `end_round` would."""

    type: Literal["end_game"] = "end_game"
    member: Number
    round: int = Field(ge=1)


class Correct(Action):
    """Sets a member's points for a finished or a wooden game. An opponent gets what goes with them."""

    type: Literal["correct"] = "correct"
    member: Number
    round: int = Field(ge=1)
    points: float


class Lock(Action):
    type: Literal["lock"] = "lock"
    locked: bool = True


class Finish(Action):
    type: Literal["finish"] = "finish"


class Remove(Action):
    type: Literal["remove"] = "remove"
    member: Number


class Restore(Action):
    """Undoes `remove`."""

    type: Literal["restore"] = "restore"
    member: Number


class Rename(Action):
    type: Literal["rename"] = "rename"
    member: Number
    name: Name


class SetSide(Action):
    type: Literal["set_side"] = "set_side"
    member: Number
    side: str = Field(max_length=32)


class Move(Action):
    """Asks for a ticket, with which the member can go on at another device."""

    type: Literal["move"] = "move"
    member: Number


class Enrol(Action):
    """Puts names on a class's list. In any other room, they are members with no device."""

    type: Literal["enrol"] = "enrol"
    names: Names


class Mark(Action):
    """Says who is here with no device, or is not here, for this lesson."""

    type: Literal["mark"] = "mark"
    members: list[Number] = Field(max_length=MAX_MEMBERS)
    here: bool = True


class UndoClaim(Action):
    """Gives a name back to the device that had it before, if any did."""

    type: Literal["undo_claim"] = "undo_claim"
    member: Number


class Erase(Action):
    """Takes a member's name out of the room and all its tables, for good."""

    type: Literal["erase"] = "erase"
    member: Number


class SetGrade(Action):
    type: Literal["set_grade"] = "set_grade"
    member: Number
    game: GameName
    grade: int = Field(ge=1, le=GRADES)


class StartLesson(Action):
    """For a class. It opens the door, and the rounds and scores start afresh."""

    type: Literal["start_lesson"] = "start_lesson"
    date: Annotated[str, AfterValidator(_validate_date)] | None = Field(
        default=None, description="As 2027-01-31. The server's own, unless given."
    )


class Ask(Action):
    """Shows the first question on the wall, and keeps the others for later. With none, it clears the wall."""

    type: Literal["ask"] = "ask"
    game: GameName
    questions: list[Annotated[str, Field(max_length=200)]] = Field(max_length=20)


class Reveal(Action):
    """Shows the class's answers, and takes no more."""

    type: Literal["reveal"] = "reveal"


class FollowPlan(Action):
    """Notes where the host is in a lesson plan. With no `plan`, none is followed."""

    type: Literal["follow_plan"] = "follow_plan"
    game: GameName
    plan: int | None = Field(default=None, ge=1, le=PLANS_EACH)
    step: int = Field(default=0, ge=0, lt=20)


class Answer(Action):
    """A member's, to their `task`. It is the one action that a member may send."""

    type: Literal["answer"] = "answer"
    task: int = Field(description="Its `serial`, so that a late answer cannot reach the next task.")
    answer: str = Field(max_length=100, description="To a puzzle: `right`, or `missed`.")


Plain: TypeAlias = (
    EndRound | EndGame | Correct | Lock | Finish | Remove | Restore | SetSide
    | Mark | UndoClaim | Erase | SetGrade | Ask | Reveal | FollowPlan
)  # fmt: skip
"""These are logged as they are sent."""
HostAction: TypeAlias = StartRound | Move | Rename | Enrol | StartLesson | Plain
_MODELS: dict[str, type[HostAction | Answer]] = {
    type_of(model): model for model in (*get_args(HostAction), Answer)
}


def parse_action(sent: SentAction) -> HostAction | Answer:
    if (model := _MODELS.get(sent.type)) is None:
        raise RefusalError("malformed", N_("A room has no action “{text}”."), text=excerpt(sent.type))
    return parse_model(model, sent.model_extra)
