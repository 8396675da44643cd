"""What every WebSocket here has in common: the greeting, pings, and saying no."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import TypeAlias

from fastapi import WebSocket, WebSocketDisconnect

from parlour.core.models import Strict
from parlour.core.refusal import RefusalError, parsed
from parlour.server.caller import Caller
from parlour.server.guards.limits import read_json
from parlour.tables import metrics

Frame: TypeAlias = Mapping[str, object]

_HELLO_SECONDS = 10
_AWAY_SECONDS = 4.5


class _Hello(Strict):
    token: str | None = None


class Pinging:
    _pinged_at = float("inf")
    """A client that never pings is present while its socket is open."""

    def is_present(self) -> bool:
        return time.monotonic() < self._pinged_at + _AWAY_SECONDS

    def hear_ping(self, ping: object) -> None:
        # A hidden page's timers may run only once a minute, so its silence means nothing.
        self._pinged_at = float("inf") if ping == "hidden" else time.monotonic()


def is_ping(message: object) -> bool:
    return isinstance(message, dict) and message.keys() == {"ping"}


async def receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] != "websocket.receive":
        raise WebSocketDisconnect
    data: str | bytes = message.get("text") or message.get("bytes") or ""
    return data


def refused(caller: Caller, refusal: RefusalError, message: object = None) -> Frame:
    metrics.REFUSALS.labels(refusal.code).inc()
    action_id = message.get("id") if isinstance(message, dict) else None
    return {
        "refused": action_id if isinstance(action_id, str) else None,
        **refusal.body(caller.translate).model_dump(),
    }


async def turn_away(socket: WebSocket, caller: Caller, refusal: RefusalError) -> None:
    await socket.send_json(refused(caller, refusal))
    await socket.close(4000 + refusal.status)


async def greet(socket: WebSocket, serve: Callable[[Caller, str | None], Awaitable[None]]) -> None:
    """`serve` is given the token of the first frame, and has the socket from then on."""
    caller = Caller(socket)
    await socket.accept()
    with suppress(WebSocketDisconnect, TimeoutError):
        try:
            with caller.limits.socket(caller.address):
                async with asyncio.timeout(_HELLO_SECONDS):
                    token = parsed(_Hello, read_json(await receive(socket))).token
                await serve(caller, token)
        except RefusalError as refusal:
            await turn_away(socket, caller, refusal)
