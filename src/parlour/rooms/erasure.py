"""Taking a member's name out of every stored entry of a room and its tables."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from pydantic_core import from_json, to_json

from parlour.core.room_codes import log_id
from parlour.eventlog.redaction import NOBODY
from parlour.eventlog.store import Store
from parlour.rooms.room import Room


def _in_room(entries: Sequence[Any], member: int) -> None:
    numbered = 0
    for action in (entry["action"] for entry in entries):
        if action["type"] == "enrolled":
            if 0 <= member - numbered < len(action["names"]):
                action["names"][member - numbered] = NOBODY
            numbered += len(action["names"])
        elif action["type"] == "joined":
            if numbered == member:
                action["name"] = NOBODY
            numbered += 1
        elif action["type"] == "rename" and action["member"] == member:
            action["name"] = NOBODY


def _at_table(entries: Sequence[Any], seat: int) -> None:
    entries[0]["action"]["seats"][seat]["name"] = NOBODY
    for entry in entries:
        if entry["action"]["type"] == "reseat" and entry["seat"] == seat:
            entry["action"]["name"] = NOBODY


async def _redacted(
    store: Store, name: str, blank: Callable[[Sequence[Any]], None]
) -> dict[tuple[str, int], str]:
    """Only entries that hold a name are parsed, since a term has many thousands of others."""
    bodies = stored.bodies if (stored := await store.entries(name, 0)) else []
    named = {version: body for version, body in enumerate(bodies, 1) if '"name' in body}
    entries = {version: from_json(body) for version, body in named.items()}
    blank([*entries.values()])
    return {
        (name, version): to_json(entry).decode()
        for version, entry in entries.items()
        if entry != from_json(named[version])
    }


async def without_member(store: Store, room: Room, member: int) -> dict[tuple[str, int], str]:
    """By log and version, the entries that held the name, now without it."""
    places = [
        place
        for each in room.every_round()
        if (place := each.place_of(member)) and each.boards[place.board].is_table
    ]
    changed = await _redacted(store, log_id(room.code), partial(_in_room, member=member))
    for table, seat in places:
        with suppress(ValueError, LookupError):  # a damaged table, which nobody can open
            changed |= await _redacted(store, table, partial(_at_table, seat=seat))
    return changed
