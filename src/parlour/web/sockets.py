"""A table's WebSocket. Each has its own sender, so a client that stops reading holds up only itself."""

import asyncio
import time
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from typing_extensions import TypedDict

from parlour.refusal import RefusalError, parsed
from parlour.tables.live import LiveTable
from parlour.tables.messages import SentAction
from parlour.web.caller import Caller, encoded
from parlour.web.frames import Frame, Pinging, greet, is_ping, receive, refused, turn_away
from parlour.web.limits import read_json

router = APIRouter()

_MOST_UNSENT = 256


class Pong(TypedDict):
    pong: object
    now: int
    away: list[int]
    stored: bool
    warm: bool


class _Connection(Pinging):
    def __init__(self, socket: WebSocket, caller: Caller, live: LiveTable, seat: int | None) -> None:
        self.seat = seat
        self._socket, self._caller, self._live = socket, caller, live
        self._unsent: list[Frame] = []
        self._version_sent = 0
        self._sender: asyncio.Task[None] | None = None

    def notify(self) -> None:
        if self._sender is None:
            self._sender = asyncio.create_task(self._send_all())

    async def _send_all(self) -> None:
        """Only the latest view is ever sent, and always before the answer that it explains."""
        with suppress(WebSocketDisconnect, RuntimeError):
            while self._unsent or self._version_sent < self._live.table.version:
                if self._version_sent < self._live.table.version:
                    self._version_sent = self._live.table.version
                    message: Frame = {"view": self._live.view(self.seat)}
                else:
                    message = self._unsent.pop(0)
                await self._socket.send_text(encoded(message).decode())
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

    async def serve(self) -> None:
        await self._show_life()
        self._live.watchers.append(self)
        self.notify()
        try:
            while len(self._unsent) < _MOST_UNSENT:
                answer = await self._answer(await receive(self._socket))
                if self._sender is None:  # nothing is waiting to go first, which saves a task
                    await self._socket.send_text(encoded(answer).decode())
                else:
                    self._unsent.append(answer)
                await asyncio.sleep(0)  # a client with much queued up takes its turn like the others
        finally:
            self._live.watchers.remove(self)
            self._live.used_at = time.monotonic()
            if self._sender:
                self._sender.cancel()


@router.websocket("/api/tables/{table_id}/live")
async def follow_table(socket: WebSocket, table_id: str) -> None:
    async def serve(caller: Caller, token: str | None) -> None:
        live = await caller.hall.find(table_id, fresh=True)
        seat = None if token is None else await caller.hall.seat_of(live, token)
        await _Connection(socket, caller, live, seat).serve()

    await greet(socket, serve)
