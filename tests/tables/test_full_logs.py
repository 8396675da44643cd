import asyncio

import pytest

from parlour.core.refusal import RefusalError
from parlour.tables import table
from parlour.tables.tables import Tables
from tests.playthroughs.modes import CLOCK, PEOPLE, Play
from tests.playthroughs.stage import Stage
from tests.support.memory import InlinePool, MemoryStore
from tests.support.tables import TABLES


async def by_resigning(play):
    await play.act(0, "resign")


async def by_agreeing(play):
    await play.act(1, "offer_draw")
    await play.act(0, "accept")


async def by_stopping(play):
    await play.act(0, "stop")


@pytest.mark.parametrize(
    ("game", "seats", "options", "finish"),
    [
        ("trap", PEOPLE[:2], {}, by_resigning),
        ("trap", PEOPLE[:2], {}, by_agreeing),
        ("trap", PEOPLE[:2], {"clock": CLOCK}, Play.wait),
        ("ubongo", ["human", "human", "computer:3"], {}, Play.play_ubongo),
        ("ubongo", ["human"], {"practice": 0}, by_stopping),
    ],
)
def test_a_game_ends_however_full_its_log(monkeypatch, game, seats, options, finish):
    async def test():
        play = Play(Stage(Tables(MemoryStore(), InlinePool(), TABLES)), "full")
        await play.open(game, seats, **options)
        monkeypatch.setattr(table, "MAX_ENTRIES", play.view["version"])
        await play.act(0, **({"kind": "move", "move": "a1a2"} if game == "trap" else {"kind": "resume"}))
        assert [line["error"]["code"] for line in play.lines if "error" in line] == ["too_large"]
        await finish(play)
        await play.act(0, "rematch")
        assert (play.view["status"], bool(play.view["rematch"])) == ("over", True)

    asyncio.run(test())


def test_repeating_an_offer_fills_no_log(server):
    table = server.table()
    assert {table.act(0, "offer_draw")["version"] for _ in range(5)} == {4}


def test_trouble_of_the_machines_own_marks_no_table_damaged(monkeypatch):
    async def test():
        play = Play(Stage(tables := Tables(store := MemoryStore(), InlinePool(), TABLES)), "whole")
        await play.open("trap", PEOPLE[:2])
        tables.loaded.clear()
        monkeypatch.setattr(TABLES["trap"], "start", lambda *_: bytes(2**62))
        with pytest.raises(RefusalError) as refusal:
            await tables.find("whole")
        assert (refusal.value.code, store.quarantined) == ("unavailable", [])

    asyncio.run(test())
