"""A room as a live log. An entry is committed together with those that it causes at the room's tables."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, Protocol, Self

from parlour.core.refusal import RefusalError
from parlour.core.room_codes import code_in, log_id
from parlour.core.room_game import AnyRoomGame
from parlour.core.text import N_
from parlour.eventlog.live import MAX_ENTRIES, LiveLog
from parlour.eventlog.store import Append
from parlour.rooms import actions as do
from parlour.rooms.entries import Entry, read_entry, read_opening, rules_key
from parlour.rooms.room import Role, Room, apply_entry
from parlour.rooms.seats import reseat_entries
from parlour.tables.live import LiveTable
from parlour.tables.maintenance import ServerTables

ROOM_EXPIRY_MS = 30 * 24 * 3600 * 1000
_REFUSED_WHEN_FULL = (do.Joined, do.RoundStarted, do.Lock, do.Renamed, do.SetSide)
"""However full its log, a room can be brought to a fair end."""
_RESEATING = (do.Renamed, do.CameBack, do.Remove, do.Restore)


class Decision(NamedTuple):
    action: do.LoggedAction
    tables: Sequence[tuple[LiveTable, Append]] = ()
    """New ones, which are stored in the same commit."""


class RoomSubscriber(Protocol):
    role: Role

    def is_present(self) -> bool: ...
    def notify(self) -> None: ...


def to_append(room: Room, body: str, epoch: int) -> Append:
    due = None if (latest := room.open_round) is None else room.at if room.closing() else latest.ends
    rules = rules_key(room.opening.game, room.opening.edition)
    expires = epoch + room.at + ROOM_EXPIRY_MS
    return Append(
        log_id(room.code), room.version, body, epoch, None if due is None else epoch + due, expires, rules
    )


class LiveRoom(LiveLog[Room, Decision, RoomSubscriber]):
    not_found = N_("There is no room with that code. Check its letters.")
    too_new = N_("This room needs a newer Parlour. It is kept as it is.")
    damaged = N_("This room’s record is damaged. Other rooms are not affected.")

    def __init__(self, tables: ServerTables, room: Room, epoch: int) -> None:
        super().__init__(tables.store, log_id(room.code), room, epoch)
        self.tables = tables

    @classmethod
    async def load(cls, tables: ServerTables, games: Mapping[str, AnyRoomGame], room_id: str) -> Self:
        def opened(body: str, epoch: int) -> Any:
            opening = read_opening(body, games)
            return cls(tables, Room(code_in(room_id), games[opening.game], opening, {}), epoch)

        return await cls._load(tables.store, room_id, opened)

    @property
    def room(self) -> Room:
        return self.state

    def notify_host_and_wall(self) -> None:
        for subscriber in self.subscribers:
            if not isinstance(subscriber.role, int):
                subscriber.notify()

    def _replay(self, body: str) -> None:
        entry = read_entry(body)
        self._publish(apply_entry(self.room, entry), entry.id)

    async def _commit(self, decision: Decision, action_id: str | None, now: int) -> bool:
        action, store = decision.action, self.tables.store
        if self.room.version >= MAX_ENTRIES and isinstance(action, _REFUSED_WHEN_FULL):
            raise RefusalError("too_large", N_("This room has had all that it can hold. Open a new one."))
        room = apply_entry(self.room, entry := Entry(now, action_id, action))
        reseated = (
            await reseat_entries(self.tables, room, action.member) if isinstance(action, _RESEATING) else []
        )
        own, others = to_append(room, entry.serialise(), self.epoch), (*decision.tables, *reseated)
        if is_stored := await store.write(store.queries.append_with, own, [row for _, row in others]):
            for table, _ in decision.tables:
                self.tables.adopt(table, self.id)
            for table, _ in reseated:
                with suppress(RefusalError):  # it catches up before its next change, at the latest
                    await table.catch_up()
                self.tables.scheduler.schedule(table, self.id)
            self._publish(room, action_id)
        return is_stored
