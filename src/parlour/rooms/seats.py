"""A member's seats follow the member: the room's label for them, and a token for their device alone."""

from parlour.core.refusal import RefusalError
from parlour.eventlog.store import Append
from parlour.rooms.room import Room
from parlour.tables.actions import Reseat
from parlour.tables.live import LiveTable
from parlour.tables.table import hash_token
from parlour.tables.tables import Tables


async def readable_table(tables: Tables, table_id: str, *, fresh: bool = False) -> LiveTable | None:
    """None if it is lost for good, which must not cost the room."""
    try:
        return await tables.find(table_id, fresh=fresh)
    except RefusalError as refusal:
        if refusal.code in ("not_found", "damaged"):
            return None
        raise


def _reseat(room: Room, member: int, round_number: int, live: LiveTable, seat: int) -> Reseat | None:
    held = live.table.seats[seat]
    name, token_hash = room.label_of(member), held.token_hash
    # A finished game can be changed by nobody, so it stays with the device that played it.
    if live.table.status != "over" or token_hash is None:
        token_hash = hash_token(room.seat_token(round_number, member)) if member in room.members else None
    is_same = (name, token_hash) == (held.name, held.token_hash)
    return None if is_same else Reseat(name=name, token_hash=token_hash)


async def reseat_entries(
    tables: Tables, room: Room, member: int, in_all_lessons: bool
) -> list[tuple[LiveTable, Append]]:
    """The entries that bring a member's tables in line with the room, to be committed with the room's own."""
    found = []
    for rounds in (*(lesson.rounds for lesson in room.earlier if in_all_lessons), room.rounds):
        for number, each in enumerate(rounds, 1):
            place = each.place_of(member)
            if not (place and each.boards[place.board].is_table):
                continue
            if live := await readable_table(tables, place.board, fresh=True):
                action = _reseat(room, member, number, live, place.seat)
                found += [(live, live.reseat_entry(place.seat, action))] if action else []
    return found
