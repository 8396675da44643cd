"""A table's state, and the reducer that applies one log entry to it."""

import functools
import hashlib
import secrets
from typing import Any, NamedTuple

from parlour.core.faces import Outfit
from parlour.core.game import AnyGame, RuleError, Setup, Thought, Wake
from parlour.core.models import Action
from parlour.core.names import display_name
from parlour.core.text import N_
from parlour.eventlog.live import MAX_ENTRIES
from parlour.eventlog.redaction import NOBODY
from parlour.eventlog.store import OUTAGE_MS
from parlour.tables.actions import AddComputer, Join, Leave, React, Ready, Rematch, RematchOpened, Reseat
from parlour.tables.entries import Editions, Entry, Opening, Seat
from parlour.tables.views import ReactionView, SeatView, Status, TableView

_REACTION_GAP_MS, _MAX_REACTIONS = 3_000, 100


def hash_token(token: str) -> str:
    """Tokens are long and random, so they need no slow password hash."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def make_token(place: str, key: str | None) -> str:
    """Deterministic for a place and a secret key, so that a retried request gets the same token."""
    return hash_token(f"{place} {key}")[:43] if key else secrets.token_urlsafe(32)


@functools.lru_cache(maxsize=1024)
def _seat_view(
    level: int | None, name: str | None, is_ready: bool, animal: str | None, outfit: Outfit | None
) -> SeatView:
    if level:
        return SeatView(name=f"Computer {level}", kind=f"computer:{level}", ready=True)
    return SeatView(
        name=name and display_name(name), kind="human", ready=is_ready, animal=animal, outfit=outfit
    )


class Table(NamedTuple):
    id: str
    game: AnyGame
    opening: Opening
    seats: tuple[Seat, ...]
    host: int | None
    needs: Editions
    """The newest rules that have written to the log."""
    version: int = 1
    at: int = 0
    state: Any = None
    winners: list[int] | None = None
    reactions: tuple[ReactionView, ...] = ()
    rematch: str | None = None

    @property
    def status(self) -> Status:
        return "waiting" if self.state is None else "playing" if self.winners is None else "over"

    def seat_of(self, token_hash: str) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if seat.token_hash == token_hash), None)

    def people(self) -> list[int]:
        """The seats that someone holds."""
        return [number for number, seat in enumerate(self.seats) if seat.token_hash]

    def free_seats(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if not (seat.level or seat.name)]

    def has_capacity_for(self, action: Action) -> bool:
        """A game can always end, however full its log."""
        is_playing = self.status == "playing" and type(action) not in _NOT_IN_PLAY
        return (
            self.version < MAX_ENTRIES or not is_playing or self.game.is_allowed_when_full(self.state, action)
        )

    def wake(self, outage: int = 0) -> Wake | None:
        """`outage` is when the table was last served again after a stop."""
        if self.status != "playing":
            return None
        wake = self.game.wake(self.state)
        if self.at < outage and not (wake and wake.at < outage - OUTAGE_MS):
            action = self.game.after_outage(self.state, max(outage - OUTAGE_MS, self.at))
            wake = Wake(outage, None, action) if action and self.has_capacity_for(action) else wake
        return wake if wake and self.has_capacity_for(wake.action) else None

    def thought(self) -> Thought | None:
        is_open = self.status == "playing" and self.version < MAX_ENTRIES
        return self.game.thought(self.state) if is_open else None

    def view(self, seat: int | None, now: int) -> TableView[Any, Any]:
        # While it waits, a table shows the game as it will start.
        state = _start(self, now) if self.state is None else self.state
        return TableView(
            id=self.id,
            game=self.opening.game,
            version=self.version,
            status=self.status,
            seats=[
                _seat_view(each.level, each.name, each.is_ready, each.animal, each.outfit)
                for each in self.seats
            ],
            you=seat,
            winners=self.winners or [],
            state=self.game.view(state, seat),
            options=self.opening.options,
            host=self.host,
            rematch=self.rematch,
            now=now,
            created=self.opening.created,
            reactions=self.reactions or None,
        )


def _start(table: Table, now: int) -> Any:
    opening, computers = table.opening, tuple(seat.level for seat in table.seats)
    return table.game.start(Setup(opening.options, opening.dealt, computers, opening.rules.game), now)


def _start_if_full(table: Table) -> Table:
    if not all(seat.level or seat.is_ready for seat in table.seats):
        return table
    state = _start(table, table.at)
    return table._replace(state=state, winners=table.game.winners(state))


def _fill_seat(table: Table, number: int, seat: Seat) -> Table:
    seats = (*table.seats[:number], seat, *table.seats[number + 1 :])
    return _start_if_full(table._replace(seats=seats, host=number if table.host is None else table.host))


def open_table(table_id: str, game: AnyGame, opening: Opening) -> Table:
    return _start_if_full(Table(table_id, game, opening, opening.seats, opening.host, opening.rules))


def _apply_in_lobby(table: Table, seat: int, action: Action) -> Table:
    match action:
        case Join():
            return _fill_seat(
                table, seat, Seat(None, action.name, action.token_hash, True, action.animal, action.outfit)
            )
        case Ready():
            return _fill_seat(table, seat, table.seats[seat]._replace(is_ready=True).wearing(action.outfit))
        case AddComputer():
            empty = [
                n for n, each in enumerate(table.seats) if not (each.level or each.is_ready or n == seat)
            ]
            if seat != table.host or not empty:
                raise RuleError(N_("Only the host can give an empty seat to a computer."))
            return _fill_seat(table, empty[-1], Seat(action.level))
    raise RuleError(N_("The game has not started yet."))


def _apply_leave(table: Table, number: int) -> Table:
    """A seat falls free before the game, goes to a computer or loses during it, and is nameless after."""
    game, seat = table.game, Seat(None) if table.status == "waiting" else Seat(None, NOBODY)
    if table.status == "playing":
        state = game.after_leaving(table.state, number, table.at)
        winners = game.winners(state)
        if game.substitute_level:
            seat = Seat(game.substitute_level)
        elif winners is None:
            winners = [other for other in range(len(table.seats)) if other != number]
        table = table._replace(state=state, winners=winners)
    table = table._replace(seats=(*table.seats[:number], seat, *table.seats[number + 1 :]))
    return table._replace(host=table.people()[0]) if table.host == number else table


def _apply_reaction(table: Table, seat: int, action: React) -> Table:
    last = next((each for each in table.reactions if each.seat == seat), None)
    if last and table.at < last.at + _REACTION_GAP_MS:
        raise RuleError(N_("That is too quick. Wait a moment, and try again."))
    if last and last.count >= _MAX_REACTIONS:
        raise RuleError(N_("That is enough pictures for one game."))
    sent = ReactionView(seat=seat, reaction=action.reaction, at=table.at, count=last.count + 1 if last else 1)
    return table._replace(reactions=(*(each for each in table.reactions if each is not last), sent))


_NOT_IN_PLAY = frozenset((AddComputer, Leave, React, Ready, Rematch, RematchOpened))


def apply_entry(table: Table, entry: Entry) -> Table:
    """The table after one more entry. Raises `RuleError`."""
    seat, action, version, at = entry.seat, entry.action, table.version + 1, entry.at
    if entry.rules:
        table = table._replace(needs=entry.rules)
    if type(action) is Leave:
        assert seat is not None
        return _apply_leave(table._replace(version=version, at=at), seat)
    if type(action) is Reseat:
        assert seat is not None
        held = table.seats[seat]._replace(name=action.name, token_hash=action.token_hash)
        return table._replace(version=version, seats=(*table.seats[:seat], held, *table.seats[seat + 1 :]))
    if table.state is None:
        assert seat is not None
        return _apply_in_lobby(table._replace(version=version, at=at), seat, action)
    if type(action) is React:
        assert seat is not None
        return _apply_reaction(table._replace(version=version, at=at), seat, action)
    if table.winners is not None:
        if not isinstance(action, RematchOpened):
            raise RuleError(N_("The game is over."))
        return table._replace(version=version, at=at, rematch=action.table)
    if type(action) in _NOT_IN_PLAY:
        raise RuleError(N_("The game is under way."))
    state = table.game.apply(table.state, seat, action, at)
    return table._replace(version=version, at=at, state=state, winners=table.game.winners(state))
