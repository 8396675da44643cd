"""What the routes share."""

from typing import Annotated, Any

import orjson
from fastapi import Depends
from pydantic import BaseModel
from starlette.requests import HTTPConnection
from starlette.responses import Response

from parlour.tables import metrics
from parlour.tables.hall import Hall
from parlour.tables.refusal import STATUSES, RefusalError
from parlour.web.language import language_of, translator
from parlour.web.limits import Kind, Limits, address_of


class Error(BaseModel):
    code: str
    message: str


class Refused(BaseModel):
    error: Error


REFUSALS: dict[int | str, dict[str, Any]] = {status: {"model": Refused} for status in STATUSES.values()}


def json_response(content: object, status: int = 200) -> Response:
    return Response(orjson.dumps(content), status, media_type="application/json")


def refusal_response(connection: HTTPConnection, refusal: RefusalError) -> Response:
    metrics.REFUSALS.labels(refusal.code).inc()
    response = json_response(refusal.body(translator(language_of(connection))), refusal.status)
    if refusal.status in (429, 503):
        response.headers["Retry-After"] = "1"
    if refusal.status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


class Caller:
    """Whoever sent a request, and the server's parts as that request uses them."""

    def __init__(self, connection: HTTPConnection) -> None:
        self.hall: Hall = connection.state.hall
        self.limits: Limits = connection.state.limits
        self.address = address_of(connection)
        self.language = language_of(connection)
        self.translate = translator(self.language)

    def spend(self, kind: Kind, cost: int = 1) -> None:
        self.limits.spend(kind, self.address, cost)


async def _caller(connection: HTTPConnection) -> Caller:
    return Caller(connection)


Asking = Annotated[Caller, Depends(_caller)]
