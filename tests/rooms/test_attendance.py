"""Absence and expiry, with the clocks worked by hand."""

import asyncio
import time
from types import SimpleNamespace

import pytest

from parlour.core.refusal import RefusalError
from parlour.games import GAMES
from parlour.rooms import attendance, live, maintenance, referee
from parlour.rooms.actions import Comeback, NewMember, NewRoom
from parlour.rooms.decisions import open_page
from parlour.rooms.live import ROOM_EXPIRY_MS
from parlour.rooms.rooms import Rooms
from parlour.storage.database import open_database
from parlour.tables.maintenance import ServerTables
from parlour.tables.requests import SentAction
from tests.support.tables import TABLES


def page_of(member):
    return SimpleNamespace(role=member, is_present=lambda: True, notify=list)


class Lesson:
    """Each member has opened a page."""

    def __init__(self, database, monkeypatch):
        self.tables = ServerTables(open_database(database), TABLES, 1)
        self.rooms, self.seconds = (
            Rooms(self.tables, {game.name: game.room() for game in GAMES}),
            time.monotonic(),
        )
        monkeypatch.setattr(attendance, "time", SimpleNamespace(monotonic=lambda: self.seconds))
        monkeypatch.setattr(referee, "_COMING_SECONDS", 0.6)

    async def __aenter__(self):
        self.room = await self.rooms.find((await self.rooms.create(NewRoom(game="trap"))).code)
        for number in range(6):
            await self.room.admit(NewMember(name="A"))
            await self.room.change(lambda room, number=number: open_page(room, number))
        await self.wait(1, here=range(6))
        return self

    async def __aexit__(self, *_):
        await self.tables.scheduler.close()
        self.tables.workers.close()
        await self.tables.store.close()

    async def wait(self, seconds, here):
        self.room.subscribers[:] = map(page_of, here)
        for _ in range(seconds):
            self.seconds += 1
            await self.room.referee.settle()
        return self.room.view("host")

    async def act(self, kind, **fields):
        await self.room.act(SentAction(id=str(self.room.room.version), type=kind, **fields))
        return self.room.view("host")

    async def start(self):
        await self.act("start_round")
        return [board.members for board in self.room.view("host").overview.boards]


def test_absence_is_shown_and_decides_nothing(tmp_path, monkeypatch):
    async def test():
        async with Lesson(str(tmp_path / "db"), monkeypatch) as lesson:
            assert (await lesson.wait(10, here=range(4))).overview.away == [4, 5]
            (light, dark), deserted = await lesson.start()
            assert {light, dark, *deserted} == {0, 1, 2, 3}
            assert (await lesson.wait(600, here=[])).total == 0
            view = await lesson.wait(600, here=[dark])
            assert (view.status, view.total, light in view.overview.away) == ("playing", 0, True)
            assert (await lesson.act("end_round")).total == 2
            await lesson.wait(1, here=range(6))
            assert len(await lesson.start()) == 3

    asyncio.run(test())


def test_who_has_just_left_is_not_paired_but_who_is_changing_pages_is(tmp_path, monkeypatch):
    async def test():
        async with Lesson(str(tmp_path / "db"), monkeypatch) as lesson:
            assert (await lesson.wait(4, here=range(3))).overview.away == []
            pages = lesson.room.subscribers
            monkeypatch.setattr(lesson.room.referee, "notify", lambda: pages.append(page_of(3)))
            assert {member for pair in await lesson.start() for member in pair} == {0, 1, 2, 3}

    asyncio.run(test())


def test_a_room_with_a_full_log_can_still_be_run_to_its_end(tmp_path, monkeypatch):
    async def test():
        async with Lesson(str(tmp_path / "db"), monkeypatch) as lesson:
            await lesson.start()
            monkeypatch.setattr(live, "MAX_ENTRIES", 1)
            with pytest.raises(RefusalError, match="all that it can hold"):
                await lesson.act("lock")
            ticket = (await lesson.act("move", member=0)).desk.tickets["0"]
            assert (await lesson.room.admit(Comeback(ticket=ticket))).member == 0
            await lesson.act("end_game", member=0, round=1)
            await lesson.act("correct", member=0, round=1, points=1)
            assert len((await lesson.act("remove", member=1)).members) == 5
            assert (await lesson.act("finish")).status == "over"

    asyncio.run(test())


def test_an_idle_room_expires_with_its_tables(database, monkeypatch):
    async def test():
        async with Lesson(database, monkeypatch) as lesson:
            await lesson.start()
            await lesson.wait(1, here=[])
            store, ids = lesson.tables.store, [lesson.room.id, *lesson.tables.loaded]
            for later, left in (ROOM_EXPIRY_MS - 60_000, 4), (ROOM_EXPIRY_MS + 60_000, 0):
                monkeypatch.setattr(store, "now", lambda later=later: later)
                await maintenance.evict_and_expire(lesson.rooms)
                assert len(store.queries.versions(ids)) == left
            with pytest.raises(RefusalError, match="no room with that code"):
                await lesson.room.admit(NewMember(name="B"))
            assert store.queries.versions(ids) == {}

    asyncio.run(test())
