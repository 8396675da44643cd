"""The games' services, as routes."""

import inspect
from collections.abc import Sequence
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from fastapi.responses import StreamingResponse
from pydantic import GetJsonSchemaHandler

from parlour.core.manifest import Manifest
from parlour.core.service import AnyService, ServiceContext, Stream
from parlour.server.caller import Caller, CallerDep, file_response
from parlour.server.guards.password import check_password, check_service_access, with_family_cookie
from parlour.server.openapi import answer_type
from parlour.server.routes.tables import Token


def path_of(game: Manifest, service: AnyService) -> str:
    return f"/api/{game.name}/{service.path}"


async def _respond(service: AnyService, request: Any, token: str | None, caller: Caller) -> Response:
    if service.budget in ("analysis", "printing"):
        await check_service_access(token, caller)
    if service.budget:
        caller.spend(service.budget, service.cost(request))
    service.check(request)
    context = ServiceContext(caller.translate, [game.add_sheets for game in caller.games])
    run_in_worker = partial(caller.tables.workers.run, caller.address)
    if isinstance(service, Stream):
        events = (
            b"data: " + event + b"\n\n" async for event in service.events(request, context, run_in_worker)
        )
        return _Events(events, headers={"X-Accel-Buffering": "no"})
    return file_response(await service.reply(request, context, run_in_worker))


class _Events(StreamingResponse):
    media_type = "text/event-stream"


class _AsEventData:
    def __get_pydantic_json_schema__(self, schema: Any, describe: GetJsonSchemaHandler) -> dict[str, Any]:
        data = {"type": "string", "contentMediaType": "application/json", "contentSchema": describe(schema)}
        return {"type": "object", "properties": {"data": data}, "required": ["data"]}


def _documented_answer(service: AnyService) -> dict[str, Any]:
    if isinstance(service, Stream):
        event: Any = Annotated[answer_type(service), _AsEventData()]
        return {"response_class": _Events, "responses": {200: {"model": event}}}
    if service.media_type == "application/json":
        return {"response_model": answer_type(service)}
    return {"response_class": Response, "responses": {200: {"content": {service.media_type: {}}}}}


def _add(router: APIRouter, path: str, service: AnyService) -> None:
    async def endpoint(request: Any, token: Token, caller: CallerDep) -> Response:
        return await _respond(service, request, token, caller)

    # FastAPI reads from the signature what to parse, and from where.
    model = service.request
    endpoint.__annotations__["request"] = Annotated[model, Query()] if service.method == "GET" else model
    router.add_api_route(
        path,
        endpoint,
        methods=[service.method],
        name=service.function.__name__,
        description=inspect.getdoc(service.function),
        **_documented_answer(service),
    )


def router_for(games: Sequence[Manifest]) -> APIRouter:
    router = APIRouter()

    @router.get("/api/access", status_code=204)
    async def access(token: Token, caller: CallerDep) -> Response:
        """Whether analysis and PDFs are open to this caller. The password opens them to a browser."""
        if token:
            check_password(caller.settings.password, token, caller)
            return with_family_cookie(Response(status_code=204), caller)
        await check_service_access(None, caller)
        return Response(status_code=204)

    for game in games:
        for service in game.services():
            _add(router, path_of(game, service), service)
    return router
