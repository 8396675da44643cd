"""A room in memory. As at a table, every change takes one path: check, append, commit, then tell everyone."""

import asyncio
import logging
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple, Protocol

from parlour.core.game import RuleError
from parlour.core.refusal import RefusalError
from parlour.core.room_codes import log_id
from parlour.core.room_game import AnyRoomGame
from parlour.core.text import N_
from parlour.eventlog.cache import machine_trouble
from parlour.eventlog.store import Append
from parlour.rooms import actions as do
from parlour.rooms.entries import Entry, label, read_entry, read_opening
from parlour.rooms.room import Role, Room, advanced
from parlour.rooms.seats import reseatings
from parlour.tables.entries import TooNewError
from parlour.tables.live import LiveTable
from parlour.tables.maintenance import ServedHall
from parlour.tables.table import MOST_ENTRIES

IDLE_MS = 30 * 24 * 3600 * 1000
_NOT_WHEN_FULL = (do.Joined, do.RoundStarted, do.Lock, do.Renamed, do.SetSide)
"""However full its log, a room can be brought to a fair end."""
_RESEATING = (do.Renamed, do.CameBack, do.Remove, do.Restore)
_logger = logging.getLogger(__name__)


class Decision(NamedTuple):
    action: do.LoggedAction
    tables: Sequence[tuple[LiveTable, Append]] = ()
    """New ones, which are stored in the same commit."""


class Follower(Protocol):
    role: Role

    def is_present(self) -> bool: ...

    def notify(self) -> None: ...


def no_such_room() -> RefusalError:
    return RefusalError("not_found", N_("There is no room with that code. Check its letters."))


def stored_form(room: Room, body: str, epoch: int) -> Append:
    due = None if (latest := room.open_round) is None else room.at if room.closing() else latest.ends
    rules = label(room.opening.game, room.opening.edition)
    expires = epoch + room.at + IDLE_MS
    return Append(
        log_id(room.code), room.version, body, epoch, None if due is None else epoch + due, expires, rules
    )


def _as_refusal(fault: Exception) -> RefusalError:
    if isinstance(fault, RefusalError):
        return fault
    if isinstance(fault, TooNewError):
        return RefusalError("too_new", N_("This room needs a newer Parlour. It is kept as it is."))
    if refusal := machine_trouble(fault):
        return refusal
    _logger.error("a room is damaged", extra={"cause": type(fault).__name__})
    return RefusalError("damaged", N_("This room’s record is damaged. Other rooms are not affected."))


class LiveRoom:
    def __init__(self, hall: ServedHall, room: Room, epoch: int) -> None:
        self.hall, self.room, self.epoch = hall, room, epoch
        self.id = log_id(room.code)
        self.followers: list[Follower] = []
        self.used_at = time.monotonic()
        self.gone: RefusalError | None = None
        """Why this copy can no longer follow its log."""
        self._lock = asyncio.Lock()
        self._done: set[str] = set()

    @classmethod
    async def load(cls, hall: ServedHall, games: Mapping[str, AnyRoomGame], code: str) -> "LiveRoom":
        try:
            if (stored := await hall.store.entries(log_id(code), 0)) is None:
                raise no_such_room()
            opening = read_opening(stored.bodies[0], games)
            live = cls(hall, Room(code, games[opening.game], opening, {}), stored.epoch)
            live._follow(stored.bodies[1:])
        except Exception as fault:
            raise _as_refusal(fault) from None
        return live

    def now(self) -> int:
        return max(self.hall.store.now() - self.epoch, self.room.at)

    def tell(self, *, members_too: bool = True) -> None:
        for follower in self.followers:
            if members_too or not isinstance(follower.role, int):
                follower.notify()

    def _adopt(self, room: Room, entry: Entry) -> None:
        self.room = room
        if entry.id is not None:
            self._done.add(entry.id)
        self.tell()

    def _follow(self, bodies: Sequence[str]) -> None:
        for entry in map(read_entry, bodies):
            self._adopt(advanced(self.room, entry), entry)

    async def _catch_up(self) -> None:
        try:
            if (stored := await self.hall.store.entries(self.id, self.room.version)) is None:
                raise no_such_room()
            self.epoch = stored.epoch
            self._follow(stored.bodies)
        except Exception as fault:
            if (refusal := _as_refusal(fault)).code != "unavailable":
                self.gone = refusal
                self.tell()
            raise refusal from None

    async def catch_up(self) -> None:
        async with self._lock:
            await self._catch_up()

    async def _commit(self, decision: Decision, action_id: str | None) -> bool:
        if self.room.version >= MOST_ENTRIES and isinstance(decision.action, _NOT_WHEN_FULL):
            raise RefusalError("too_large", N_("This room has had all that it can hold. Open a new one."))
        entry, store = Entry(self.now(), action_id, decision.action), self.hall.store
        try:
            room = advanced(self.room, entry)
        except RuleError as fault:
            raise RefusalError("against_rules", fault) from None
        action, own = decision.action, stored_form(room, entry.stored(), self.epoch)
        reseated = await reseatings(self.hall, room, action.member) if isinstance(action, _RESEATING) else []
        others = [each for _, each in (*decision.tables, *reseated)]
        if is_stored := await store.write(store.log.append_with, own, others):
            for table, _ in decision.tables:
                self.hall.adopt(table, self.id)
            for table, _ in reseated:
                with suppress(RefusalError):  # it catches up before its next change, at the latest
                    await table.catch_up()
                self.hall.driver.drive(table, self.id)
            self._adopt(room, entry)
        return is_stored

    async def _has_moved_on(self, judged: Room) -> bool:
        """What is wrong or needless on this copy may not be so on the log."""
        await self._catch_up()
        return self.room is not judged

    async def change(self, decide: Callable[[Room], Decision | None], action_id: str | None = None) -> None:
        """Returns once the decision is durable, or was already. Raises `RefusalError`."""
        async with self._lock:
            while True:
                judged = self.room
                try:
                    decision = None if action_id in self._done else decide(judged)
                    if decision and await self._commit(decision, action_id):
                        return
                except RefusalError as refusal:
                    if refusal.code == "unavailable" or not await self._has_moved_on(judged):
                        raise
                else:
                    if not await self._has_moved_on(judged) and not decision:
                        return
