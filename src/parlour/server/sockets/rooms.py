"""A room's WebSocket. It speaks as a table's does, and only the host may act."""

import asyncio
import time
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from parlour.core.refusal import RefusalError, parsed
from parlour.rooms.decisions import opening_page
from parlour.rooms.room import Role
from parlour.rooms.rooms import OpenRoom, check_host, not_a_member
from parlour.server.caller import Caller, encoded
from parlour.server.guards.code_guessing import room_and_role
from parlour.server.guards.limits import read_json
from parlour.server.routes.rooms import spend_on
from parlour.server.sockets.connection import Frame, Pinging, greet, is_ping, receive, refused, turn_away
from parlour.tables.requests import SentAction

router = APIRouter()

_WALL_REST_SECONDS = 0.05
_REST_SECONDS_A_MEMBER = 0.004
"""Every member hears of every other, so views to members come less often as a room grows."""


class _Connection(Pinging):
    def __init__(self, socket: WebSocket, caller: Caller, room: OpenRoom, role: Role, token: str) -> None:
        self.role = role
        self._socket, self._caller, self._room, self._token = socket, caller, room, token
        self._news, self._new_round = asyncio.Event(), asyncio.Event()
        self._round_sent = 0

    def notify(self) -> None:
        self._news.set()
        if len(self._room.live.room.rounds) > self._round_sent:
            self._new_round.set()

    async def _rest(self) -> None:
        members = len(self._room.live.room.members)
        with suppress(TimeoutError):
            async with asyncio.timeout(
                _REST_SECONDS_A_MEMBER * members if isinstance(self.role, int) else _WALL_REST_SECONDS
            ):
                await self._new_round.wait()

    async def _send(self, frame: Frame) -> None:
        await self._socket.send_text(encoded(frame).decode())

    async def _send_views(self) -> None:
        live = self._room.live
        with suppress(WebSocketDisconnect, RuntimeError):
            while not live.gone and live.room.role_of(self._token) is not None:
                self._news.clear()
                self._new_round.clear()
                self._round_sent = len(live.room.rounds)
                await self._send({"view": self._room.view(self.role)})
                await self._rest()
                await self._news.wait()
            await turn_away(self._socket, self._caller, live.gone or not_a_member(live.room, self._token))

    async def _answer(self, data: str | bytes) -> Frame:
        message: Any = None
        try:
            if is_ping(message := read_json(data)):
                self.hear_ping(message["ping"])
                return {"pong": message["ping"], "now": self._room.live.now()}
            check_host(self.role)
            spend_on(self._caller, self._room, action := parsed(SentAction, message))
            await self._room.act(action)
        except RefusalError as refusal:
            return refused(self._caller, refusal, message)
        return {"ack": action.id}

    async def serve(self) -> None:
        live, role = self._room.live, self.role
        live.followers.append(self)
        sender = asyncio.create_task(self._send_views())
        try:
            if isinstance(role, int) and opening_page(live.room, role):
                with suppress(RefusalError):  # the member then only counts as always there
                    await live.change(lambda room: opening_page(room, role))
            while True:
                answer = await self._answer(await receive(self._socket))
                if sender.done():
                    return
                await self._send(answer)
                await asyncio.sleep(0)  # a client with much queued up takes its turn like the others
        finally:
            live.followers.remove(self)
            live.used_at = time.monotonic()
            sender.cancel()


@router.websocket("/api/rooms/{code}/live")
async def follow_room(socket: WebSocket, code: str) -> None:
    async def serve(caller: Caller, token: str | None) -> None:
        room, role = await room_and_role(caller, code, token)
        await room.refresh()
        await _Connection(socket, caller, room, role, token or "").serve()

    await greet(socket, serve)
