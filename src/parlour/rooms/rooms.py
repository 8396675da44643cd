"""All the rooms of a server, and what a client can do with them."""

import asyncio
import secrets
import time
from collections.abc import Mapping

from parlour.core.refusal import RefusalError, parsed
from parlour.core.room_codes import as_code, new_code
from parlour.core.room_game import AnyRoomGame
from parlour.core.text import N_, InputError
from parlour.eventlog.cache import Loader
from parlour.rooms import decisions, queries
from parlour.rooms.actions import Comeback, NewMember, NewRoom, StartRound, checked_action
from parlour.rooms.entries import Opening
from parlour.rooms.live import LiveRoom, no_such_room, stored_form
from parlour.rooms.referee import Referee
from parlour.rooms.room import Role, Room
from parlour.rooms.views import Admitted, Hosted, Viewer
from parlour.tables.maintenance import ServedHall
from parlour.tables.requests import SentAction, game_named
from parlour.tables.table import hashed, new_token


def not_a_member(room: Room, token: str) -> RefusalError:
    if hashed(token) in (each.token_hash for each in room.removed.values()):
        return RefusalError("bad_token", N_("The host has taken you out of this room."))
    return RefusalError("bad_token", N_("You are not in this room, or not on this device any more."))


def check_host(role: Role) -> None:
    if role != "host":
        raise RefusalError("forbidden", N_("Only the host can do that."))


class OpenRoom:
    """A room with those who look after it."""

    def __init__(self, live: LiveRoom) -> None:
        self.live, self.referee = live, Referee(live)
        self.view = Viewer(self.referee).view

    async def refresh(self) -> None:
        """Afterwards, the room includes all that any server has acknowledged."""
        await self.live.catch_up()
        await self.referee.settle(fresh=True)

    async def role_of(self, token: str | None) -> Role:
        if token and self.live.room.role_of(token) is None:
            await self.live.catch_up()
        if (role := self.live.room.role_of(token or "")) is None:
            raise not_a_member(self.live.room, token or "")
        return role

    async def admit(self, request: NewMember | Comeback) -> Admitted:
        token = new_token(self.live.id, request.key)
        await self.live.change(
            lambda room: (
                decisions.joining(room, request.name, token)
                if isinstance(request, NewMember)
                else decisions.coming_back(room, request.ticket, token)
            )
        )
        return Admitted.model_validate({"member": await self.role_of(token), "token": token})

    async def act(self, sent: SentAction) -> None:
        """As the host."""
        action = checked_action(sent)
        await self.refresh()
        is_starting = isinstance(action, StartRound) and self.live.room.status in ("waiting", "between")
        absent = await self.referee.roll_call() if is_starting else self.referee.attendance.missing
        await self.live.change(lambda _room: decisions.hosting(self.live, action, absent), sent.id)
        await self.referee.settle()

    async def delete(self) -> None:
        hall = self.live.hall
        await hall.store.write(queries.delete, hall.store.log.engine, self.live.id)
        tables = [each for each in hall.tables.values() if each.table.opening.room == self.live.id]
        # Each finds its log gone, and tells those who follow it.
        await asyncio.gather(
            self.live.catch_up(), *(each.catch_up() for each in tables), return_exceptions=True
        )


class Rooms:
    def __init__(self, hall: ServedHall, games: Mapping[str, AnyRoomGame]) -> None:
        self.hall, self.games = hall, games
        self.open: dict[str, OpenRoom] = {}
        """By code, those in memory."""
        self._loaded = Loader(self._load)

    def forget(self, code: str) -> None:
        if room := self.open.pop(code, None):
            room.referee.let_go()

    async def _load(self, code: str) -> OpenRoom:
        self.forget(code)
        room = self.open[code] = OpenRoom(await LiveRoom.load(self.hall, self.games, code))
        return room

    async def find(self, typed: str) -> OpenRoom:
        if (code := as_code(typed)) is None:
            raise no_such_room()
        if (room := self.open.get(code)) is None or room.live.gone:
            room = await self._loaded(code)
        room.live.used_at = time.monotonic()
        return room

    async def create(self, request: NewRoom) -> Hosted:
        game = game_named(request.game, self.games)
        try:
            game.check(options := parsed(game.options_model, request.options))
        except InputError as fault:
            raise RefusalError("malformed", fault) from None
        token, store = secrets.token_urlsafe(32), self.hall.store
        opening = Opening(request.game, options, hashed(token), secrets.token_urlsafe(32))
        while True:
            room = Room(new_code(), game, opening, {})
            if await store.append(stored_form(room, opening.stored(), store.now())):
                return Hosted(code=room.code, token=token)
