"""What a client may send, whatever the game."""

import re
import unicodedata
from typing import Annotated, Any

from pydantic import AfterValidator, ConfigDict, Field

from parlour.game import Game, Json, Strict
from parlour.tables.refusal import RefusalError, parsed
from parlour.text import N_, InputError, excerpt

MOST_NAME = 40


def _checked_name(name: str) -> str:
    name = name.strip()
    if not 0 < len(name) <= MOST_NAME or any(unicodedata.category(char) in ("Cc", "Cs") for char in name):
        raise InputError(N_("A name has 1 to {most} characters, on one line."), most=MOST_NAME)
    return name


class NewTable(Strict):
    game: str = Field(examples=["trap"])
    seats: list[str] = Field(max_length=16, examples=[["human", "computer:3"]])
    options: Json = Field(default_factory=dict)


class NewSeat(Strict):
    name: Annotated[str, AfterValidator(_checked_name)]
    seat: int | None = Field(None, ge=0, description="This seat, in place of the first free one.")
    key: str | None = Field(
        None,
        min_length=32,
        max_length=128,
        description="A random secret. Asking again with the same key gives the same seat and token.",
    )


class Action(Strict):
    """Further fields depend on the game and the type."""

    model_config = ConfigDict(extra="allow")

    id: str = Field(min_length=1, max_length=128)
    type: str


class AddComputer(Strict):
    level: int


class Rematch(Strict):
    level: int | None = Field(None, description="A new level for the computers.")


_TABLE_ACTIONS: dict[str, type[Strict]] = {"add_computer": AddComputer, "rematch": Rematch, "ready": Strict}


def checked_level(game: Game[Any], level: int) -> int:
    if level not in game.computer_levels:
        message = N_("This game’s computers have levels 1 to {most}.")
        raise RefusalError("malformed", message, most=game.computer_levels[-1])
    return level


def level_of(game: Game[Any], kind: str) -> int | None:
    if kind == "human":
        return None
    if not (match := re.fullmatch("computer:([0-9]{1,3})", kind)):
        raise RefusalError(
            "malformed", N_("A seat is human or computer:N, not “{text}”."), text=excerpt(kind)
        )
    return checked_level(game, int(match[1]))


def checked_action(game: Game[Any], action: Action) -> Json:
    """The action as it is logged."""
    model = _TABLE_ACTIONS.get(action.type) or game.actions.get(action.type)
    if model is None:
        raise RefusalError("malformed", N_("This game has no action “{text}”."), text=excerpt(action.type))
    checked = parsed(model, action.model_extra).model_dump(exclude_none=True)
    if model in (AddComputer, Rematch) and "level" in checked:
        checked_level(game, checked["level"])
    return {"type": action.type, **checked}
