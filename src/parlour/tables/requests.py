"""What a client may send, whatever the game."""

import functools
import re
from collections.abc import Mapping
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, ConfigDict, Field

from parlour.core.faces import Person
from parlour.core.game import AnyGame
from parlour.core.models import Action, InputModel, type_of
from parlour.core.names import validate_name
from parlour.core.refusal import RefusalError, parse_model
from parlour.core.text import N_, excerpt
from parlour.tables.actions import TABLE_ACTIONS, AddComputer, Rematch

Named = TypeVar("Named")

Name = Annotated[str, AfterValidator(validate_name)]
Key = Annotated[
    str | None,
    Field(
        min_length=32,
        max_length=128,
        description="A random secret. Asking again with the same key gives the same place and token.",
    ),
]


class NewTable(InputModel):
    game: str
    seats: list[str] = Field(max_length=16, examples=[["human", "computer:3"]])
    options: dict[str, Any] = Field(default_factory=dict)


class NewSeat(Person):
    seat: int | None = Field(default=None, ge=0, description="This seat, in place of the first free one.")
    key: Key = None


class SentAction(InputModel):
    """An action as it arrives. Its other fields can be checked only once its table's game is known."""

    model_config = ConfigDict(extra="allow")

    id: str = Field(min_length=1, max_length=128)
    type: str


def game_named(name: str, games: Mapping[str, Named]) -> Named:
    if name not in games:
        message = N_("There is no game “{text}”. There are: {games}.")
        raise RefusalError("malformed", message, text=excerpt(name), games=", ".join(games))
    return games[name]


def validate_level(game: AnyGame, level: int) -> int:
    if not game.computer_levels:
        raise RefusalError("malformed", N_("This game has no computer players."))
    if level not in game.computer_levels:
        message = N_("This game’s computers have levels 1 to {most}.")
        raise RefusalError("malformed", message, most=game.computer_levels[-1])
    return level


def level_of(game: AnyGame, kind: str) -> int | None:
    if kind == "human":
        return None
    if not (match := re.fullmatch("computer:([0-9]{1,3})", kind)):
        raise RefusalError(
            "malformed", N_("A seat is human or computer:N, not “{text}”."), text=excerpt(kind)
        )
    return validate_level(game, int(match[1]))


@functools.cache
def _client_models(game: AnyGame) -> dict[str, type[Action]]:
    return {type_of(model): model for model in (*game.actions, *TABLE_ACTIONS)}


def parse_action(game: AnyGame, sent: SentAction) -> Action:
    """The one place where an action is parsed. All that follows works on its model."""
    if (model := _client_models(game).get(sent.type)) is None:
        raise RefusalError("malformed", N_("This game has no action “{text}”."), text=excerpt(sent.type))
    action = parse_model(model, sent.model_extra)
    if model in (AddComputer, Rematch) and (level := dict(action)["level"]) is not None:
        validate_level(game, level)
    return action
