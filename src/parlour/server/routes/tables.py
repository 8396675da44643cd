"""The tables' HTTP API."""

from collections.abc import Sequence
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from fastapi.security import HTTPBearer

from parlour.core.manifest import Manifest
from parlour.server import openapi
from parlour.server.caller import CallerDep, json_response
from parlour.server.guards.password import check_password, with_family_cookie, with_guest_cookie
from parlour.tables.requests import NewSeat, NewTable, SentAction
from parlour.tables.views import Seated

_bearer = HTTPBearer(auto_error=False)


async def _token(request: Request, _documented: Annotated[object, Depends(_bearer)]) -> str | None:
    """None only for a spectator. A header of any other form is a wrong token."""
    if (header := request.headers.get("authorization")) is None:
        return None
    scheme, _, token = header.partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


Token = Annotated[str | None, Depends(_token)]


def router_for(games: Sequence[Manifest]) -> APIRouter:
    router = APIRouter(prefix="/api/tables")
    view = openapi.union(map(openapi.view_model, games))
    by_game = openapi.documented_as(map(openapi.new_table_model, games))
    by_type = openapi.documented_as(openapi.sent_actions(games))

    @router.post("", status_code=201, response_model=view)
    async def create_table(
        request: Annotated[NewTable, by_game], token: Token, caller: CallerDep
    ) -> Response:
        check_password(caller.settings.password, token, caller)
        caller.spend("tables")
        live = await caller.tables.create(request, caller.address)
        return with_family_cookie(json_response(live.view(None), 201), caller)

    @router.post("/{table_id}/seats", status_code=201, response_model=Seated)
    async def take_seat(table_id: str, request: NewSeat, caller: CallerDep) -> Response:
        caller.spend("actions")
        live = await caller.tables.find(table_id)
        seated = await caller.tables.join(live, request, caller.address)
        return with_guest_cookie(json_response(seated, 201), caller, "table", table_id, seated.token)

    @router.get("/{table_id}", response_model=view)
    async def view_table(table_id: str, token: Token, caller: CallerDep) -> Response:
        live = await caller.tables.find(table_id, fresh=True)
        if (seat := None if token is None else await caller.tables.seat_of(live, token)) is not None:
            await caller.tables.mark_present(live, seat)
        return json_response(live.view(seat))

    @router.delete("/{table_id}", status_code=204)
    async def leave_table(table_id: str, token: Token, caller: CallerDep) -> None:
        """Give a seat up for good. Its name is erased, and so is the table when no other person is at it."""
        caller.spend("actions")
        await caller.tables.leave(await caller.tables.find(table_id), token, caller.address)

    @router.post("/{table_id}/actions", response_model=view)
    async def act(
        table_id: str, action: Annotated[SentAction, by_type], token: Token, caller: CallerDep
    ) -> Response:
        caller.spend_on(action)
        live = await caller.tables.find(table_id)
        seat = await caller.tables.seat_of(live, token)
        await caller.tables.act(live, seat, action, caller.address)
        return json_response(live.view(seat))

    return router
