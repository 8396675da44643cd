"""Games that come from another place."""

import asyncio
import json
from contextlib import asynccontextmanager

from parlour.storage.database import open_database
from parlour.storage.queries import LogQueries
from parlour.storage.store import DatabaseStore
from parlour.storage.transfer import export_lines, import_lines
from parlour.tables.entries import known_rules_keys
from parlour.tables.requests import NewSeat, NewTable, SentAction
from parlour.tables.tables import Tables
from tests.support.memory import InlinePool
from tests.support.tables import TABLES


class Place(Tables):
    """Tables whose clock the test moves."""

    def __init__(self, database):
        super().__init__(
            DatabaseStore(LogQueries(open_database(database), known_rules_keys(TABLES))), InlinePool(), TABLES
        )
        self.time, self.store.outage = self.store.now(), -(1 << 50)
        self.store.now = lambda: self.time

    async def begun(self, game="trap", names=("Ada L", "Ben M"), **options):
        live = await self.create(NewTable(game=game, seats=["human"] * len(names), options=options), "")
        self.tokens = [(await self.join(live, NewSeat(name=name), "")).token for name in names]
        return live.id

    async def do(self, table_id, seat, kind, **fields):
        live = await self.find(table_id, fresh=True)
        await self.act(live, seat, SentAction(id=str(live.table.version), type=kind, **fields), "")

    async def moves(self, table_id):
        return list((await self.find(table_id, fresh=True)).view(None).state.moves)

    def exported(self):
        return list(export_lines(self.store.queries.engine))

    def take(self, other):
        return import_lines(self.store.queries.engine, other.exported())[:2]


@asynccontextmanager
async def two_places(database, tmp_path):
    places = Place(str(tmp_path / "device.db")), Place(database)
    yield places
    for each in places:
        await each.scheduler.close()
        await each.store.close()


def test_an_imported_clock_stands_still_until_a_player_comes(database, tmp_path):
    async def test():
        async with two_places(database, tmp_path) as (device, server):
            table_id = await device.begun(clock={"seconds": 180})
            server.take(device)
            server.time += 300_000
            assert server.store.queries.overdue(server.time) == []
            live = await server.find(table_id, fresh=True)
            await live.change(lambda _table: None)
            assert (live.table.status, live.now()) == ("playing", 0)
            assert json.loads(server.exported()[1])["now"] == 0
            await server.mark_present(live, 0)
            server.time += 179_000
            assert (live.now(), server.store.queries.overdue(server.time)) == (179_000, [])
            assert server.store.queries.overdue(server.time + 1_000) == [table_id]

    asyncio.run(test())


def test_an_imported_stopwatch_counts_only_from_the_next_action(database, tmp_path):
    async def test():
        async with two_places(database, tmp_path) as (device, server):
            table_id = await device.begun("ubongo", ["Ada"])
            await device.do(table_id, 0, "draw", pile="blue")
            await device.do(table_id, 0, "call")
            server.take(device)
            server.time += 300_000
            await server.do(table_id, 0, "hint")
            server.time += 4_000
            await server.do(table_id, 0, "give_up")
            assert (await server.find(table_id)).view(0).state.stopwatch == 4_000

    asyncio.run(test())


def test_a_game_played_on_in_both_places_keeps_both_lines_and_the_rest_comes_in(database, tmp_path):
    async def test():
        async with two_places(database, tmp_path) as (device, server):
            both = await device.begun()
            server.take(device)
            await server.do(both, 0, "move", move="a1a2")
            await device.do(both, 0, "move", move="b1b2")
            other = await device.begun()
            counts, branches = server.take(device)
            assert (counts, list(branches), await server.moves(other)) == ({"new": 2}, [both], [])
            await device.do(both, 1, "move", move="b9b8")
            assert server.take(device) == ({"extended": 1, "present": 1}, branches)
            lines = [await server.moves(each) for each in (both, branches[both])]
            assert lines == [["a1a2"], ["b1b2", "b9b8"]]

    asyncio.run(test())


def test_a_name_that_was_erased_in_one_place_is_no_other_line_and_does_not_return(database, tmp_path):
    async def test():
        async with two_places(database, tmp_path) as (device, server):
            table_id = await device.begun()
            server.take(device)
            await server.leave(await server.find(table_id), device.tokens[0], "")
            assert server.take(device) == ({"present": 1}, {})
            assert device.take(server) == ({"extended": 1}, {})
            assert "Ada L" not in "".join(server.exported() + device.exported())

    asyncio.run(test())
