"""ASGI middleware: the Host, Origin and body checks, and the security headers of every response."""

import asyncio
import re
from collections.abc import Mapping
from contextlib import suppress
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from parlour.core.refusal import RefusalError, too_large
from parlour.core.text import N_, excerpt
from parlour.server.caller import refusal_response
from parlour.server.guards.limits import MAX_BYTES, read_json
from parlour.server.routes.site import SITE_PATH
from parlour.server.settings import Settings

_BODY_SECONDS = 20
_HEADERS = {
    "content-security-policy": "default-src 'self'; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'",
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
}


def _check_sender(connection: HTTPConnection, settings: Settings) -> None:
    host, origin = connection.headers.get("host", "").lower(), connection.headers.get("origin")
    name = ""
    with suppress(ValueError):
        parts = urlsplit(f"//{host}")
        name = (parts.hostname or "") if parts.netloc == host and "@" not in host and parts.port != 0 else ""
    if not name or not settings.answers_to(name):
        message = N_("This server does not answer to “{name}”. Start it with --public-url to add that name.")
        raise RefusalError("forbidden", message, name=excerpt(host))
    if origin is not None and origin.lower() not in (
        f"http://{host}",
        f"https://{host}",
        settings.public_url,
    ):
        raise RefusalError("forbidden", N_("Another site’s page may not use this server."))


async def _checked_body(scope: Scope, receive: Receive, most: int, told: int) -> bytes:
    body = b""
    async with asyncio.timeout(_BODY_SECONDS):
        request = Request(scope, receive)
        if (length := request.headers.get("content-length", "")).isdecimal() and int(length) > most:
            raise too_large(told)
        async for chunk in request.stream():
            if len(body := body + chunk) > most:
                raise too_large(told)
    if body:
        read_json(body, most)
    # The Origin check keeps forms out, so a plain `curl -d` need not name its type.
    MutableHeaders(scope=scope)["content-type"] = "application/json"
    return body


class GuardMiddleware:
    def __init__(self, app: ASGIApp, larger_bodies: Mapping[str, tuple[int, int]]) -> None:
        """`larger_bodies` has by path the most bytes, and the limit that a refusal names."""
        self._app, self._larger_bodies = app, larger_bodies

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        unread: list[Message] = []
        sockets = ""

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                # For some browsers, 'self' does not cover the page's own WebSockets.
                headers["content-security-policy"] += f"; connect-src 'self'{sockets}"
                if scope["path"].startswith(f"{SITE_PATH}/"):  # it frames its own pages, and runs WebAssembly
                    policy = headers["content-security-policy"].replace(
                        "ancestors 'none'", "ancestors 'self'"
                    )
                    headers["content-security-policy"] = f"{policy}; script-src 'self' 'wasm-unsafe-eval'"
                headers.setdefault("cache-control", "no-store")
            await send(message)

        is_socket = scope["type"] == "websocket"
        try:
            _check_sender(HTTPConnection(scope), scope["state"]["settings"])
            if re.fullmatch(r"[\w.:-]+", host := HTTPConnection(scope).headers["host"], re.ASCII):
                sockets = f" ws://{host} wss://{host}"
            if scope.get("method") == "POST":
                limits = self._larger_bodies.get(scope["path"], (MAX_BYTES, MAX_BYTES))
                unread.append({"type": "http.request", "body": await _checked_body(scope, receive, *limits)})
        except ClientDisconnect:
            return None
        except TimeoutError:
            late = RefusalError("too_slow", N_("The request did not arrive whole in time."))
            response = refusal_response(HTTPConnection(scope), late)
            response.headers["connection"] = "close"
            return await response(scope, receive, send_with_headers)
        except RefusalError as refusal:
            if is_socket:
                return await send({"type": "websocket.close", "code": 1008})
            return await refusal_response(HTTPConnection(scope), refusal)(scope, receive, send_with_headers)
        if is_socket:
            return await self._app(scope, receive, send)
        return await self._app(scope, receive_again, send_with_headers)
