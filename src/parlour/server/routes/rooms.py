"""The rooms' HTTP API."""

import asyncio
from collections.abc import Sequence
from typing import Annotated, get_args

from fastapi import APIRouter, Response

from parlour.core.manifest import Manifest
from parlour.rooms import reports
from parlour.rooms.actions import Answer, Claim, Comeback, HostAction, NewMember, NewRoom
from parlour.rooms.models import Admitted, Door, Hosted, RoomView
from parlour.rooms.room import Role
from parlour.rooms.rooms import OpenRoom, check_host
from parlour.rooms.term import Term, term_of
from parlour.rooms.workbook import XLSX, workbook
from parlour.server import openapi
from parlour.server.caller import Caller, CallerDep, file_response, json_response
from parlour.server.guards.code_guessing import room_and_role, room_by_code
from parlour.server.guards.password import check_password, with_family_cookie, with_guest_cookie
from parlour.server.routes.classes import with_class_cookie
from parlour.server.routes.tables import Token
from parlour.tables.requests import SentAction

_MEMBERS_PER_TABLE_CHARGED = 20


def spend_on(caller: Caller, room: OpenRoom, action: SentAction, role: Role) -> None:
    """A round counts as a few new tables, however many it opens."""
    if action.type == "start_round" and role == "host":
        caller.spend("tables", 1 + len(room.room.members) // _MEMBERS_PER_TABLE_CHARGED)
    else:
        caller.spend("actions")


async def _hosted(caller: Caller, code: str, token: str | None) -> OpenRoom:
    room, role = await room_and_role(caller, code, token)
    check_host(role)
    await room.refresh()
    return room


def _welcome(caller: Caller, room: OpenRoom, admitted: Admitted) -> Response:
    response = with_class_cookie(json_response(admitted, 201), caller, room.room, admitted.token)
    return with_guest_cookie(response, caller, "room", room.room.code, admitted.token)


def router_for(games: Sequence[Manifest]) -> APIRouter:
    router = APIRouter(prefix="/api/rooms")
    by_game = openapi.documented_as(openapi.new_room_models(games) or [NewRoom])
    by_type = openapi.documented_as(openapi.with_ids([*get_args(HostAction), Answer], "Room"))
    casts = {game.name: game.cast for game in games}
    titles = {game.name: game.title for game in games if game.room()}

    @router.post("", status_code=201, response_model=Hosted)
    async def create_room(request: Annotated[NewRoom, by_game], token: Token, caller: CallerDep) -> Response:
        check_password(caller.settings.password, token, caller)
        caller.spend("tables")
        hosted = await caller.rooms.create(request)
        caller.limits.note_known(caller.address, hosted.code)
        return with_family_cookie(json_response(hosted, 201), caller)

    @router.post("/{code}/members", status_code=201, response_model=Admitted)
    async def join_room(code: str, request: NewMember, caller: CallerDep) -> Response:
        caller.spend("actions")
        room = await room_by_code(caller, code)
        return _welcome(caller, room, await room.admit(request))

    @router.get("/{code}/door", response_model=Door)
    async def list_names(code: str, caller: CallerDep) -> Response:
        caller.spend("actions")
        await (room := await room_by_code(caller, code)).catch_up()
        return json_response(room.door())

    @router.post("/{code}/claims", status_code=201, response_model=Admitted)
    async def claim_name(code: str, request: Claim, caller: CallerDep) -> Response:
        caller.spend("actions")
        room = await room_by_code(caller, code)
        return _welcome(caller, room, await room.admit(request))

    @router.post("/{code}/comebacks", status_code=201, response_model=Admitted)
    async def come_back(code: str, request: Comeback, caller: CallerDep) -> Response:
        room = await room_by_code(caller, code)
        caller.spend("guesses")
        admitted = await room.admit(request)
        caller.spend("guesses", -1)
        return _welcome(caller, room, admitted)

    @router.get("/{code}", response_model=RoomView)
    async def view_room(code: str, token: Token, caller: CallerDep) -> Response:
        room, _ = await room_and_role(caller, code, token)
        await room.refresh()
        return json_response(room.view(await room.role_of(token)))

    @router.post("/{code}/actions", response_model=RoomView)
    async def act_in_room(
        code: str, action: Annotated[SentAction, by_type], token: Token, caller: CallerDep
    ) -> Response:
        room, role = await room_and_role(caller, code, token)
        spend_on(caller, room, action, role)
        await room.act(action, role)
        return json_response(room.view(role))

    @router.delete("/{code}", status_code=204)
    async def delete_room(code: str, token: Token, caller: CallerDep) -> None:
        room, role = await room_and_role(caller, code, token)
        check_host(role)
        await room.delete()

    @router.get("/{code}/scores.xlsx", response_class=Response, responses={200: {"content": {XLSX: {}}}})
    async def save_workbook(code: str, token: Token, caller: CallerDep) -> Response:
        room = (await _hosted(caller, code, token)).room
        caller.spend("printing")
        return file_response(await asyncio.to_thread(workbook, room, titles, caller.translate))

    @router.get("/{code}/term", response_model=Term)
    async def view_term(code: str, token: Token, caller: CallerDep) -> Response:
        room = (await _hosted(caller, code, token)).room
        caller.spend("analysis", 5)
        return json_response(await asyncio.to_thread(term_of, room, titles, caller.translate))

    @router.get("/{code}/scores.csv", response_class=Response, responses={200: {"content": {"text/csv": {}}}})
    async def save_scores(code: str, token: Token, caller: CallerDep) -> Response:
        room = (await _hosted(caller, code, token)).room
        return file_response(reports.scores_csv(room, caller.translate, caller.translate.language))

    @router.get("/{code}/games.pgn", response_class=Response, responses={200: {"content": {reports.PGN: {}}}})
    async def save_games(code: str, token: Token, caller: CallerDep) -> Response:
        room = await _hosted(caller, code, token)
        caller.spend("printing")
        return file_response(await reports.games_pgn(room, casts))

    return router
