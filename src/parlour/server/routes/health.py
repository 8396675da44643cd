"""The health check, and Prometheus metrics."""

from typing import Literal

from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from parlour.core.models import OutputModel
from parlour.core.refusal import RefusalError
from parlour.core.text import N_
from parlour.server.caller import CallerDep
from parlour.server.guards.password import check_password
from parlour.server.routes.tables import Token
from parlour.server.settings import is_loopback

router = APIRouter()


class Health(OutputModel):
    status: Literal["ok"] = "ok"
    engine: Literal["compiling", "ready", "failed"]


@router.get("/api/health")
async def health(caller: CallerDep) -> Health:
    if not caller.tables.store.is_healthy:
        await caller.tables.store.heartbeat()
    return Health(engine=caller.tables.workers.state)


def _is_from_here(request: Request) -> bool:
    """A proxy on this machine brings requests from anywhere."""
    is_passed_on = any(name in request.headers for name in ("forwarded", "x-forwarded-for", "x-real-ip"))
    names = request.client.host if request.client else "", request.url.hostname or ""
    return not is_passed_on and all(map(is_loopback, names))


@router.get("/metrics", include_in_schema=False)
async def metrics(request: Request, token: Token, caller: CallerDep) -> Response:
    if not _is_from_here(request):
        if not (caller.settings.password and token):
            raise RefusalError("not_found", N_("There is no such page."))
        check_password(caller.settings.password, token, caller)
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)
