"""Uvicorn's settings, for each of the server's listeners."""

import os
import sys
from typing import Any, cast

import uvicorn
from starlette.types import ASGIApp
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from parlour.server.guards.header_timeout import HEADERS_SECONDS, TimedProtocol, pausing_timeout
from parlour.server.guards.limits import MAX_BYTES


def uvicorn_config(app: ASGIApp) -> uvicorn.Config:
    proxies = os.environ.get("FORWARDED_ALLOW_IPS", "127.0.0.1,::1")
    return uvicorn.Config(
        pausing_timeout(cast(ASGIApp, ProxyHeadersMiddleware(cast(Any, app), proxies))),
        http=TimedProtocol,
        proxy_headers=False,
        # Windows' usual loop stops listening for good after one failed accept (CPython issue 93821).
        loop="asyncio:SelectorEventLoop" if sys.platform == "win32" else "auto",
        ws="websockets-sansio",
        ws_max_size=4 * MAX_BYTES,  # a frame somewhat too large is refused, and a huge one closes the socket
        ws_per_message_deflate=False,
        log_config=None,
        access_log=False,
        server_header=False,
        # Clients such as httpx reuse a connection for 5 s, and would race with the default of 5.
        timeout_keep_alive=HEADERS_SECONDS,
        timeout_graceful_shutdown=5,
    )
