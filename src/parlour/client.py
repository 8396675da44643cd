"""A seat at a table, for bots. It reconnects by itself, and an action is never applied twice."""

import json
import secrets
import time
import urllib.error
import urllib.request
from collections.abc import Iterator
from contextlib import suppress
from http.client import HTTPException
from typing import Any, Self
from urllib.parse import parse_qs, urlsplit

from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

__all__ = ["RefusedError", "Seat"]

_PATIENCE_SECONDS = 60
_PAUSE_SECONDS = 0.5


class RefusedError(ValueError):
    """The server said no. `code` is the API's word for why."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


def _post(url: str, body: dict[str, Any], token: str | None = None) -> Any:
    """Safe to repeat, because the body carries an id or a key."""
    headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
    deadline = time.monotonic() + (_PATIENCE_SECONDS if token else 3)
    while True:
        try:
            with urllib.request.urlopen(
                urllib.request.Request(url, json.dumps(body).encode(), headers), timeout=15
            ) as answer:
                return json.load(answer)
        except urllib.error.HTTPError as fault:
            if (fault.code != 429 and fault.code < 500) or time.monotonic() > deadline:
                error = {"code": str(fault.code), "message": fault.reason}
                with suppress(ValueError, KeyError, TypeError):
                    error = json.load(fault)["error"]
                raise RefusedError(error["code"], error["message"]) from None
        except (OSError, HTTPException):
            if time.monotonic() > deadline:
                raise
        time.sleep(_PAUSE_SECONDS)


class Seat:
    def __init__(self, table_url: str, token: str) -> None:
        """`table_url` is `…/api/tables/{id}`. Most programs call `join` instead."""
        self._url, self.token = table_url, token
        self._version = 0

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
            f"{self._url}/actions", {"id": secrets.token_hex(8), "type": kind, **fields}, self.token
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
                if time.monotonic() > heard_at + _PATIENCE_SECONDS:
                    raise
            time.sleep(_PAUSE_SECONDS)
