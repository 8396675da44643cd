"""The tables' HTTP API."""

from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Request, Response
from fastapi.security import HTTPBearer
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from pydantic import BaseModel

from parlour.game import Json
from parlour.tables.messages import Action, NewSeat, NewTable
from parlour.web.shared import Asking, json_response

router = APIRouter()


class View(BaseModel):
    id: str
    game: str
    version: int
    status: Literal["waiting", "playing", "over"]
    seats: list[Json]
    you: int | None
    winners: list[int]
    state: Json
    options: Json
    host: int | None
    rematch: str | None
    now: int


class Seated(BaseModel):
    seat: int
    token: str


_bearer = HTTPBearer(auto_error=False)


async def _token(request: Request, _documented: Annotated[object, Depends(_bearer)]) -> str | None:
    """None only for a spectator. A header of any other form is a wrong token."""
    if (header := request.headers.get("authorization")) is None:
        return None
    scheme, _, token = header.partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


Token = Annotated[str | None, Depends(_token)]


@router.get("/api/health")
async def health(caller: Asking) -> Response:
    if not caller.hall.store.is_in_touch:
        await caller.hall.store.beat()
    return json_response({"status": "ok", "engine": "ready" if caller.hall.thinkers.is_warm else "compiling"})


@router.get("/metrics", include_in_schema=False)
async def metrics() -> Response:
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)


@router.post("/api/tables", status_code=201, response_model=View)
async def create_table(request: NewTable, caller: Asking) -> Response:
    caller.spend("tables")
    return json_response((await caller.hall.create(request, caller.address)).view(None), 201)


@router.post("/api/tables/{table_id}/seats", status_code=201, response_model=Seated)
async def take_seat(table_id: str, request: NewSeat, caller: Asking) -> Response:
    caller.spend("actions")
    seat, token = await caller.hall.join(await caller.hall.find(table_id), request, caller.address)
    return json_response({"seat": seat, "token": token}, 201)


@router.get("/api/tables/{table_id}", response_model=View)
async def view_table(table_id: str, token: Token, caller: Asking) -> Response:
    live = await caller.hall.find(table_id, fresh=True)
    return json_response(live.view(None if token is None else await caller.hall.seat_of(live, token)))


@router.post("/api/tables/{table_id}/actions", response_model=View)
async def act(table_id: str, action: Action, token: Token, caller: Asking) -> Response:
    caller.spend("tables" if action.type == "rematch" else "actions")
    live = await caller.hall.find(table_id)
    seat = await caller.hall.seat_of(live, token)
    await caller.hall.act(live, seat, action, caller.address)
    return json_response(live.view(seat))
