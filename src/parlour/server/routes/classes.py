"""Making a class, and the cookies that hold a browser's places in one.

A cookie ignores the port, and outlasts Safari's clearing of what scripts wrote, as over a school holiday.
"""

from contextlib import suppress

from fastapi import APIRouter, Response

from parlour.core.models import OutputModel
from parlour.core.refusal import RefusalError
from parlour.rooms.actions import NewClass
from parlour.rooms.models import Hosted, Kept
from parlour.rooms.room import Room
from parlour.server.caller import Caller, CallerDep, json_response
from parlour.server.guards.code_guessing import room_and_role
from parlour.server.guards.password import check_password, with_cookie, with_family_cookie, with_guest_cookie
from parlour.server.routes.tables import Token

_PATH, _PREFIX = "/api/classes", "parlour_class_"
router = APIRouter(prefix=_PATH)


class KeptPlaces(OutputModel):
    places: list[Kept]


def with_class_cookie(response: Response, caller: Caller, room: Room, token: str) -> Response:
    if not room.is_class or (role := room.role_of(token)) in (None, "wall"):
        return response
    return with_cookie(response, caller.connection, f"{_PREFIX}{room.code}_{role}", token, _PATH)


@router.post("", status_code=201, response_model=Hosted)
async def create_class(request: NewClass, token: Token, caller: CallerDep) -> Response:
    check_password(caller.settings.password, token, caller)
    caller.spend("tables")
    hosted = await caller.rooms.create_class(request)
    caller.limits.note_known(caller.address, hosted.code)
    return with_family_cookie(json_response(hosted, 201), caller)


@router.put("/{code}/cookie", status_code=204, include_in_schema=False)
async def keep_place(code: str, token: Token, caller: CallerDep) -> Response:
    live, _ = await room_and_role(caller, code, token)
    response = with_class_cookie(Response(status_code=204), caller, live.room, token or "")
    return with_guest_cookie(response, caller, "room", live.room.code, token or "")


@router.delete("/{code}/cookie", status_code=204, include_in_schema=False)
async def forget_host(code: str, caller: CallerDep) -> Response:
    """For a teacher at a borrowed computer."""
    response = Response(status_code=204)
    for name in caller.connection.cookies.keys() & {f"{_PREFIX}{code}_host"}:
        response.delete_cookie(name, _PATH)
    return response


@router.get("", response_model=KeptPlaces, include_in_schema=False)
async def kept_places(caller: CallerDep) -> Response:
    places = []
    for name, token in caller.connection.cookies.items():
        # A cookie that is refused stays, since its class may only be in another database.
        with suppress(RefusalError):
            if name.startswith(_PREFIX):
                caller.spend("actions", 5)
                live = await caller.rooms.find(name.removeprefix(_PREFIX).partition("_")[0])
                role, room = await live.role_of(token), live.room
                label = room.label_of(role) if isinstance(role, int) else None
                places.append(Kept(code=room.code, title=room.opening.title or "", token=token, name=label))
    response = json_response(KeptPlaces(places=places))
    response.headers["Cache-Control"] = "no-store"
    return response
