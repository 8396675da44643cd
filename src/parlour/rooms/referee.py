"""Watching a round's tables: ending those that must end, and writing each result into the room's log.

Each step can be done again, by any server, so a kill between two of them loses nothing.
"""

import asyncio
import time
from collections.abc import Collection, Mapping

from parlour.refusal import RefusalError
from parlour.rooms.actions import EndRound, Scored
from parlour.rooms.attendance import Attendance
from parlour.rooms.live import Decision, LiveRoom
from parlour.rooms.room import Board, Room
from parlour.tables.live import LiveTable

PATIENCE_SECONDS = 45.0
"""How long anyone waits for a member who is away."""


async def readable_table(live: LiveRoom, table_id: str, *, fresh: bool = False) -> LiveTable | None:
    """None if it is lost for good, which must not cost the room."""
    try:
        return await live.hall.find(table_id, fresh=fresh)
    except RefusalError as refusal:
        if refusal.code in ("not_found", "damaged"):
            return None
        raise


def _lone_absentee(board: Board, absent: Collection[int]) -> int | None:
    """The seat of one who is absent, where the other seat's member is not."""
    seats = [seat for seat, member in enumerate(board.members) if member in absent]
    people = len(board.members) - board.members.count(None)
    return seats[0] if len(seats) == 1 and people > 1 else None


class Referee:
    """It is the watcher of the latest round's tables."""

    seat: int | None = None

    def __init__(self, live: LiveRoom) -> None:
        self.live, self.attendance = live, Attendance(live)
        self.tables: dict[str, LiveTable | None] = {}
        self._lock = asyncio.Lock()
        self._stalled_since: dict[str, float] = {}

    def is_present(self) -> bool:
        return False

    def notify(self) -> None:
        self.live.tell(members_too=False)

    def let_go(self, kept: Collection[str] = ()) -> None:
        for table_id in self.tables.keys() - kept:
            if table := self.tables.pop(table_id):
                table.watchers.remove(self)

    async def _watch(self, boards: Mapping[str, Board]) -> None:
        self.let_go(
            {name for name, table in self.tables.items() if name in boards and not (table and table.gone)}
        )
        missing = [name for name in boards if name not in self.tables]
        found = await asyncio.gather(*(readable_table(self.live, name) for name in missing))
        for name, table in zip(missing, found, strict=True):
            self.tables[name] = table
            if table:
                table.watchers.append(self)
        if missing:
            self.notify()

    async def _catch_up(self, names: Collection[str]) -> None:
        hall = self.live.hall
        for name, version in (await hall.store.read(hall.store.log.versions, list(names))).items():
            if (table := self.tables.get(name)) and version > table.table.version:
                await readable_table(self.live, name, fresh=True)

    def _at_tables(self) -> set[int]:
        present: set[int] = set()
        for name, board in latest.unfinished().items() if (latest := self.live.room.open_round) else ():
            if table := self.tables.get(name):
                away = self.live.hall.presence.away(table)
                present.update(
                    each for seat, each in enumerate(board.members) if each is not None and seat not in away
                )
        return present

    def _stalled(self, boards: Mapping[str, Board]) -> list[str]:
        """Tables that keep someone waiting too long. If the whole class is cut off, nobody is waiting."""
        away, now = self.attendance.away, time.monotonic()
        are_deserted = all({*board.members} <= {*away, None} for board in boards.values())
        is_class_waiting = are_deserted and len(away) < len(self.live.room.members)
        self._stalled_since = {
            name: self._stalled_since.get(name, now)
            for name, board in boards.items()
            if is_class_waiting or _lone_absentee(board, away) is not None
        }
        return [name for name, since in self._stalled_since.items() if now - since >= PATIENCE_SECONDS]

    def _to_close(self, boards: Mapping[str, Board]) -> dict[str, int | None]:
        """By table, the seat that loses by absence."""
        room = self.live.room
        removed = {*range(len(room.names))} - room.members.keys()
        closing: dict[str, int | None] = dict.fromkeys(boards if room.rounds[-1].is_closing else ())
        closing |= {
            name: _lone_absentee(boards[name], self.attendance.away) for name in self._stalled(boards)
        }
        return closing | {
            name: _lone_absentee(board, removed)
            for name, board in boards.items()
            if not removed.isdisjoint(board.members)
        }

    async def _close(self, name: str, absent: int | None) -> None:
        if live := self.tables.get(name):
            action = self.live.room.game.closing(absent)
            await live.change(lambda table: (None, action) if table.status == "playing" else None)
            self.live.hall.driver.drive(live, self.live.id)

    def _results(self, room: Room) -> Decision | None:
        points = {}
        for name, board in room.rounds[-1].unfinished().items():
            if name in self.tables and ((live := self.tables[name]) is None or live.table.status == "over"):
                points[name] = room.game.points(live.table.state) if live else [0.0] * len(board.members)
        return Decision(Scored(points=points)) if points else None

    def _time_up(self, room: Room) -> Decision | None:
        latest = room.open_round
        is_up = (
            latest and latest.ends is not None and latest.ends <= self.live.now() and not latest.is_closing
        )
        return Decision(EndRound()) if is_up else None

    async def settle(self, *, fresh: bool = False) -> None:
        """With `fresh`, the room then has every result that any server has acknowledged."""
        live = self.live
        async with self._lock:
            self.attendance.take(self._at_tables())
            if self._time_up(live.room):
                await live.change(self._time_up)
            if not (rounds := live.room.rounds):
                return
            await self._watch(rounds[-1].boards)
            if not (boards := rounds[-1].unfinished()) or len(live.room.rounds) > len(rounds):
                return
            if fresh:
                await self._catch_up(boards)
            await asyncio.gather(*(self._close(*each) for each in self._to_close(boards).items()))
            if self._results(live.room):
                await live.change(self._results)
