"""Absence and expiry, with the clocks worked by hand."""

import asyncio
import time
from types import SimpleNamespace

import pytest

from parlour.games import GAMES
from parlour.refusal import RefusalError
from parlour.rooms import attendance, referee, upkeep
from parlour.rooms.actions import NewMember, NewRoom
from parlour.rooms.decisions import opening_page
from parlour.rooms.house import Rooms
from parlour.rooms.live import IDLE_MS
from parlour.tables.messages import SentAction
from parlour.tables.storage.database import open_database
from parlour.tables.upkeep import ServedHall
from tests.support.tables import TABLES


class Lesson:
    """Each member has opened a page."""

    def __init__(self, database, monkeypatch):
        self.hall = ServedHall(open_database(database), TABLES, 1)
        self.rooms, self.seconds = (
            Rooms(self.hall, {game.name: game.room() for game in GAMES}),
            time.monotonic(),
        )
        for module in (attendance, referee):
            monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=lambda: self.seconds))

    async def __aenter__(self):
        self.room = await self.rooms.find((await self.rooms.create(NewRoom(game="trap"))).code)
        for number in range(6):
            await self.room.admit(NewMember(name="A"))
            await self.room.live.change(lambda room, number=number: opening_page(room, number))
        return self

    async def __aexit__(self, *_):
        await self.hall.driver.close()
        self.hall.thinkers.close()
        await self.hall.store.close()

    async def wait(self, seconds, here):
        self.room.live.followers[:] = [
            SimpleNamespace(role=each, is_present=lambda: True, notify=list) for each in here
        ]
        for _ in range(seconds):
            self.seconds += 1
            await self.room.referee.settle()
        return self.room.view("host")

    async def start(self):
        await self.room.act(SentAction(id=str(self.seconds), type="start_round"))
        return [board.members for board in self.room.view("host").overview.boards]


def test_an_absent_member_holds_nobody_up_but_a_class_that_is_cut_off_loses_nothing(tmp_path, monkeypatch):
    async def test():
        async with Lesson(str(tmp_path / "db"), monkeypatch) as lesson:
            assert (await lesson.wait(10, here=range(4))).overview.away == [4, 5]
            (light, dark), deserted = await lesson.start()
            assert {light, dark, *deserted} == {0, 1, 2, 3}
            assert (await lesson.wait(600, here=[])).total == 0
            assert (await lesson.wait(40, here=[dark])).total == 0
            view = await lesson.wait(10, here=[dark])
            assert (view.status, view.members[dark].score, view.total) == ("playing", 1, 1)
            view = await lesson.wait(50, here=[dark])
            assert (view.status, [view.members[each].score for each in deserted]) == ("between", [0.5, 0.5])
            await lesson.wait(1, here=range(6))
            assert len(await lesson.start()) == 3

    asyncio.run(test())


def test_an_idle_room_expires_with_its_tables(database, monkeypatch):
    async def test():
        async with Lesson(database, monkeypatch) as lesson:
            await lesson.start()
            store, ids = lesson.hall.store, [lesson.room.live.id, *lesson.hall.tables]
            for later, left in (IDLE_MS - 60_000, 4), (IDLE_MS + 60_000, 0):
                monkeypatch.setattr(store, "now", lambda later=later: later)
                await upkeep.tidy(lesson.rooms)
                assert len(store.log.versions(ids)) == left
            with pytest.raises(RefusalError, match="no room with that code"):
                await lesson.room.admit(NewMember(name="B"))
            assert store.log.versions(ids) == {}

    asyncio.run(test())
