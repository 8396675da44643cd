"""What a client may send to a room, and what a room logs."""

from typing import Annotated, Any, Literal, TypeAlias, get_args

from pydantic import Field

from parlour.core.faces import Outfit, Person
from parlour.core.models import Action, InputModel, type_of, unless_none
from parlour.core.refusal import RefusalError, parse_model
from parlour.core.text import N_, excerpt
from parlour.tables.requests import Key, Name, SentAction

Number = Annotated[int, Field(ge=0, description="A member's number.")]


class NewRoom(InputModel):
    game: str
    options: dict[str, Any] = Field(default_factory=dict)


class NewMember(Person):
    key: Key = None


class Comeback(InputModel):
    ticket: str = Field(max_length=32, description="From the host, to go on as a member on this device.")
    key: Key = None


class StartRound(Action):
    type: Literal["start_round"] = "start_round"
    seconds: int | None = Field(default=None, ge=1, le=86_400, description="The round's timer.")


class EndRound(Action):
    type: Literal["end_round"] = "end_round"


class EndGame(Action):
    """Ends one member's game as `end_round` would."""

    type: Literal["end_game"] = "end_game"
    member: Number
    round: int = Field(ge=1)


class Correct(Action):
    """Sets a member's points for a finished game. An opponent gets what goes with them."""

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


class RoundStarted(Action):
    type: Literal["round_started"] = "round_started"
    tables: dict[str, list[int | None]]
    """By table, the member at each seat, or None for the computer."""
    begins: int
    ends: int | None


class Scored(Action):
    type: Literal["scored"] = "scored"
    points: dict[str, list[float]]
    """By table and seat."""


_Plain: TypeAlias = EndRound | EndGame | Correct | Lock | Finish | Remove | Restore | SetSide
HostAction: TypeAlias = StartRound | Move | Rename | _Plain
LoggedAction: TypeAlias = (
    _Plain | Joined | Renamed | PageOpened | TicketGiven | CameBack | RoundStarted | Scored
)
_HOST_MODELS: dict[str, type[HostAction]] = {type_of(model): model for model in get_args(HostAction)}


def parse_action(sent: SentAction) -> HostAction:
    if (model := _HOST_MODELS.get(sent.type)) is None:
        raise RefusalError("malformed", N_("A room has no action “{text}”."), text=excerpt(sent.type))
    return parse_model(model, sent.model_extra)
