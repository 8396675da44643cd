"""The switch that lets phones join."""

from fastapi import APIRouter, Response

from parlour.core.models import InputModel, OutputModel
from parlour.core.refusal import RefusalError
from parlour.core.text import N_
from parlour.server.caller import Caller, CallerDep, json_response

router = APIRouter(prefix="/api/network", include_in_schema=False)


class Switching(InputModel):
    is_on: bool


class NetworkView(OutputModel):
    is_on: bool
    has_switch: bool
    url: str | None
    stable_url: str | None


def _view(caller: Caller) -> Response:
    network = caller.network
    return json_response(
        NetworkView(
            is_on=network.is_on, has_switch=caller.has_switch, url=network.url, stable_url=network.stable_url
        )
    )


@router.get("")
async def view_network(caller: CallerDep) -> Response:
    return _view(caller)


@router.post("")
async def switch_network(request: Switching, caller: CallerDep) -> Response:
    if not caller.has_switch:
        raise RefusalError("forbidden", N_("Only the computer that runs Parlour can do that."))
    await caller.network.switch(request.is_on)
    return _view(caller)
