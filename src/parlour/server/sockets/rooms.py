"""A room's WebSocket. Only the host may act, and a member answer."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket

from parlour.core.refusal import RefusalError, parse_model
from parlour.rooms.decisions import open_page
from parlour.rooms.room import Role
from parlour.rooms.rooms import OpenRoom, not_a_member
from parlour.server.caller import Caller
from parlour.server.guards.code_guessing import room_and_role
from parlour.server.routes.rooms import spend_on
from parlour.server.sockets.connection import Connection, Frame, serve_socket
from parlour.tables.requests import SentAction

router = APIRouter()
_WALL_THROTTLE_SECONDS = 0.05
_THROTTLE_SECONDS_PER_MEMBER = 0.004
"""Every member hears of every other, so views to members come less often as a room grows."""


class _RoomConnection(Connection):
    def __init__(self, socket: WebSocket, caller: Caller, live: OpenRoom, role: Role, token: str) -> None:
        super().__init__(socket, caller, live)
        self.role, self._live, self._token = role, live, token
        self._new_round, self._round_sent = asyncio.Event(), 0

    def notify(self) -> None:
        super().notify()
        if len(self._live.room.rounds) > self._round_sent:
            self._new_round.set()

    def _view(self) -> object:
        if (room := self._live.room).role_of(self._token) is None:
            raise not_a_member(room, self._token)
        self._new_round.clear()
        self._round_sent = len(room.rounds)
        return self._live.view(self.role)

    async def _throttle(self) -> None:
        """A new round does not wait."""
        seconds = _THROTTLE_SECONDS_PER_MEMBER * len(self._live.room.members)
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds if isinstance(self.role, int) else _WALL_THROTTLE_SECONDS):
                await self._new_round.wait()

    async def _pong(self, ping: object) -> Frame:
        return {"pong": ping, "now": self._live.now()}

    async def _act(self, message: object) -> SentAction:
        spend_on(self._caller, self._live, action := parse_model(SentAction, message), self.role)
        if self._live.room.role_of(self._token) is None:
            raise not_a_member(self._live.room, self._token)
        await self._live.act(action, self.role)
        return action


@router.websocket("/api/rooms/{code}/live")
async def follow_room(socket: WebSocket, code: str) -> None:
    async def connect(caller: Caller, token: str | None) -> Connection:
        live, role = await room_and_role(caller, code, token)
        await live.refresh()
        if isinstance(role, int) and open_page(live.room, role):
            with suppress(RefusalError):  # the member then only counts as always there
                await live.change(lambda room: open_page(room, role))
        return _RoomConnection(socket, caller, live, role, token or "")

    await serve_socket(socket, connect)
