"""A table's WebSocket. Each has its own sender, so a client that stops reading holds up only itself."""

import asyncio
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, TypeAlias

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from typing_extensions import TypedDict

from parlour.models import Strict
from parlour.refusal import RefusalError, parsed
from parlour.tables import metrics
from parlour.tables.live import LiveTable
from parlour.tables.messages import SentAction
from parlour.web.caller import Caller, encoded
from parlour.web.limits import read_json

router = APIRouter()
Frame: TypeAlias = Mapping[str, object]

_HELLO_SECONDS = 10
_AWAY_SECONDS = 4.5
_MOST_UNSENT = 256


class Pong(TypedDict):
    pong: object
    now: int
    away: list[int]
    stored: bool
    warm: bool


class _Hello(Strict):
    token: str | None = None


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] != "websocket.receive":
        raise WebSocketDisconnect
    data: str | bytes = message.get("text") or message.get("bytes") or ""
    return data


def _refused(caller: Caller, refusal: RefusalError, action_id: object = None) -> Frame:
    metrics.REFUSALS.labels(refusal.code).inc()
    return {
        "refused": action_id if isinstance(action_id, str) else None,
        **refusal.body(caller.translate).model_dump(),
    }


class _Connection:
    def __init__(self, socket: WebSocket, caller: Caller, live: LiveTable, seat: int | None) -> None:
        self.seat = seat
        self._socket, self._caller, self._live = socket, caller, live
        self._unsent: list[Frame] = []
        self._version_sent = 0
        self._sender: asyncio.Task[None] | None = None
        self._pinged_at = float("inf")  # a client that never pings is present while its socket is open

    def is_present(self) -> bool:
        return time.monotonic() < self._pinged_at + _AWAY_SECONDS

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
                await _turn_away(self._socket, self._caller, self._live.gone)
            self._sender = None

    def _pong(self, ping: object) -> Pong:
        # A hidden page's timers may run only once a minute, so its silence means nothing.
        self._pinged_at, hall = float("inf") if ping == "hidden" else time.monotonic(), self._caller.hall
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
            if isinstance(message, dict) and message.keys() == {"ping"}:
                await self._show_life()
                return self._pong(message["ping"])
            action = parsed(SentAction, message)
            self._caller.spend_on(action)
            seat = await self._caller.hall.seat_of(self._live, None) if self.seat is None else self.seat
            await self._caller.hall.act(self._live, seat, action, self._caller.address)
        except RefusalError as refusal:
            return _refused(self._caller, refusal, message.get("id") if isinstance(message, dict) else None)
        return {"ack": action.id}

    async def serve(self) -> None:
        await self._show_life()
        self._live.watchers.append(self)
        self.notify()
        try:
            while len(self._unsent) < _MOST_UNSENT:
                answer = await self._answer(await _receive(self._socket))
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


async def _turn_away(socket: WebSocket, caller: Caller, refusal: RefusalError) -> None:
    await socket.send_json(_refused(caller, refusal))
    await socket.close(4000 + refusal.status)


@router.websocket("/api/tables/{table_id}/live")
async def follow_table(socket: WebSocket, table_id: str) -> None:
    caller = Caller(socket)
    await socket.accept()
    with suppress(WebSocketDisconnect, TimeoutError):
        try:
            with caller.limits.socket(caller.address):
                async with asyncio.timeout(_HELLO_SECONDS):
                    token = parsed(_Hello, read_json(await _receive(socket))).token
                live = await caller.hall.find(table_id, fresh=True)
                seat = None if token is None else await caller.hall.seat_of(live, token)
                await _Connection(socket, caller, live, seat).serve()
        except RefusalError as refusal:
            await _turn_away(socket, caller, refusal)
