"""A log's entries, and their stored form: one JSON object each."""

import datetime
import functools
from collections.abc import Mapping
from typing import Any, NamedTuple

from pydantic_core import from_json, to_json

from parlour.core.faces import Outfit
from parlour.core.game import AnyGame
from parlour.core.models import Action, InputModel, type_of
from parlour.eventlog.store import TooNewError
from parlour.tables.actions import OWN_TABLE_ACTIONS, TABLE_ACTIONS

TABLE_EDITION = 4
"""As a game's `edition`, for what all tables share: seats, rematches, and the form of an entry.
The second logs `leave` and `reseat`, the third animals and reactions, and the fourth outfits."""


class Editions(NamedTuple):
    """Which rules wrote an entry. A log that does not say is from the first editions."""

    table: int = 1
    game: int = 1

    def covers(self, other: "Editions") -> bool:
        return self.table >= other.table and self.game >= other.game


@functools.cache
def editions_of(game: AnyGame) -> Editions:
    return Editions(TABLE_EDITION, game.edition)


@functools.cache
def rules_key(name: str, editions: Editions) -> str:
    """All that a server must know to read a log, as the log's index holds it."""
    return f"{name} {editions.table} {editions.game}"


def known_rules_keys(games: Mapping[str, AnyGame]) -> list[str]:
    return [
        rules_key(name, Editions(table + 1, edition + 1))
        for name, game in games.items()
        for table in range(TABLE_EDITION)
        for edition in range(game.edition)
    ]


class Seat(NamedTuple):
    level: int | None
    name: str | None = None
    token_hash: str | None = None
    is_ready: bool = False
    """A rematch keeps a seat for its player, who has yet to turn up."""
    animal: str | None = None
    outfit: Outfit | None = None

    def as_logged(self) -> dict[str, object]:
        fields = self._asdict().items()
        return {name: value for name, value in fields if value or name not in ("animal", "outfit")}

    def wearing(self, outfit: Outfit | None) -> "Seat":
        return self._replace(outfit=outfit or self.outfit)


class Opening(NamedTuple):
    """The first entry. Its rules judge the whole game."""

    game: str
    options: InputModel
    dealt: InputModel
    host: int | None
    seats: tuple[Seat, ...]
    created: datetime.datetime | None
    rules: Editions
    room: str | None = None
    """The id of the room's log, for a table that a room opened."""

    def serialise(self) -> str:
        action = {"type": "open", **self._asdict(), "seats": [seat.as_logged() for seat in self.seats]}
        del action["rules"]
        if self.room is None:
            del action["room"]
        entry = {"at": 0, "seat": None, "id": None, "action": action, "rules": self.rules._asdict()}
        return to_json(entry).decode()


class Entry(NamedTuple):
    at: int
    seat: int | None
    id: str | None
    """The client's name for the action. The table's own actions have none."""
    action: Action
    rules: Editions | None = None
    """Given by the first writer that is newer than the log, since it may log what older ones cannot read."""

    def serialise(self) -> str:
        action = {name: value for name, value in self.action if value is not None}
        entry = {"at": self.at, "seat": self.seat, "id": self.id, "action": action}
        return to_json(entry | {"rules": self.rules._asdict()} if self.rules else entry).decode()


def _rules_in(entry: Mapping[str, Any], game: AnyGame) -> Editions | None:
    if (stated := entry.get("rules")) is None:
        return None
    if not editions_of(game).covers(rules := Editions(stated["table"], stated["game"])):
        raise TooNewError
    return rules


def _read_seat(fields: dict[str, Any]) -> Seat:
    outfit = fields.pop("outfit", None)
    return Seat(**fields, outfit=None if outfit is None else Outfit.model_validate(outfit))


def read_opening(body: str, games: Mapping[str, AnyGame]) -> Opening:
    entry = from_json(body)
    # A newer table may open in another form, so its edition is read before all else.
    if entry.get("rules", {}).get("table", 1) > TABLE_EDITION or entry["action"]["game"] not in games:
        raise TooNewError
    action = entry["action"]
    game, created = games[action["game"]], action.get("created")
    rules = _rules_in(entry, game) or Editions()
    return Opening(
        action["game"],
        game.options_model.model_validate(action["options"]),
        game.dealt_model.model_validate(action["dealt"]),
        action["host"],
        tuple(map(_read_seat, action["seats"])),
        created and datetime.datetime.fromisoformat(created),
        rules,
        action.get("room"),
    )


@functools.cache
def _logged_models(game: AnyGame) -> dict[str, list[type[Action]]]:
    """By type. Of two that share one, the client's comes first, and the other has more fields."""
    models: dict[str, list[type[Action]]] = {}
    for model in (*TABLE_ACTIONS, *game.actions, *OWN_TABLE_ACTIONS, *game.own_actions):
        models.setdefault(type_of(model), []).append(model)
    return models


def read_action(fields: Mapping[str, Any], game: AnyGame) -> Action:
    """An action that is well formed and unknown was logged by a newer Parlour, whatever its entry says."""
    for model in _logged_models(game).get(fields["type"], ()):
        if fields.keys() <= model.model_fields.keys():
            return model.model_validate(fields)
    raise TooNewError


def read_entry(body: str, game: AnyGame) -> Entry:
    entry = from_json(body)
    rules = _rules_in(entry, game)
    return Entry(entry["at"], entry["seat"], entry["id"], read_action(entry["action"], game), rules)
