"""The pages' routes."""

import io
from collections.abc import Sequence
from contextlib import suppress

import segno
from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from parlour.core.manifest import Manifest
from parlour.core.qr_codes import QrRequest, qr_rows
from parlour.core.refusal import RefusalError
from parlour.core.text import excerpt
from parlour.server.caller import Caller, CallerDep, language_of, translator_for
from parlour.server.guards.code_guessing import room_by_code


def _render(request: Request, page: str, status: int = 200, **data: object) -> Response:
    caller, address = Caller(request), ""
    with suppress(KeyError, ValueError):  # the page may be the refusal of a bad Host
        address = caller.server_address
        data |= {"isLocalOnly": caller.is_local_only, "hasSwitch": caller.has_switch}
    data |= {"address": address, "linkBase": caller.settings.link_base(address)}
    return HTMLResponse(request.state.templates.render(page, language_of(request), data), status)


def render_refusal(request: Request, refusal: RefusalError) -> Response:
    """If one of the games' forms was refused, the page leads back to it."""
    forms = [f"/{game.name}/{page}" for game in request.state.games for page in game.pages]
    referer = request.headers.get("referer", "").partition("?")[0]
    form = next((path for path in forms if referer.endswith(path)), None) if request.url.query else None
    body = refusal.body(translator_for(request)).model_dump()
    return _render(request, "refusal", refusal.status, form=form, **body)


async def table_page(table_id: str, request: Request, caller: CallerDep) -> Response:
    for game in (game for game in caller.games if table_id.startswith(f"link-{game.name}-")):
        # A game by link is in the browser, so there is nothing here to find.
        return _render(request, f"{game.name}/table", table=table_id, invitation="")
    table = (await caller.tables.find(table_id)).table
    link, is_in_room = f"{caller.server_address}/t/{table.id}", table.opening.room is not None
    return _render(
        request, f"{table.opening.game}/table", table=table.id, invitation=link, isInRoom=is_in_room
    )


async def invitation_code(table_id: str, caller: CallerDep) -> Response:
    link = f"{caller.server_address}/t/{(await caller.tables.find(table_id)).table.id}"
    segno.make_qr(link).save(
        picture := io.BytesIO(), kind="svg", scale=6, border=3, light="#fff", omitsize=True
    )
    return Response(picture.getvalue(), media_type="image/svg+xml")


async def _room_page(request: Request, caller: Caller, typed: str, page: str) -> Response:
    try:
        room = (await room_by_code(caller, typed)).room
    except RefusalError as refusal:  # the page where codes are typed, for another try
        error = refusal.body(caller.translate).error.message
        return _render(request, "rooms", refusal.status, typed=excerpt(typed, 12), wrong=error)
    return _render(
        request,
        f"room/{page}",
        part=page,
        game=room.setup.game,
        isClass=room.is_class,
        themes={
            name: {key: caller.translate(words) for key, words in game.teaching.themes.items()}
            for name, game in room.games.items()
        },
        code=room.code,
        invitation=f"{caller.server_address}/r/{room.code}",
    )


async def room_page(code: str, request: Request, caller: CallerDep) -> Response:
    return await _room_page(request, caller, code, "room")


async def host_page(code: str, request: Request, caller: CallerDep) -> Response:
    return await _room_page(request, caller, code, "host")


async def wall_page(code: str, request: Request, caller: CallerDep) -> Response:
    return await _room_page(request, caller, code, "wall")


async def term_page(code: str, request: Request, caller: CallerDep) -> Response:
    return await _room_page(request, caller, code, "term")


def code(coded: QrRequest, caller: CallerDep) -> list[str]:
    caller.spend("analysis", 2)
    return qr_rows(coded)


def _add_page(router: APIRouter, path: str, page: str) -> None:
    @router.api_route(path, methods=["GET", "HEAD"])
    async def show(request: Request) -> Response:
        return _render(request, page)


def router_for(games: Sequence[Manifest]) -> APIRouter:
    router = APIRouter(include_in_schema=False)
    _add_page(router, "/", "home")
    for path in ("/r", "/rooms"):
        _add_page(router, path, "rooms")
    for page in (f"{game.name}/{page}" for game in games for page in game.pages):
        _add_page(router, f"/{page}", page)
    for page in ("players", "treasures"):
        _add_page(router, f"/{page}", page)
    router.add_api_route("/api/code", code, methods=["POST"])
    router.add_api_route("/t/{table_id}", table_page, methods=["GET", "HEAD"])
    router.add_api_route("/t/{table_id}/qr.svg", invitation_code)
    for path, show in (("", room_page), ("/host", host_page), ("/wall", wall_page), ("/term", term_page)):
        router.add_api_route(f"/r/{{code}}{path}", show, methods=["GET", "HEAD"])
    return router
