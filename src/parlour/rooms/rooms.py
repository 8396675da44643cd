"""All the rooms of a server, and what a client can do with them."""

import asyncio
import secrets
from collections.abc import Mapping

from parlour.core.models import type_of
from parlour.core.refusal import RefusalError
from parlour.core.room_codes import as_code, log_id, new_code
from parlour.core.room_game import AnyRoomGame
from parlour.core.text import N_
from parlour.eventlog.cache import LogCache
from parlour.rooms import decisions, queries
from parlour.rooms.actions import (
    Answer,
    Claim,
    Comeback,
    NewClass,
    NewMember,
    NewRoom,
    StartRound,
    parse_action,
)
from parlour.rooms.dealing import validate_options
from parlour.rooms.entries import Opening
from parlour.rooms.live import Decision, LiveRoom, to_append
from parlour.rooms.models import Admitted, Door, Hosted, Listed
from parlour.rooms.referee import Referee
from parlour.rooms.room import Role, Room, open_room
from parlour.rooms.views import RoomViews
from parlour.tables.maintenance import ServerTables
from parlour.tables.requests import SentAction, game_named
from parlour.tables.table import hash_token, make_token


def not_a_member(room: Room, token: str) -> RefusalError:
    if hash_token(token) in (each.token_hash for each in room.removed.values()):
        return RefusalError("bad_token", N_("The host has taken you out of this room."))
    if hash_token(token) in (
        each.before_claim.token_hash for each in room.members.values() if each.before_claim
    ):
        return RefusalError("bad_token", N_("Someone has come in with that name. Tell your teacher."))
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

    def door(self) -> Door:
        """The names that can be tapped."""
        decisions.check_door(room := self.room, self.now())
        names = [
            Listed(member=number, name=each.name, animal=each.animal)
            for number, each in room.members.items()
            if decisions.is_claimable(room, number)
        ]
        return Door(title=room.opening.title or "", names=names)

    async def admit(self, request: NewMember | Comeback | Claim) -> Admitted:
        token = make_token(self.id, request.key)

        def decide(room: Room) -> Decision | None:
            match request:
                case NewMember():
                    return decisions.join(room, request, token)
                case Comeback():
                    return decisions.come_back(room, request.ticket, token)
                case Claim():
                    return decisions.claim(room, request, token, self.now())

        await self.change(decide)
        return Admitted.model_validate({"member": await self.role_of(token), "token": token})

    async def act(self, sent: SentAction, role: Role = "host") -> None:
        if sent.type != type_of(Answer):
            check_host(role)
        action = parse_action(sent)
        if isinstance(action, Answer):
            if not isinstance(role, int):
                raise RefusalError("forbidden", N_("Only a member can answer."))
            return await self.change(lambda room: decisions.answer(room, role, action))
        await self.refresh()
        is_starting = isinstance(action, StartRound) and self.room.status in ("waiting", "between")
        absent = await self.referee.absent_members() if is_starting else self.referee.attendance.missing
        await self.change(lambda _room: decisions.host_action(self, action, absent), sent.id)
        return await self.referee.settle()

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

    async def _open(self, game: str, options: object, title: str | None = None) -> Hosted:
        valid = validate_options(game_named(game, self.games), options)
        token, store = secrets.token_urlsafe(32), self.tables.store
        opening = Opening(game, valid, hash_token(token), secrets.token_urlsafe(32), title=title)
        while True:
            room = open_room(new_code(), self.games, opening)
            if await store.append(to_append(room, opening.serialise(), store.now())):
                return Hosted(code=room.code, token=token)

    async def create(self, request: NewRoom) -> Hosted:
        return await self._open(request.game, request.options)

    async def create_class(self, request: NewClass) -> Hosted:
        hosted = await self._open(next(iter(self.games), ""), {}, request.title)
        await (await self.find(hosted.code)).change(lambda room: decisions.enrol(room, request.names))
        return hosted
