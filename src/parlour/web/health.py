"""What an operator asks a server."""

from typing import Literal

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from parlour.models import Answer
from parlour.web.caller import Asking

router = APIRouter()


class Health(Answer):
    status: Literal["ok"] = "ok"
    engine: Literal["compiling", "ready", "failed"]


@router.get("/api/health")
async def health(caller: Asking) -> Health:
    if not caller.hall.store.is_in_touch:
        await caller.hall.store.beat()
    return Health(engine=caller.hall.thinkers.state)


@router.get("/metrics", include_in_schema=False)
async def metrics() -> Response:
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)
