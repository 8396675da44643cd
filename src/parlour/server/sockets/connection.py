"""The WebSocket protocol that tables and rooms share: a greeting, then views, actions and pings."""

import asyncio
import itertools
import time
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import Any, TypeAlias

from fastapi import WebSocket, WebSocketDisconnect
from pydantic_core import to_json

from parlour.core.models import InputModel
from parlour.core.refusal import RefusalError, parse_model
from parlour.eventlog.live import LiveLog
from parlour.server.caller import REFUSALS, Caller
from parlour.server.guards.limits import read_json
from parlour.tables.requests import SentAction

Frame: TypeAlias = Mapping[str, object]
_HELLO_SECONDS = 10
_AWAY_SECONDS = 4.5
_MESSAGES_A_TURN = 8
"""After so many, a client with more queued up yields to the others."""
_CLOSED = WebSocketDisconnect, RuntimeError
"""What Starlette raises for a socket that the client has closed, and for one that we have."""


class _Hello(InputModel):
    token: str | None = None


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] != "websocket.receive":
        raise WebSocketDisconnect
    data: str | bytes = message.get("text") or message.get("bytes") or ""
    return data


def _refused(caller: Caller, refusal: RefusalError, message: object = None) -> Frame:
    REFUSALS.labels(refusal.code).inc()
    action_id = message.get("id") if isinstance(message, dict) else None
    return {
        "refused": action_id if isinstance(action_id, str) else None,
        **dict(refusal.body(caller.translate)),
    }


async def _close_with_refusal(socket: WebSocket, caller: Caller, refusal: RefusalError) -> None:
    with suppress(*_CLOSED):
        await socket.send_text(to_json(_refused(caller, refusal)).decode())
        await socket.close(4000 + refusal.status)


class Connection(ABC):
    """A subscriber to a log. A slow reader gets only the latest view, and holds up nobody but itself."""

    def __init__(self, socket: WebSocket, caller: Caller, log: LiveLog[Any, Any, Any]) -> None:
        self._socket, self._caller, self._log = socket, caller, log
        self._is_stale = asyncio.Event()
        self._sending = asyncio.Lock()
        self._pinged_at = float("inf")  # a client that never pings is present while its socket is open

    @abstractmethod
    def _view(self) -> object:
        """Raises `RefusalError` once the client may no longer follow the log."""

    @abstractmethod
    async def _pong(self, ping: object) -> Frame: ...

    @abstractmethod
    async def _act(self, message: object) -> SentAction:
        """Returns the action once it is durable."""

    async def _throttle(self) -> None:
        """Wait between one view and the next."""
        return

    def is_present(self) -> bool:
        return time.monotonic() < self._pinged_at + _AWAY_SECONDS

    def notify(self) -> None:
        self._is_stale.set()

    async def _flush(self, answer: Frame | None = None) -> None:
        """A view that is due goes before the answer that it explains."""
        async with self._sending:
            if self._is_stale.is_set():
                self._is_stale.clear()
                if self._log.gone:
                    raise self._log.gone
                await self._socket.send_text(to_json({"view": self._view()}).decode())
            if answer:
                await self._socket.send_text(to_json(answer).decode())

    async def _send_views(self) -> None:
        try:
            with suppress(*_CLOSED):
                while await self._is_stale.wait():
                    await self._flush()
                    await self._throttle()
        except RefusalError as refusal:
            await _close_with_refusal(self._socket, self._caller, refusal)

    async def _answer(self, data: str | bytes) -> Frame:
        message = None
        try:
            if isinstance(message := read_json(data), dict) and message.keys() == {"ping"}:
                # A hidden page's timers may run only once a minute, so its silence means nothing.
                self._pinged_at = float("inf") if message["ping"] == "hidden" else time.monotonic()
                return await self._pong(message["ping"])
            return {"ack": (await self._act(message)).id}
        except RefusalError as refusal:
            return _refused(self._caller, refusal, message)

    async def serve(self) -> None:
        self._log.subscribers.append(self)
        self.notify()
        sender = asyncio.create_task(self._send_views())
        try:
            for count in itertools.count(1):
                answer = await self._answer(await _receive(self._socket))
                if sender.done():
                    return
                await self._flush(answer)
                if count % _MESSAGES_A_TURN == 0:
                    await asyncio.sleep(0)
        finally:
            self._log.subscribers.remove(self)
            self._log.used_at = time.monotonic()
            sender.cancel()


async def serve_socket(
    socket: WebSocket, connect: Callable[[Caller, str | None], Awaitable[Connection]]
) -> None:
    """`connect` is given the token of the first frame."""
    caller = Caller(socket)
    await socket.accept()
    try:
        with suppress(WebSocketDisconnect, TimeoutError), caller.limits.socket(caller.address):
            async with asyncio.timeout(_HELLO_SECONDS):
                token = parse_model(_Hello, read_json(await _receive(socket))).token
            # In a task of its own, each message resumes a few coroutines and not the middleware's twenty.
            await asyncio.create_task((await connect(caller, token)).serve())
    except RefusalError as refusal:
        await _close_with_refusal(socket, caller, refusal)
