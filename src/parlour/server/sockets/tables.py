"""A table's WebSocket. A client that stops reading gets a sender of its own, and holds up only itself."""

import asyncio
import functools
import time
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from typing_extensions import TypedDict

from parlour.core.refusal import RefusalError, parsed
from parlour.server.caller import Caller, encoded
from parlour.server.guards.limits import read_json
from parlour.server.sockets.connection import Frame, Pinging, greet, is_ping, receive, refused, turn_away
from parlour.server.wire import EXTENSION, Wire
from parlour.tables.live import LiveTable
from parlour.tables.requests import SentAction

router = APIRouter()

_MOST_UNSENT = 256


class Pong(TypedDict):
    pong: object
    now: int
    away: list[int]
    stored: bool
    warm: bool


@functools.lru_cache(maxsize=8)
def _view_frame(live: LiveTable, _version: int, seat: int | None, now: int) -> bytes:
    """All who may see the same view share its encoding."""
    return encoded({"view": live.table.view(seat, now)})


class _Connection(Pinging):
    def __init__(self, socket: WebSocket, caller: Caller, live: LiveTable, seat: int | None) -> None:
        self.seat, self._holder = seat, None if seat is None else live.table.seats[seat].token_hash
        self._socket, self._caller, self._live = socket, caller, live
        self._wire: Wire | None = socket.scope.get("extensions", {}).get(EXTENSION, {}).get("wire")
        self._unsent: list[bytes] = []
        self._version_sent = 0
        self._sender: asyncio.Task[None] | None = None
        self._is_told = self._is_listening = False

    def _check_seat(self) -> None:
        if self.seat is not None and self._live.table.seats[self.seat].token_hash != self._holder:
            self.seat = None  # it was given up, or has moved to another device

    def notify(self) -> None:
        self._check_seat()
        if not self._is_told:
            self._is_told = True
            asyncio.get_running_loop().call_soon(self._send)

    def _take_unsent(self) -> list[bytes]:
        """Only the latest view is ever sent, and always before the answer that it explains."""
        live, frames, self._unsent = self._live, self._unsent, []
        if self._version_sent < live.table.version:
            self._version_sent = live.table.version
            frames.insert(0, _view_frame(live, self._version_sent, self.seat, live.now()))
        return frames

    def _send(self) -> None:
        self._is_told = False
        if self._sender is None:
            frames = self._take_unsent()
            if self._live.gone or (frames and not (self._wire and self._wire.send_now(*frames))):
                self._sender = asyncio.create_task(self._send_patiently(frames))

    async def _send_patiently(self, frames: list[bytes]) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            while frames:
                for frame in frames:
                    await self._socket.send_text(frame.decode())
                frames = self._take_unsent()
            if self._live.gone:
                await turn_away(self._socket, self._caller, self._live.gone)
            self._sender = None

    def _pong(self, ping: object) -> Pong:
        self.hear_ping(ping)
        hall = self._caller.hall
        return {
            "pong": ping,
            "now": self._live.now(),
            "away": hall.presence.away(self._live),
            "stored": hall.store.is_in_touch,
            "warm": hall.thinkers.is_warm,
        }

    def _answer_heartbeat(self) -> bool:
        """At once, unless it must keep its place behind other answers, or the table was waiting for it."""
        is_plain = self._is_listening and self._sender is None and not self._is_told
        if not is_plain or (self.seat is not None and self._caller.hall.awaits(self._live, self.seat)):
            return False
        return self._wire is not None and self._wire.send_now(encoded(self._pong(0)))

    async def _show_life(self) -> None:
        if self.seat is not None:
            await self._caller.hall.hear_from(self._live, self.seat)

    async def _answer(self, data: str | bytes) -> Frame:
        message: Any = None
        try:
            message = read_json(data)
            if is_ping(message):
                await self._show_life()
                return self._pong(message["ping"])
            action = parsed(SentAction, message)
            self._caller.spend_on(action)
            seat = await self._caller.hall.seat_of(self._live, None) if self.seat is None else self.seat
            await self._caller.hall.act(self._live, seat, action, self._caller.address)
        except RefusalError as refusal:
            return refused(self._caller, refusal, message)
        return {"ack": action.id}

    async def _next_message(self) -> str | bytes:
        self._is_listening = True
        try:
            return await receive(self._socket)
        finally:
            self._is_listening = False

    async def serve(self) -> None:
        await self._show_life()
        self._live.watchers.append(self)
        self._check_seat()
        self._send()
        if self._wire:
            self._wire.on_heartbeat = self._answer_heartbeat
        try:
            while len(self._unsent) < _MOST_UNSENT:
                answer = await self._answer(await self._next_message())
                self._unsent.append(encoded(answer))
                self._send()
                if not (self._wire and self._wire.queue.empty()):
                    await asyncio.sleep(0)  # a client with much queued up takes its turn like the others
        finally:
            self._live.watchers.remove(self)
            self._live.used_at = time.monotonic()
            if self._wire:
                self._wire.on_heartbeat = None
            if self._sender:
                self._sender.cancel()


@router.websocket("/api/tables/{table_id}/live")
async def follow_table(socket: WebSocket, table_id: str) -> None:
    async def serve(caller: Caller, token: str | None) -> None:
        live = await caller.hall.find(table_id, fresh=True)
        seat = None if token is None else await caller.hall.seat_of(live, token)
        # In a task of its own, each message wakes three coroutines and not the middleware's twenty.
        await asyncio.create_task(_Connection(socket, caller, live, seat).serve())

    await greet(socket, serve)
