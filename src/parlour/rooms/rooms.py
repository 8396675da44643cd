"""All the rooms of a server, and what a client can do with them."""

import asyncio
import secrets
from collections.abc import Mapping

from parlour.core.refusal import RefusalError, parse_model
from parlour.core.room_codes import as_code, log_id, new_code
from parlour.core.room_game import AnyRoomGame
from parlour.core.text import N_, InputError
from parlour.eventlog.cache import LogCache
from parlour.rooms import decisions, queries
from parlour.rooms.actions import Comeback, NewMember, NewRoom, StartRound, parse_action
from parlour.rooms.entries import Opening
from parlour.rooms.live import LiveRoom, to_append
from parlour.rooms.referee import Referee
from parlour.rooms.room import Role, Room
from parlour.rooms.views import Admitted, Hosted, RoomViews
from parlour.tables.maintenance import ServerTables
from parlour.tables.requests import SentAction, game_named
from parlour.tables.table import hash_token, make_token


def not_a_member(room: Room, token: str) -> RefusalError:
    if hash_token(token) in (each.token_hash for each in room.removed.values()):
        return RefusalError("bad_token", N_("The host has taken you out of this room."))
    return RefusalError("bad_token", N_("You are not in this room, or not on this device any more."))


def check_host(role: Role) -> None:
    if role != "host":
        raise RefusalError("forbidden", N_("Only the host can do that."))


class OpenRoom(LiveRoom):
    """A live room with its referee, and all that a client can do with it."""

    def __init__(self, tables: ServerTables, room: Room, epoch: int) -> None:
        super().__init__(tables, room, epoch)
        self.referee = Referee(self)
        self.view = RoomViews(self.referee).view

    async def refresh(self) -> None:
        """Afterwards, the room includes all that any server has acknowledged."""
        await self.catch_up()
        await self.referee.settle(fresh=True)

    async def role_of(self, token: str | None) -> Role:
        if token and self.room.role_of(token) is None:
            await self.catch_up()
        if (role := self.room.role_of(token or "")) is None:
            raise not_a_member(self.room, token or "")
        return role

    async def admit(self, request: NewMember | Comeback) -> Admitted:
        token = make_token(self.id, request.key)
        await self.change(
            lambda room: (
                decisions.join(room, request, token)
                if isinstance(request, NewMember)
                else decisions.come_back(room, request.ticket, token)
            )
        )
        return Admitted.model_validate({"member": await self.role_of(token), "token": token})

    async def act(self, sent: SentAction) -> None:
        """As the host."""
        action = parse_action(sent)
        await self.refresh()
        is_starting = isinstance(action, StartRound) and self.room.status in ("waiting", "between")
        absent = await self.referee.absent_members() if is_starting else self.referee.attendance.missing
        await self.change(lambda _room: decisions.host_action(self, action, absent), sent.id)
        await self.referee.settle()

    async def delete(self) -> None:
        store = self.tables.store
        await store.write(queries.delete, store.queries.engine, self.id)
        own = [each for each in self.tables.loaded.values() if each.table.opening.room == self.id]
        # Each finds its log gone, and notifies its subscribers.
        await asyncio.gather(self.catch_up(), *(each.catch_up() for each in own), return_exceptions=True)


class Rooms:
    def __init__(self, tables: ServerTables, games: Mapping[str, AnyRoomGame]) -> None:
        self.tables, self.games = tables, games
        self.loaded = LogCache(self._load)

    def evict(self, room_id: str) -> None:
        if room := self.loaded.pop(room_id, None):
            room.referee.unsubscribe()

    async def _load(self, room_id: str) -> OpenRoom:
        self.evict(room_id)
        return await OpenRoom.load(self.tables, self.games, room_id)

    async def find(self, typed: str) -> OpenRoom:
        if (code := as_code(typed)) is None:
            raise RefusalError("not_found", OpenRoom.not_found)
        return await self.loaded.find(log_id(code))

    async def create(self, request: NewRoom) -> Hosted:
        game = game_named(request.game, self.games)
        try:
            game.check(options := parse_model(game.options_model, request.options))
        except InputError as error:
            raise RefusalError("malformed", error) from None
        token, store = secrets.token_urlsafe(32), self.tables.store
        opening = Opening(request.game, options, hash_token(token), secrets.token_urlsafe(32))
        while True:
            room = Room(new_code(), game, opening, {})
            if await store.append(to_append(room, opening.serialise(), store.now())):
                return Hosted(code=room.code, token=token)
