"""Each game's types as a client meets them, for the OpenAPI document and for the scripts' types."""

import functools
import operator
from collections.abc import Iterable
from typing import Any, Literal, get_args, get_type_hints

from pydantic import BaseModel, BeforeValidator, Field, create_model

from parlour.core.manifest import Manifest
from parlour.core.models import Action
from parlour.core.service import AnyService, Stream
from parlour.rooms.actions import NewRoom
from parlour.tables.actions import TABLE_ACTIONS
from parlour.tables.requests import NewTable, SentAction
from parlour.tables.views import TableView


def union(types: Iterable[Any]) -> Any:
    return functools.reduce(operator.or_, types)


def documented_as(types: Iterable[Any]) -> BeforeValidator:
    """For a body that is parsed in two steps, so that an error names one cause and not one for each type."""
    return BeforeValidator(lambda body: body, json_schema_input_type=union(types))


def _naming(game: Manifest) -> Any:
    literal: Any = Literal
    return literal[game.name]


@functools.cache
def new_table_model(game: Manifest) -> type[BaseModel]:
    options = game.table().options_model
    return create_model(
        f"New{game.name.title()}Table",
        __base__=NewTable,
        game=_naming(game),
        options=(options, Field(default_factory=options)),
    )


@functools.cache
def view_model(game: Manifest) -> type[BaseModel]:
    table = game.table()
    return create_model(
        f"{game.name.title()}View",
        __base__=TableView,
        game=_naming(game),
        state=table.view_model,
        options=table.options_model,
    )


def new_room_models(games: Iterable[Manifest]) -> list[type[BaseModel]]:
    return [
        create_model(
            f"New{game.name.title()}Room",
            __base__=NewRoom,
            game=_naming(game),
            options=(room.options_model, Field(default_factory=room.options_model)),
        )
        for game in games
        if (room := game.room())
    ]


def with_ids(models: Iterable[type[Action]], prefix: str = "") -> list[type[Action]]:
    with_id: dict[str, Any] = {"id": (str, SentAction.model_fields["id"])}
    return [
        create_model(prefix + model.__name__, __base__=model, __module__=model.__module__, **with_id)
        for model in models
    ]


def sent_actions(games: Iterable[Manifest]) -> list[type[Action]]:
    """Every action that a client may send, with its id."""
    models = dict.fromkeys([*TABLE_ACTIONS, *(model for game in games for model in game.table().actions)])
    return with_ids(models)


def answer_type(service: AnyService) -> Any:
    """For a stream, the type of each event."""
    returned = get_type_hints(service.function)["return"]
    return get_args(returned)[0] if isinstance(service, Stream) else returned
