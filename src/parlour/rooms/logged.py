"""What a room logs, beside the actions that it logs as they are sent."""

from typing import Any, Literal, TypeAlias

from parlour.core.faces import Outfit
from parlour.core.models import Action, InputModel, unless_none
from parlour.core.teaching import Activity
from parlour.rooms.actions import Plain


class Joined(Action):
    type: Literal["joined"] = "joined"
    name: str
    token_hash: str
    animal: str | None = unless_none("The member's picture.")
    outfit: Outfit | None = unless_none("What they wear.")


class Renamed(Action):
    """Unlike `Rename`, it takes any name, since a stored one may be from before the rule."""

    type: Literal["rename"] = "rename"
    member: int
    name: str


class PageOpened(Action):
    """From now on, the member is away while no page of theirs is open."""

    type: Literal["page_opened"] = "page_opened"
    member: int


class TicketGiven(Action):
    type: Literal["ticket_given"] = "ticket_given"
    member: int
    ticket: str


class CameBack(Action):
    type: Literal["came_back"] = "came_back"
    member: int
    token_hash: str
    device: int = 0
    """How often the member has moved. The first edition did not count, so its seats keep their tokens."""


class LoggedSetup(InputModel):
    game: str
    options: dict[str, Any]
    activity: Activity
    theme: str | None


class LoggedPuzzle(InputModel):
    id: str
    theme: str


class FirstPuzzle(LoggedPuzzle):
    member: int


class RoundStarted(Action):
    type: Literal["round_started"] = "round_started"
    tables: dict[str, list[int | None]]
    """By table, the member at each seat, or None for the computer."""
    begins: int
    ends: int | None
    setup: LoggedSetup | None = unless_none("Given where it differs from the last round's.")
    wooden: list[list[int | None]] | None = unless_none("By board and seat. None is the teacher.")
    puzzles: list[FirstPuzzle] | None = unless_none("One for each member.")


class Scored(Action):
    type: Literal["scored"] = "scored"
    points: dict[str, list[float]]
    """By table and seat."""


class Enrolled(Action):
    type: Literal["enrolled"] = "enrolled"
    names: list[str]


class Claimed(Action):
    type: Literal["claimed"] = "claimed"
    member: int
    token_hash: str
    animal: str | None
    outfit: Outfit | None


class LessonStarted(Action):
    type: Literal["lesson_started"] = "lesson_started"
    date: str


class Answered(Action):
    """To the question on the wall."""

    type: Literal["answered"] = "answered"
    member: int
    answer: str


class Tried(Action):
    """A member's puzzle is over."""

    type: Literal["tried"] = "tried"
    member: int
    is_right: bool
    next: LoggedPuzzle | None


LoggedAction: TypeAlias = (
    Plain | Joined | Renamed | PageOpened | TicketGiven | CameBack | RoundStarted | Scored
    | Enrolled | Claimed | LessonStarted | Answered | Tried
)  # fmt: skip
