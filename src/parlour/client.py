"""A seat at a table, for bots. It reconnects by itself, and an action is never applied twice."""

import json
import secrets
import time
import urllib.error
import urllib.request
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from http.client import HTTPException
from typing import Any, Self
from urllib.parse import parse_qs, quote, urlsplit

from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

__all__ = ["RefusedError", "Seat"]

_TIMEOUT_SECONDS = 60
_PAUSE_SECONDS = 0.5


class RefusedError(ValueError):
    """The server refused a request. `code` is the API's error code."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


def _post(url: str, body: dict[str, Any], token: str | None = None, timeout: float = 3) -> Any:
    """Safe to retry: the body has an idempotency key, or else opens a table that nobody will sit at."""
    headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
    deadline = time.monotonic() + timeout
    while True:
        try:
            with urllib.request.urlopen(
                urllib.request.Request(url, json.dumps(body).encode(), headers), timeout=15
            ) as answer:
                return json.load(answer)
        except urllib.error.HTTPError as http_error:
            if (http_error.code != 429 and http_error.code < 500) or time.monotonic() > deadline:
                error = {"code": str(http_error.code), "message": http_error.reason}
                with suppress(ValueError, KeyError, TypeError):
                    error = json.load(http_error)["error"]
                raise RefusedError(error["code"], error["message"]) from None
        except (OSError, HTTPException):
            if time.monotonic() > deadline:
                raise
        time.sleep(_PAUSE_SECONDS)


class Seat:
    def __init__(self, table_url: str, token: str) -> None:
        """`table_url` is `…/api/tables/{id}`. Most programs call `join` or `open` instead."""
        self._url, self.token = table_url, token
        self._version = 0

    @property
    def link(self) -> str:
        """The invitation to this seat's table."""
        return self._url.replace("/api/tables/", "/t/")

    @classmethod
    def open(
        cls,
        server: str,
        name: str,
        game: str,
        seats: Sequence[str] = ("human", "human"),
        options: Mapping[str, Any] | None = None,
        *,
        password: str | None = None,
    ) -> Self:
        """Open a table, and take its first human seat. Others join by `link`."""
        parts = urlsplit(server.strip())
        if parts.scheme not in ("http", "https") or not parts.netloc:
            raise ValueError(f"a server's address looks like http://host:8765, not {server!r}")
        if "human" not in seats:
            raise ValueError("one of the seats must be human, for the bot to take")
        base, request = (
            f"{parts.scheme}://{parts.netloc}",
            {"game": game, "seats": [*seats], "options": {**(options or {})}},
        )
        view = _post(f"{base}/api/tables", request, password and quote(password))
        return cls.join(f"{base}/t/{view['id']}", name)

    @classmethod
    def join(cls, link: str, name: str) -> Self:
        """Take the first free seat by an invitation link, or return to a seat by its private link."""
        parts = urlsplit(link.strip())
        if parts.scheme not in ("http", "https") or not parts.path.startswith("/t/"):
            raise ValueError(f"an invitation looks like http://host/t/ID, not {link!r}")
        url = f"{parts.scheme}://{parts.netloc}/api/tables/{parts.path.split('/')[2]}"
        if tokens := parse_qs(parts.fragment).get("seat"):
            return cls(url, tokens[0])
        return cls(url, _post(f"{url}/seats", {"name": name, "key": secrets.token_hex(16)})["token"])

    def act(self, kind: str, **fields: object) -> dict[str, Any]:
        """Send an action, and return the view once it is stored. Raises `RefusedError`."""
        view: dict[str, Any] = _post(
            f"{self._url}/actions",
            {"id": secrets.token_hex(8), "type": kind, **fields},
            self.token,
            _TIMEOUT_SECONDS,
        )
        self._version = max(self._version, view["version"] - 1)
        return view

    def views(self) -> Iterator[dict[str, Any]]:
        """The view now and after each change, up to the one in which the game is over."""
        self._version, heard_at = 0, time.monotonic()
        while True:
            try:
                with connect(
                    f"ws{self._url.removeprefix('http')}/live", ping_interval=2, ping_timeout=3
                ) as socket:
                    socket.send(json.dumps({"token": self.token}))
                    try:
                        for message in map(json.loads, socket):
                            if "error" in message and message["error"]["code"] not in (
                                "unavailable",
                                "too_many",
                            ):
                                raise RefusedError(**message["error"])
                            if (view := message.get("view")) and view["version"] > self._version:
                                self._version = view["version"]
                                yield view
                                if view["status"] == "over":
                                    return
                    finally:
                        heard_at = time.monotonic()
            except (OSError, WebSocketException):
                if time.monotonic() > heard_at + _TIMEOUT_SECONDS:
                    raise
            time.sleep(_PAUSE_SECONDS)
