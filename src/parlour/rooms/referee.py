"""Watching a round's tables: ending those that must end, and writing each result into the room's log.

Only the host, the round's timer and the game's own rules end a game: being away decides nothing.
Each step is idempotent, so a crash between two of them loses nothing, and any server can go on.
"""

import asyncio
from collections.abc import Collection, Mapping

from parlour.rooms.actions import EndRound, Lock
from parlour.rooms.attendance import Attendance
from parlour.rooms.live import Decision, LiveRoom
from parlour.rooms.logged import Scored
from parlour.rooms.room import Board, Room
from parlour.rooms.seats import readable_table
from parlour.tables.live import LiveTable

_COMING_SECONDS, _LOOK_SECONDS = 3.0, 0.2


class Referee:
    """It is the watcher of the latest round's tables."""

    seat: int | None = None

    def __init__(self, live: LiveRoom) -> None:
        self.live, self.attendance = live, Attendance(live)
        self.watched: dict[str, LiveTable | None] = {}
        self._lock = asyncio.Lock()

    def is_present(self) -> bool:
        return False

    def notify(self) -> None:
        self.live.notify_host_and_wall()

    def unsubscribe(self, kept: Collection[str] = ()) -> None:
        for table_id in self.watched.keys() - kept:
            if table := self.watched.pop(table_id):
                table.subscribers.remove(self)

    async def _watch(self, boards: Mapping[str, Board]) -> None:
        self.unsubscribe(
            {name for name, table in self.watched.items() if name in boards and not (table and table.gone)}
        )
        missing = [name for name in boards if name not in self.watched]
        found = await asyncio.gather(*(readable_table(self.live.tables, name) for name in missing))
        for name, table in zip(missing, found, strict=True):
            self.watched[name] = table
            if table:
                table.subscribers.append(self)
        if missing:
            self.notify()

    async def _catch_up(self, names: Collection[str]) -> None:
        tables = self.live.tables
        for name, version in (await tables.store.read(tables.store.queries.versions, list(names))).items():
            if (table := self.watched.get(name)) and version > table.table.version:
                await readable_table(self.live.tables, name, fresh=True)

    def _at_tables(self) -> set[int]:
        present: set[int] = set()
        for name, board in (
            latest.unfinished_tables().items() if (latest := self.live.room.open_round) else ()
        ):
            if table := self.watched.get(name):
                away = self.live.tables.presence.away(table)
                present.update(
                    each for seat, each in enumerate(board.members) if each is not None and seat not in away
                )
        return present

    async def absent_members(self) -> frozenset[int]:
        """Who is not there for a new round. Whoever may only be changing pages gets a moment to turn up."""
        attendance = self.attendance
        for _ in range(round(_COMING_SECONDS / _LOOK_SECONDS)):
            attendance.take(self._at_tables())
            if attendance.missing <= attendance.away:
                break
            self.notify()  # a host's page takes silence for a lost connection
            await asyncio.sleep(_LOOK_SECONDS)
        return attendance.missing

    async def _close(self, name: str, absent: int | None) -> None:
        if live := self.watched.get(name):
            action = self.live.room.game.closing(absent)
            await live.change(lambda table: (None, action) if table.status == "playing" else None)
            self.live.tables.scheduler.schedule(live, self.live.id)

    def _results(self, room: Room) -> Decision | None:
        points = {}
        for name, board in room.rounds[-1].unfinished_tables().items() if room.rounds else ():
            if name in self.watched and ((live := self.watched[name]) is None or live.table.status == "over"):
                points[name] = room.game.points(live.table.state) if live else [0.0] * len(board.members)
        return Decision(Scored(points=points)) if points else None

    def _time_up(self, room: Room) -> Decision | None:
        if not (room.is_locked or room.is_open(self.live.now())):
            return Decision(Lock())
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
                self.unsubscribe()
                return
            await self._watch(rounds[-1].tables())
            if not (boards := rounds[-1].unfinished_tables()) or len(live.room.rounds) != len(rounds):
                return
            if fresh:
                await self._catch_up(boards)
            await asyncio.gather(*(self._close(*each) for each in live.room.closing().items()))
            if self._results(live.room):
                await live.change(self._results)
