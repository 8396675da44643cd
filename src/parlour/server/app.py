"""The FastAPI application: its routes, middleware and lifespan."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from sqlalchemy import Engine
from starlette.exceptions import HTTPException

from parlour.core.manifest import Manifest
from parlour.core.refusal import STATUSES, RefusalError, Refused, malformed
from parlour.core.text import N_, InputError
from parlour.families.maintenance import expire_families
from parlour.rooms.maintenance import start_rooms
from parlour.server import assets
from parlour.server.caller import refusal_response
from parlour.server.guards.limits import RateLimiter
from parlour.server.guards.middleware import GuardMiddleware
from parlour.server.home_network import HomeNetwork
from parlour.server.routes import classes, family, health, pages, static_files
from parlour.server.routes import network as network_routes
from parlour.server.routes import rooms as room_routes
from parlour.server.routes import services as service_routes
from parlour.server.routes import tables as table_routes
from parlour.server.routes.site import SITE_PATH, site_app
from parlour.server.settings import Settings
from parlour.server.sockets import rooms as room_sockets
from parlour.server.sockets import tables as table_sockets
from parlour.server.templates import Templates
from parlour.tables.maintenance import every, running_tables


def _as_refusal(error: Exception) -> RefusalError:
    match error:
        case RefusalError():
            return error
        case RequestValidationError():
            return malformed(error.errors())
        case InputError():
            return RefusalError("malformed", error)
        case HTTPException(status_code=405):
            return RefusalError("wrong_method", N_("This address does not take that kind of request."))
    return RefusalError("not_found", N_("There is no such page."))


async def _refuse(request: Request, error: Exception) -> Response:
    is_form = request.url.path.endswith(".pdf") and "text/html" in request.headers.get("accept", "")
    if is_form or not request.url.path.startswith("/api/"):
        return pages.render_refusal(request, _as_refusal(error))
    response = refusal_response(request, _as_refusal(error))
    response.headers.update(getattr(error, "headers", None) or {})
    return response


def create_app(
    games: Sequence[Manifest],
    database: Engine,
    settings: Settings,
    port: int = 0,
    on_startup: Callable[[HomeNetwork], None] = lambda _network: None,
) -> FastAPI:
    files = assets.static_files(games)
    digest = assets.digest_of(files)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[dict[str, object]]:
        table_games = {game.name: game.table() for game in games}
        async with running_tables(database, table_games, settings.worker_count) as tables:
            state: dict[str, object] = {
                "games": games,
                "tables": tables,
                "rooms": start_rooms(tables, {game.name: room for game in games if (room := game.room())}),
                "limits": RateLimiter(settings.rate_limits),
                "settings": settings,
                "templates": Templates(games, f"/v/{digest}", app=f"{SITE_PATH}/" if settings.site else None),
            }
            state["network"] = network = HomeNetwork(app, state, tables.store, settings, port)
            await network.start()
            tables.scheduler.spawn(every(2, HomeNetwork.follow_address, network))
            tables.scheduler.spawn(every(600, expire_families, tables.store))
            on_startup(network)
            try:
                yield state
            finally:
                await network.close()

    app = FastAPI(
        title="Parlour",
        version=version("parlour"),
        lifespan=lifespan,
        docs_url=None,  # these two pages would load scripts from another host
        redoc_url=None,
        responses={status: {"model": Refused} for status in STATUSES.values()},
        exception_handlers=dict.fromkeys(
            (RefusalError, RequestValidationError, InputError, HTTPException), _refuse
        ),
    )
    app.include_router(table_sockets.router)
    app.include_router(room_sockets.router)
    app.include_router(static_files.router_for(files, digest))
    for router in (health.router, classes.router, family.router, network_routes.router):
        app.include_router(router)
    for routes in (table_routes, room_routes, service_routes, pages):
        app.include_router(routes.router_for(games))
    if settings.site:
        app.mount(SITE_PATH, site_app(settings.site))
    larger_bodies = {
        service_routes.path_of(game, service): (
            service.max_bytes,
            service.max_text_bytes or service.max_bytes,
        )
        for game in games
        for service in game.services()
        if service.max_bytes
    }
    app.add_middleware(GZipMiddleware, minimum_size=300, compresslevel=5)
    app.add_middleware(GuardMiddleware, larger_bodies=larger_bodies)
    return app
