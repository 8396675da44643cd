"""A table is its log: this is the pure step from one entry to the next."""

import hashlib
from collections.abc import Mapping
from typing import Any, NamedTuple, TypedDict

from parlour.game import Game, Json, RuleError, Thought, Wake
from parlour.text import N_


class Entry(TypedDict):
    at: int
    seat: int | None
    id: str | None
    """The client's name for the action. The table's own actions have none."""
    action: Json


class Seat(NamedTuple):
    level: int | None
    name: str | None = None
    token_hash: str | None = None
    is_ready: bool = False
    """A rematch keeps a seat for its player, who has yet to turn up."""

    def view(self) -> Json:
        if self.level:
            return {"name": f"Computer {self.level}", "kind": f"computer:{self.level}", "ready": True}
        return {"name": self.name, "kind": "human", "ready": self.is_ready}


def hashed(token: str) -> str:
    """Tokens are long and random, so a quick hash is enough."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


class Table(NamedTuple):
    id: str
    game: Game[Any]
    opening: Json
    """The first action: the game's name, its options, and what was dealt."""
    seats: tuple[Seat, ...]
    host: int | None
    version: int = 1
    at: int = 0
    state: Any = None
    winners: list[int] | None = None
    rematch: str | None = None

    @property
    def status(self) -> str:
        return "waiting" if self.state is None else "playing" if self.winners is None else "over"

    def seat_of(self, token_hash: str) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if seat.token_hash == token_hash), None)

    def free_seats(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if not (seat.level or seat.name)]

    def wake(self) -> Wake | None:
        return self.game.wake(self.state) if self.status == "playing" else None

    def thought(self) -> Thought | None:
        return self.game.thought(self.state) if self.status == "playing" else None

    def view(self, seat: int | None, now: int) -> Json:
        # While it waits, a table shows the game as it will start.
        state = _start(self, now) if self.state is None else self.state
        return {
            "id": self.id,
            "game": self.opening["game"],
            "version": self.version,
            "status": self.status,
            "seats": [each.view() for each in self.seats],
            "you": seat,
            "winners": self.winners or [],
            "state": self.game.view(state, seat),
            "options": self.opening["options"],
            "host": self.host,
            "rematch": self.rematch,
            "now": now,
        }


def _start(table: Table, now: int) -> Any:
    levels = [seat.level for seat in table.seats]
    return table.game.start(table.opening["options"], table.opening["dealt"], levels, now)


def _started_if_full(table: Table) -> Table:
    if not all(seat.level or seat.is_ready for seat in table.seats):
        return table
    state = _start(table, table.at)
    return table._replace(state=state, winners=table.game.winners(state))


def _seated(table: Table, number: int, seat: Seat) -> Table:
    seats = (*table.seats[:number], seat, *table.seats[number + 1 :])
    return _started_if_full(table._replace(seats=seats, host=number if table.host is None else table.host))


def opened(table_id: str, games: Mapping[str, Game[Any]], entry: Entry) -> Table:
    action = entry["action"]
    seats = tuple(Seat(**seat) for seat in action["seats"])
    return _started_if_full(Table(table_id, games[action["game"]], action, seats, action["host"]))


def _in_lobby(table: Table, seat: int, action: Json) -> Table:
    match action["type"]:
        case "join":
            return _seated(table, seat, Seat(None, action["name"], action["token_hash"], is_ready=True))
        case "ready":
            return _seated(table, seat, table.seats[seat]._replace(is_ready=True))
        case "add_computer":
            empty = [
                n for n, each in enumerate(table.seats) if not (each.level or each.is_ready or n == seat)
            ]
            if seat != table.host or not empty:
                raise RuleError(N_("Only the host can give an empty seat to a computer."))
            return _seated(table, empty[-1], Seat(action["level"]))
    raise RuleError(N_("The game has not started yet."))


def advanced(table: Table, entry: Entry) -> Table:
    """The table after one more entry. Raises `RuleError`."""
    seat, action, version, at = entry["seat"], entry["action"], table.version + 1, entry["at"]
    if table.state is None:
        assert seat is not None
        return _in_lobby(table._replace(version=version, at=at), seat, action)
    if table.winners is not None:
        if action["type"] != "rematch":
            raise RuleError(N_("The game is over."))
        return table._replace(version=version, at=at, rematch=action["table"])
    if action["type"] in ("rematch", "ready", "add_computer"):
        raise RuleError(N_("The game is under way."))
    state = table.game.apply(table.state, seat, action, at)
    return table._replace(version=version, at=at, state=state, winners=table.game.winners(state))
