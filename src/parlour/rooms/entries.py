"""A room's log entries, and their stored form: one JSON object each."""

import itertools
from collections.abc import Iterable, Mapping
from typing import NamedTuple, get_args

from pydantic_core import from_json, to_json

from parlour.core.models import InputModel, type_of
from parlour.core.room_game import AnyRoomGame
from parlour.eventlog.store import TooNewError
from parlour.rooms.logged import LoggedAction

ROOM_EDITION = 5
"""Raise it to log something new, and keep the old way for rooms whose opening says less.
The second logs `restore`, `end_game`, `correct`, and the `device` of a comeback; the third, animals;
the fourth, outfits and any side that the game has; and the fifth, classes and rounds of any kind."""
_MODELS: dict[str, type[LoggedAction]] = {type_of(model): model for model in get_args(LoggedAction)}


def rules_key(game: str, edition: int, is_class: bool) -> str:
    """All that a server must know to wake or expire a room, as the index holds it."""
    return f"{'class' if is_class else 'room'}.{game} {edition}"


def rules_keys(games: Iterable[str], *is_class: bool) -> list[str]:
    """A room under any other is left for a newer server."""
    return [rules_key(*each) for each in itertools.product(games, range(1, ROOM_EDITION + 1), is_class)]


class Opening(NamedTuple):
    game: str
    options: InputModel
    host_hash: str
    key: str
    """The wall's token and those of the seats are made from it."""
    edition: int = ROOM_EDITION
    title: str | None = None
    """A class has one. It is a room that lasts, through many lessons."""

    def serialise(self) -> str:
        return to_json({"at": 0, "id": None, "action": {"type": "open_room", **self._asdict()}}).decode()


class Entry(NamedTuple):
    at: int
    id: str | None
    """The host's name for the action."""
    action: LoggedAction

    def serialise(self) -> str:
        return to_json(self._asdict()).decode()


def read_opening(body: str, games: Mapping[str, AnyRoomGame]) -> Opening:
    action = from_json(body)["action"]
    if action["edition"] > ROOM_EDITION or action["game"] not in games:
        raise TooNewError
    options = games[action["game"]].options_model.model_validate(action["options"])
    return Opening(
        action["game"], options, action["host_hash"], action["key"], action["edition"], action.get("title")
    )


def read_entry(body: str) -> Entry:
    entry = from_json(body)
    model = _MODELS.get(entry["action"]["type"])
    if model is None or not entry["action"].keys() <= model.model_fields.keys():
        raise TooNewError
    return Entry(entry["at"], entry["id"], model.model_validate(entry["action"]))
