"""Finding a room by its code, in a way that makes guessing slow and locks no school out.

Wrong codes use up an address's rate limit. Once it is gone, a code gets the same refusal whether it is
right or wrong, unless a token comes with it or that address has been in the room before.
"""

from contextlib import suppress

from parlour.core.refusal import RefusalError
from parlour.core.room_codes import as_code
from parlour.rooms.room import Role
from parlour.rooms.rooms import OpenRoom
from parlour.server.caller import Caller


async def room_by_code(caller: Caller, typed: str) -> OpenRoom:
    if caller.limits.knows(caller.address, as_code(typed) or ""):
        return await caller.rooms.find(typed)
    caller.spend("codes")
    room = await caller.rooms.find(typed)
    caller.spend("codes", -1)
    caller.limits.note_known(caller.address, room.room.code)
    return room


async def room_and_role(caller: Caller, typed: str, token: str | None) -> tuple[OpenRoom, Role]:
    with suppress(RefusalError):
        role = await (room := await caller.rooms.find(typed)).role_of(token)
        caller.limits.note_known(caller.address, room.room.code)
        return room, role
    room = await room_by_code(caller, typed)
    return room, await room.role_of(token)
