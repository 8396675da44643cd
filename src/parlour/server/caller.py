"""The per-request dependency: the caller's language and rate limits, and the forms of a response."""

import re
from collections.abc import Sequence
from typing import Annotated
from urllib.parse import urlsplit

from fastapi import Depends
from prometheus_client import Counter
from pydantic import BaseModel
from pydantic_core import to_json
from starlette.requests import HTTPConnection
from starlette.responses import Response

from parlour.core.language import LANGUAGES, Translator, translator
from parlour.core.manifest import Manifest
from parlour.core.refusal import RefusalError
from parlour.core.service import Budget, File
from parlour.rooms.rooms import Rooms
from parlour.server.guards.limits import RateLimiter, address_of
from parlour.server.home_network import HomeNetwork
from parlour.server.settings import Settings, is_loopback
from parlour.tables.maintenance import ServerTables
from parlour.tables.requests import SentAction

REFUSALS = Counter("parlour_refusals", "Refused requests", ["code"])


def language_of(connection: HTTPConnection) -> str:
    """The one that was picked on a page, or else the browser's favourite."""
    if (picked := connection.cookies.get("parlour_language")) in LANGUAGES:
        return picked
    wishes = re.findall(
        r"(?:^|,)\s*([a-z]+)[\w-]*\s*(?:;\s*q=([01](?:\.[0-9]*)?))?",
        connection.headers.get("accept-language", "").lower(),
    )
    ranked = sorted(((code, float(weight or 1)) for code, weight in wishes), key=lambda wish: -wish[1])
    return next((code for code, weight in ranked if weight and code in LANGUAGES), "en")


def translator_for(connection: HTTPConnection) -> Translator:
    return translator(language_of(connection), connection.state.games)


def json_response(content: BaseModel, status: int = 200) -> Response:
    return Response(to_json(content), status, media_type="application/json")


def file_response(file: File) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{file.name}"'} if file.name else None
    return Response(file.content, media_type=file.media_type, headers=headers)


def refusal_response(connection: HTTPConnection, refusal: RefusalError) -> Response:
    REFUSALS.labels(refusal.code).inc()
    response = json_response(refusal.body(translator_for(connection)), refusal.status)
    if refusal.status in (429, 503):
        response.headers["Retry-After"] = "1"
    if refusal.status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


class Caller:
    """The server's parts, as one request uses them."""

    def __init__(self, connection: HTTPConnection) -> None:
        self.connection = connection
        self.tables: ServerTables = connection.state.tables
        self.rooms: Rooms = connection.state.rooms
        self.limits: RateLimiter = connection.state.limits
        self.settings: Settings = connection.state.settings
        self.games: Sequence[Manifest] = connection.state.games
        self.address = address_of(connection)
        self.translate = translator_for(connection)

    @property
    def network(self) -> HomeNetwork:
        network: HomeNetwork = self.connection.state.network
        return network

    @property
    def has_switch(self) -> bool:
        """Whether this is the server's own computer, and no proxy on it, and can let phones join."""
        headers, settings = self.connection.headers, self.settings
        is_forwarded = any(name in headers for name in ("forwarded", "x-forwarded-for", "x-real-ip", "via"))
        client = self.connection.client.host if self.connection.client else ""
        names = client, self.connection.url.hostname or "", settings.host
        return self.network.has_switch and all(map(is_loopback, names)) and not is_forwarded

    @property
    def server_address(self) -> str:
        """Where other devices find this server."""
        own = self.settings.invitation_base(self.connection.url.scheme, self.connection.headers["host"])
        return (self.has_switch and self.network.url) or own

    @property
    def is_local_only(self) -> bool:
        return is_loopback(urlsplit(self.server_address).hostname or "")

    def spend(self, budget: Budget, cost: int = 1) -> None:
        self.limits.spend(budget, self.address, cost)

    def spend_on(self, action: SentAction) -> None:
        self.spend("tables" if action.type == "rematch" else "actions")


async def _caller(connection: HTTPConnection) -> Caller:
    return Caller(connection)


CallerDep = Annotated[Caller, Depends(_caller)]
