"""A log says under which rules it was written."""

import asyncio
import json

import pytest

from parlour.core.refusal import RefusalError
from parlour.storage.database import open_database
from parlour.storage.transfer import export_lines, import_lines
from parlour.tables import maintenance as upkeep
from parlour.tables.live import UNBEGUN_MS
from parlour.tables.requests import NewSeat, NewTable, SentAction
from parlour.tables.tables import Hall
from tests.support.memory import MemoryStore, ThinkingHere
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


async def opened_in(hall, seats=("human", "human"), names=("Ada", "Ben")):
    live = await hall.create(NewTable(game="nim", seats=list(seats), options={"matches": 3}), "")
    for name in names:
        await hall.join(live, NewSeat(name=name), "")
    return live


def take(hall, live, seat, count):
    return hall.act(live, seat, SentAction(id=f"{live.table.version}", type="take", count=count), "")


async def refusal_of(work):
    with pytest.raises(RefusalError) as refusal:
        await work
    return refusal.value.code


def halls():
    store = MemoryStore()
    return store, *(Hall(store, ThinkingHere(), {"nim": game}) for game in (Nim(), CorrectedNim()))


def test_a_corrected_rule_changes_new_games_and_no_old_one():
    async def test():
        _, older, newer = halls()
        finished, unfinished, fresh = await opened_in(older), await opened_in(older), await opened_in(newer)
        await take(older, finished, 0, 3)
        finished, unfinished = [await newer.find(live.table.id) for live in (finished, unfinished)]
        for live in (unfinished, fresh):
            await take(newer, live, 0, 3)
        assert [live.table.winners for live in (finished, unfinished, fresh)] == [[0], [0], [1]]

    asyncio.run(test())


def test_an_older_server_stops_where_a_newer_one_has_written():
    async def test():
        store, older, newer = halls()
        live = await opened_in(older)
        for seat in (0, 1):
            await take(newer, await newer.find(live.table.id), seat, 1)
        stamps = [json.loads(body).get("rules") for body in store.bodies[live.table.id]]
        assert stamps == [{"table": 2, "game": 1}, None, None, {"table": 2, "game": 2}, None]
        assert await refusal_of(take(older, live, 0, 1)) == "too_new"
        assert (len(store.bodies[live.table.id]), store.set_asides) == (5, [])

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
        store, hall, _ = halls()
        live = await opened_in(hall)
        await take(hall, live, 0, 1)
        bodies = store.bodies[live.table.id]
        bodies[index] = json.dumps(change(json.loads(bodies[index])))
        hall.tables.clear()
        assert await refusal_of(hall.find(live.table.id)) == code
        assert bool(store.set_asides) == (code == "damaged")

    asyncio.run(test())


def test_a_newer_table_is_neither_woken_nor_expired_and_plays_on_after_the_upgrade(database, tmp_path):
    def running(where, game):
        return upkeep.running_hall(open_database(where), {"nim": game}, 1)

    async def test():
        async with running(str(tmp_path / "newer.db"), CorrectedNim()) as hall:
            hall.driver.drive = lambda _live, owner: None
            unbegun, due = (
                await opened_in(hall, names=[]),
                await opened_in(hall, ["computer:1", "human"], ["A"]),
            )
            exported = list(export_lines(hall.store.log.engine))
        async with running(database, Nim()) as hall:
            import_lines(hall.store.log.engine, exported)
            hall.store.log.resume(due.table.id, hall.store.now())
            hall.store.now = lambda: 2 * UNBEGUN_MS
            await upkeep.tidy(hall)
            assert hall.store.log.overdue(hall.store.now()) == []
            assert [await refusal_of(hall.find(live.table.id)) for live in (unbegun, due)] == ["too_new"] * 2
        async with running(database, CorrectedNim()) as hall:
            assert hall.store.log.overdue(2 * UNBEGUN_MS) == [due.table.id]
            assert (await hall.find(unbegun.table.id)).table.status == "waiting"

    asyncio.run(test())
