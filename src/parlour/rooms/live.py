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
from parlour.rooms import logged
from parlour.rooms.entries import Entry, read_entry, read_opening, rules_key
from parlour.rooms.erasure import without_member
from parlour.rooms.reducer import apply_entry
from parlour.rooms.room import Role, Room, open_room
from parlour.rooms.seats import reseat_entries
from parlour.tables.live import LiveTable
from parlour.tables.maintenance import ServerTables

_DAY_MS = 24 * 3600 * 1000
ROOM_EXPIRY_MS, CLASS_EXPIRY_MS = 30 * _DAY_MS, 397 * _DAY_MS
"""No 13 months are longer."""
MAX_CLASS_ENTRIES = 100_000
FULL = N_("This room has had all that it can hold. Open a new one.")
_TEACHING = (logged.LessonStarted, logged.RoundStarted, do.Ask)
"""Only these put off a class's expiry."""
_REFUSED_WHEN_FULL = (
    *_TEACHING, logged.Joined, logged.Enrolled, logged.Renamed,
    do.Lock, do.SetSide, do.SetGrade, do.Mark, do.FollowPlan,
)  # fmt: skip
"""However full its log, a room can be brought to a fair end."""
_RESEATING = (logged.Renamed, logged.CameBack, logged.Claimed, do.UndoClaim, do.Remove, do.Restore, do.Erase)


class Decision(NamedTuple):
    action: logged.LoggedAction
    tables: Sequence[tuple[LiveTable, Append]] = ()
    """New ones, which are stored in the same commit."""


class RoomSubscriber(Protocol):
    role: Role

    def is_present(self) -> bool: ...
    def notify(self) -> None: ...


def to_append(room: Room, body: str, epoch: int) -> Append:
    due = None if (latest := room.open_round) is None else room.at if room.closing() else latest.ends
    rules = rules_key(room.opening.game, room.opening.edition, room.is_class)
    expires = epoch + room.at + (CLASS_EXPIRY_MS if room.is_class else ROOM_EXPIRY_MS)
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
            return cls(tables, open_room(code_in(room_id), games, opening), epoch)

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
        most = MAX_CLASS_ENTRIES if self.room.is_class else MAX_ENTRIES
        is_door_closing = self.room.door_closes is not None and action == do.Lock()
        if self.room.version >= most and isinstance(action, _REFUSED_WHEN_FULL) and not is_door_closing:
            raise RefusalError("too_large", FULL)
        room = apply_entry(self.room, entry := Entry(now, action_id, action))
        reseated = []
        if isinstance(action, _RESEATING):
            reseated = await reseat_entries(self.tables, room, action.member, isinstance(action, do.Erase))
        own, others = to_append(room, entry.serialise(), self.epoch), (*decision.tables, *reseated)
        if room.is_class and not isinstance(action, _TEACHING):
            own = own._replace(expires=None)
        redacted = await without_member(store, room, action.member) if isinstance(action, do.Erase) else {}
        rows = [row for _, row in others]
        if is_stored := await store.write(store.queries.append_with, own, rows, redacted):
            for table, _ in decision.tables:
                self.tables.adopt(table, self.id)
            for table, _ in reseated:
                with suppress(RefusalError):  # it catches up before its next change, at the latest
                    await table.catch_up()
                self.tables.scheduler.schedule(table, self.id)
            self._publish(room, action_id)
        return is_stored
