"""Connections that never finish asking."""

import asyncio
import sys

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

HEADERS_SECONDS = 20
_MOST_OPEN = 500 if sys.platform == "win32" else None
"""The loop that we use on Windows fails past 512 sockets."""


class Impatient(HttpToolsProtocol):
    """Uvicorn closes a quiet connection only after it has answered on it, and only until a byte arrives."""

    _deadline: asyncio.TimerHandle | None = None

    def _wait_for_headers(self) -> None:
        self._deadline = self._deadline or self.loop.call_later(HEADERS_SECONDS, self.transport.close)

    def _stop_waiting(self) -> None:
        if self._deadline:
            self._deadline.cancel()
        self._deadline = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._wait_for_headers()
        if _MOST_OPEN and len(self.connections) > _MOST_OPEN:
            transport.abort()

    def data_received(self, data: bytes) -> None:
        if self.cycle is None or self.cycle.response_complete:
            self._wait_for_headers()
        super().data_received(data)

    def on_headers_complete(self) -> None:
        self._stop_waiting()
        super().on_headers_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        super().connection_lost(exc)
