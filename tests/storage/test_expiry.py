"""Rooms and unbegun tables go by calendar days, and never on one reading of the date."""

import asyncio
from contextlib import asynccontextmanager
from types import SimpleNamespace

import pytest
from sqlalchemy import BigInteger, literal

from parlour.families import devices, sync
from parlour.families.maintenance import expire_families
from parlour.families.models import SyncRequest
from parlour.games import GAMES
from parlour.rooms import maintenance as room_maintenance
from parlour.rooms.actions import NewClass, NewMember, NewRoom
from parlour.rooms.rooms import Rooms
from parlour.storage import clock, transfer
from parlour.storage.database import open_database
from parlour.storage.queries import LogQueries
from parlour.storage.store import DatabaseStore
from parlour.tables import maintenance
from parlour.tables.requests import NewTable, SentAction
from parlour.tables.tables import Tables
from tests.support.memory import InlinePool
from tests.support.tables import TABLES

MINUTE = 60_000
DAY = 24 * 60 * MINUTE


class Laptop:
    """A server that is started now and then, with a date that the test sets."""

    def __init__(self, database, monkeypatch):
        self.database, self.date = database, 20_000 * DAY
        for module in (clock, transfer, devices, sync):
            monkeypatch.setattr(module, "wall_time", lambda _connection: literal(self.date, BigInteger))
        # So that a minute between beats counts as running.
        monkeypatch.setattr(clock, "MAX_HEARTBEAT_GAP_MS", MINUTE)

    @asynccontextmanager
    async def started(self, day):
        self.date = round((20_000 + day) * DAY)
        self.store = DatabaseStore(
            LogQueries(open_database(self.database), maintenance.known_rules_keys(TABLES))
        )
        self.tables = Tables(self.store, InlinePool(), TABLES)
        self.rooms = Rooms(self.tables, {game.name: game.room() for game in GAMES})
        yield
        await self.store.close()

    async def run(self, minutes):
        for _ in range(minutes * MINUTE // 59_000):
            self.date += 59_000
            await self.store.heartbeat()
        await maintenance.evict_and_expire(self.tables)
        await room_maintenance.evict_and_expire(self.rooms)

    async def open(self, day=0):
        async with self.started(day):
            self.code = (await self.rooms.create(NewRoom(game="trap"))).code
            await (await self.rooms.find(self.code)).admit(NewMember(name="Ada"))
            self.table = (await self.tables.create(NewTable(game="trap", seats=["human"] * 2), "")).table.id

    def left(self):
        names = {f"room.{self.code}": "room", self.table: "table"}
        return sorted(map(names.get, self.store.queries.versions(list(names))))

    async def left_after(self, day, minutes=62):
        async with self.started(day):
            await self.run(minutes)
            return self.left()


BOTH = ["room", "table"]


@pytest.fixture
def laptop(database, monkeypatch):
    return Laptop(database, monkeypatch)


def test_a_laptop_that_runs_once_a_week_counts_the_days_between(laptop):
    async def test():
        await laptop.open()
        left = [await laptop.left_after(day) for day in (6.5, 14, 21, 29.5)]
        assert left == [BOTH, ["room"], ["room"], ["room"]]
        assert await laptop.left_after(35, minutes=58) == ["room"]
        assert await laptop.left_after(42) == []

    asyncio.run(test())


def test_a_class_goes_13_months_after_its_last_lesson_and_its_door_closes_by_itself(laptop):
    async def act(day, kind, **fields):
        async with laptop.started(day):
            room = await laptop.rooms.find(laptop.code)
            await room.act(SentAction(id=f"{day}", type=kind, **fields))
            locks = []
            for minutes in (29, 2):
                await laptop.run(minutes)
                await room.refresh()
                locks.append(room.room.is_locked)
            return locks

    async def test():
        async with laptop.started(0):
            laptop.code = (await laptop.rooms.create_class(NewClass(title="4b", names=["Ada"]))).code
        laptop.table = ""
        assert await act(100, "start_lesson") == [False, True]
        await act(400, "rename", member=0, name="Ida")
        assert [await laptop.left_after(day) for day in (495, 496.9, 499)] == [["room"], ["room"], []]

    asyncio.run(test())


def test_a_date_that_is_wrong_for_a_lesson_deletes_nothing_and_adds_no_year(laptop):
    async def test():
        await laptop.open()
        assert [await laptop.left_after(day) for day in (366, 366.2, 2)] == [BOTH] * 3
        assert [await laptop.left_after(day) for day in (31.5, 33)] == [BOTH, []]

    asyncio.run(test())


def test_a_date_that_is_put_right_soon_after_the_start_costs_nothing(laptop):
    async def test():
        await laptop.open()
        async with laptop.started(-15_000):
            await laptop.run(2)
            laptop.date += 15_001 * DAY
            await laptop.run(62)
        assert [await laptop.left_after(day) for day in (3, 5)] == [BOTH] * 2

    asyncio.run(test())


def test_waking_from_sleep_counts_as_a_start_and_a_room_that_is_open_stays(laptop):
    async def test():
        await laptop.open()
        async with laptop.started(29.5):
            await laptop.run(62)
            laptop.date += 2 * DAY
            await laptop.run(58)
            assert laptop.left() == BOTH
            (await laptop.rooms.find(laptop.code)).subscribers.append(SimpleNamespace())
            await laptop.run(6)
            assert laptop.left() == ["room"]

    asyncio.run(test())


def test_an_import_is_not_charged_for_the_time_that_its_database_lay_unused(laptop, tmp_path):
    async def test():
        target, laptop.database = laptop.database, str(tmp_path / "other.db")
        await laptop.open(day=100)
        lines = list(transfer.export_lines(laptop.store.queries.engine))
        laptop.database = target
        assert await laptop.left_after(0, minutes=0) == []
        laptop.date += 100 * DAY
        transfer.import_lines(laptop.store.queries.engine, lines)
        assert [await laptop.left_after(day) for day in (101, 103)] == [BOTH] * 2

    asyncio.run(test())


def test_a_family_goes_400_days_after_its_last_visit_and_never_on_one_reading_of_the_date(laptop):
    async def left_after(day, visitor=None):
        async with laptop.started(day):
            engine = laptop.store.queries.engine
            await laptop.run(62)
            if visitor:
                sync.sync(engine, visitor, SyncRequest(starts="phone"), laptop.store.now())
            await expire_families(laptop.store)
            return [name for name in ("away", "regular") if devices.list_devices(engine, name)]

    async def years():
        await left_after(0, "away")
        await left_after(0.1, "regular")
        assert await left_after(300, "regular") == await left_after(399) == ["away", "regular"]
        await left_after(401)
        assert await left_after(403) == await left_after(9_000) == await left_after(404) == ["regular"]

    asyncio.run(years())
