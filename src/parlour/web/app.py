"""Putting the server together."""

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles
from sqlalchemy import Engine
from starlette.exceptions import HTTPException

from parlour.games import GAMES
from parlour.tables.refusal import RefusalError, malformed
from parlour.tables.upkeep import running_hall
from parlour.text import N_, InputError
from parlour.web import pages, sockets, table_routes, trap_routes, ubongo_routes
from parlour.web.guard import Guard
from parlour.web.limits import Limits
from parlour.web.settings import Settings
from parlour.web.shared import REFUSALS, refusal_response

# The Windows registry may call these plain text, which browsers then refuse to run.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")


def _as_refusal(fault: Exception) -> RefusalError:
    match fault:
        case RefusalError():
            return fault
        case RequestValidationError():
            return malformed(fault.errors())
        case InputError():
            return RefusalError("malformed", fault)
        case HTTPException(status_code=405):
            return RefusalError("wrong_method", N_("This address does not take that kind of request."))
    return RefusalError("not_found", N_("There is no such page."))


async def _refuse(request: Request, fault: Exception) -> Response:
    if not request.url.path.startswith("/api/"):
        return pages.render_refusal(request, _as_refusal(fault))
    response = refusal_response(request, _as_refusal(fault))
    response.headers.update(getattr(fault, "headers", None) or {})
    return response


def create_app(database: Engine, settings: Settings) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[dict[str, object]]:
        async with running_hall(database, GAMES, settings.thinkers) as hall:
            yield {"hall": hall, "limits": Limits(settings.rate_limits), "settings": settings}

    app = FastAPI(
        title="Parlour",
        version=version("parlour"),
        lifespan=lifespan,
        docs_url=None,  # these two pages would load scripts from another host
        redoc_url=None,
        responses=REFUSALS,
        exception_handlers=dict.fromkeys(
            (RefusalError, RequestValidationError, InputError, HTTPException), _refuse
        ),
    )
    for routes in (sockets, table_routes, trap_routes, ubongo_routes, pages):
        app.include_router(routes.router)
    app.mount("/static", StaticFiles(directory=Path(__file__).with_name("static")))
    app.add_middleware(GZipMiddleware, minimum_size=1_500, compresslevel=5)
    app.add_middleware(Guard, settings=settings)
    return app
