"""A log says under which rules it was written."""

import asyncio
import json

import pytest

from parlour.core.refusal import RefusalError
from parlour.storage.database import open_database
from parlour.storage.transfer import export_lines, import_lines
from parlour.tables import maintenance
from parlour.tables.live import UNSTARTED_EXPIRY_MS
from parlour.tables.requests import NewSeat, NewTable, SentAction
from parlour.tables.tables import Tables
from tests.support.memory import InlinePool, MemoryStore
from tests.third_game.game import Nim


class CorrectedNim(Nim):
    """From its second edition, whoever takes the last match loses."""

    edition = 2

    def start(self, setup, now):
        return super().start(setup, now), setup.edition

    def apply(self, state, seat, action, now):
        return super().apply(state[0], seat, action, now), state[1]

    def view(self, state, seat):
        return super().view(state[0], seat)

    def wake(self, state):
        return super().wake(state[0])

    def winners(self, state):
        winners = super().winners(state[0])
        return [1 - winners[0]] if winners and state[1] >= 2 else winners


async def opened_in(tables, seats=("human", "human"), names=("Ada", "Ben")):
    live = await tables.create(NewTable(game="nim", seats=list(seats), options={"matches": 3}), "")
    for name in names:
        await tables.join(live, NewSeat(name=name), "")
    return live


def take(tables, live, seat, count):
    return tables.act(live, seat, SentAction(id=f"{live.table.version}", type="take", count=count), "")


async def refusal_of(work):
    with pytest.raises(RefusalError) as refusal:
        await work
    return refusal.value.code


def two_servers():
    store = MemoryStore()
    return store, *(Tables(store, InlinePool(), {"nim": game}) for game in (Nim(), CorrectedNim()))


def test_a_corrected_rule_changes_new_games_and_no_old_one():
    async def test():
        _, older, newer = two_servers()
        finished, unfinished, fresh = await opened_in(older), await opened_in(older), await opened_in(newer)
        await take(older, finished, 0, 3)
        finished, unfinished = [await newer.find(live.id) for live in (finished, unfinished)]
        for live in (unfinished, fresh):
            await take(newer, live, 0, 3)
        assert [live.table.winners for live in (finished, unfinished, fresh)] == [[0], [0], [1]]

    asyncio.run(test())


def test_an_older_server_stops_where_a_newer_one_has_written():
    async def test():
        store, older, newer = two_servers()
        live = await opened_in(older)
        for seat in (0, 1):
            await take(newer, await newer.find(live.id), seat, 1)
        stamps = [json.loads(body).get("rules") for body in store.bodies[live.id]]
        assert stamps == [{"table": 4, "game": 1}, None, None, {"table": 4, "game": 2}, None]
        assert await refusal_of(take(older, live, 0, 1)) == "too_new"
        assert (len(store.bodies[live.id]), store.quarantined) == (5, [])

    asyncio.run(test())


@pytest.mark.parametrize(
    ("index", "change", "code"),
    [
        (0, lambda entry: {"rules": {"table": 99}, "action": "in a new form"}, "too_new"),
        (0, lambda entry: entry | {"rules": {"table": 1, "game": 99}}, "too_new"),
        (0, lambda entry: entry | {"action": entry["action"] | {"game": "go"}}, "too_new"),
        (3, lambda entry: entry | {"action": {"type": "burn"}}, "too_new"),
        (3, lambda entry: entry | {"action": entry["action"] | {"row": 2}}, "too_new"),
        (3, lambda entry: entry | {"action": entry["action"] | {"count": "one"}}, "damaged"),
        (3, lambda entry: entry | {"seat": 1}, "damaged"),
    ],
)
def test_what_is_newer_is_told_from_what_is_damaged(index, change, code):
    async def test():
        store, tables, _ = two_servers()
        live = await opened_in(tables)
        await take(tables, live, 0, 1)
        bodies = store.bodies[live.id]
        bodies[index] = json.dumps(change(json.loads(bodies[index])))
        tables.loaded.clear()
        assert await refusal_of(tables.find(live.id)) == code
        assert bool(store.quarantined) == (code == "damaged")

    asyncio.run(test())


def test_a_newer_table_is_neither_woken_nor_expired_and_plays_on_after_the_upgrade(database, tmp_path):
    def running(where, game):
        return maintenance.running_tables(open_database(where), {"nim": game}, 1)

    async def test():
        async with running(str(tmp_path / "newer.db"), CorrectedNim()) as tables:
            tables.scheduler.schedule = lambda _live, owner: None
            unbegun, due = (
                await opened_in(tables, names=[]),
                await opened_in(tables, ["computer:1", "human"], ["A"]),
            )
            exported = list(export_lines(tables.store.queries.engine))
        async with running(database, Nim()) as tables:
            import_lines(tables.store.queries.engine, exported)
            tables.store.queries.resume(due.table.id, tables.store.now())
            tables.store.now = lambda: 2 * UNSTARTED_EXPIRY_MS
            await maintenance.evict_and_expire(tables)
            assert tables.store.queries.overdue(tables.store.now()) == []
            assert [await refusal_of(tables.find(live.id)) for live in (unbegun, due)] == ["too_new"] * 2
        async with running(database, CorrectedNim()) as tables:
            assert tables.store.queries.overdue(2 * UNSTARTED_EXPIRY_MS) == [due.table.id]
            assert (await tables.find(unbegun.table.id)).table.status == "waiting"

    asyncio.run(test())
