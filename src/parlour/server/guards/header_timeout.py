"""Closing connections that never finish a request's headers (slowloris), for which Uvicorn has no setting.

It takes from Uvicorn only `asyncio.Protocol` and ASGI: the one says that a connection has opened, and the
other that a request has arrived on it.
"""

import asyncio
import sys
from typing import Any

from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.protocols.http.auto import AutoHTTPProtocol

HEADERS_SECONDS = 20
_MAX_OPEN = 500 if sys.platform == "win32" else None
"""The event loop that we use on Windows fails past 512 sockets."""


class _Peer:
    def __init__(self, transport: asyncio.Transport) -> None:
        self.address = tuple(transport.get_extra_info("peername") or ())[:2]
        self.transport, self.requests = transport, 0
        _peers[self.address] = self
        self.start_timer()

    def start_timer(self) -> None:
        self.timer = asyncio.get_running_loop().call_later(HEADERS_SECONDS, self._close)

    def _close(self) -> None:
        self.transport.close()
        if _peers.get(self.address) is self:  # a later connection may have the same port
            del _peers[self.address]


_peers: dict[tuple[Any, ...], _Peer] = {}


class TimedProtocol(AutoHTTPProtocol):  # type: ignore[misc,valid-type]
    def connection_made(self, transport: asyncio.Transport) -> None:
        super().connection_made(transport)
        _Peer(transport)
        if _MAX_OPEN and sum(not each.transport.is_closing() for each in _peers.values()) > _MAX_OPEN:
            transport.abort()


def pausing_timeout(app: ASGIApp) -> ASGIApp:
    """The timer stands still during a request. This must see the peer's own address, not a forwarded one."""

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        if (peer := _peers.get(tuple(scope.get("client") or ()))) is None:
            return await app(scope, receive, send)
        peer.requests += 1
        peer.timer.cancel()
        try:
            return await app(scope, receive, send)
        finally:
            peer.requests -= 1
            if not peer.requests:
                peer.start_timer()

    return serve
