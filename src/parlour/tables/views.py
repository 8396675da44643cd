"""What a client is told of a table."""

import datetime
from typing import Generic, Literal, TypeAlias, TypeVar

from pydantic import Field

from parlour.core.faces import Outfit, Reaction
from parlour.core.models import OutputModel, unless_none

Options = TypeVar("Options")
State = TypeVar("State")
Status: TypeAlias = Literal["waiting", "playing", "over"]


class SeatView(OutputModel):
    name: str | None = Field(description="Null while the seat is free, and `—` once its player has left.")
    kind: str = Field(description="`human` or `computer:N`.")
    ready: bool
    animal: str | None = unless_none("A person's picture, if they gave one.")
    outfit: Outfit | None = unless_none("What they wear, if they said.")


class ReactionView(OutputModel):
    seat: int
    reaction: Reaction
    at: int
    count: int = Field(description="How many the seat has sent.")


class TableView(OutputModel, Generic[Options, State]):
    id: str
    game: str
    version: int
    status: Status
    seats: list[SeatView]
    you: int | None
    winners: list[int]
    state: State
    options: Options
    host: int | None
    rematch: str | None
    now: int = Field(description="The table's clock in milliseconds. All times in `state` are on it.")
    created: datetime.datetime | None = Field(description="Null for a table that was stored without it.")
    reactions: tuple[ReactionView, ...] | None = unless_none("The latest of each seat that has sent one.")


class Seated(OutputModel):
    seat: int
    token: str
