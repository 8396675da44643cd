"""The pages. Each is a template, a stylesheet and a script of the same name."""

import io
from pathlib import Path
from urllib.parse import urlsplit

import jinja2
import segno
from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse
from markupsafe import Markup

from parlour.game import Json
from parlour.tables.refusal import RefusalError
from parlour.trap.moves import Move
from parlour.trap.picture import board_svg
from parlour.ubongo.printing import LEAST_SQUARE_MM, MOST_SQUARE_MM, SQUARE_MM
from parlour.ubongo.sets import SETS
from parlour.web.language import LANGUAGES, language_of, script_messages, translator
from parlour.web.settings import is_loopback
from parlour.web.shared import Asking

router = APIRouter(include_in_schema=False)

_PAGES = {
    "/": "home",
    "/trap/rules": "trap/rules",
    "/trap/learn": "trap/learn",
    "/trap/analysis": "trap/analysis",
    "/trap/puzzles": "trap/puzzles",
    "/ubongo/rules": "ubongo/rules",
    "/ubongo/learn": "ubongo/learn",
    "/ubongo/solver": "ubongo/solver",
    "/ubongo/print": "ubongo/print",
}


def _trap_diagram(rows: str, move: str | None = None) -> Markup:
    return Markup(board_svg(rows.split(), Move.from_uci(move) if move else None))


_templates = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals.update(
    languages=LANGUAGES,
    trap_diagram=_trap_diagram,
    square_mm={"usual": SQUARE_MM, "least": LEAST_SQUARE_MM, "most": MOST_SQUARE_MM},
)


def render(request: Request, page: str, status: int = 200, data: Json | None = None) -> Response:
    language = language_of(request)
    for_scripts = {
        "messages": script_messages(language),
        "sets": {name: tile_set.tiles for name, tile_set in SETS.items()},
        **(data or {}),
    }
    template = _templates.get_template(f"{page}.html")
    return HTMLResponse(template.render(_=translator(language), language=language, data=for_scripts), status)


def render_refusal(request: Request, refusal: RefusalError) -> Response:
    return render(request, "refusal", refusal.status, refusal.body(translator(language_of(request))))


def _invitation(request: Request, table_id: str) -> str:
    return (
        f"{request.state.settings.invitation_base(request.url.scheme, request.headers['host'])}/t/{table_id}"
    )


def _add_page(path: str, page: str) -> None:
    @router.api_route(path, methods=["GET", "HEAD"])
    async def show(request: Request) -> Response:
        return render(request, page)


for _path, _page in _PAGES.items():
    _add_page(_path, _page)


@router.api_route("/t/{table_id}", methods=["GET", "HEAD"])
async def table_page(table_id: str, request: Request, caller: Asking) -> Response:
    table = (await caller.hall.find(table_id)).table
    link = _invitation(request, table.id)
    data = {"table": table.id, "invitation": link, "isLocalOnly": is_loopback(urlsplit(link).hostname or "")}
    return render(request, f"{table.opening['game']}/table", data=data)


@router.get("/t/{table_id}/qr.svg")
async def invitation_code(table_id: str, request: Request, caller: Asking) -> Response:
    link = _invitation(request, (await caller.hall.find(table_id)).table.id)
    segno.make_qr(link).save(
        picture := io.BytesIO(), kind="svg", scale=6, border=3, light="#fff", omitsize=True
    )
    return Response(picture.getvalue(), media_type="image/svg+xml")
