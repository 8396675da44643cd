import asyncio

import pytest

from parlour.tables.tables import Tables
from tests.playthroughs.modes import PEOPLE, Play
from tests.playthroughs.stage import Stage
from tests.support.memory import InlinePool, MemoryStore
from tests.support.tables import TABLES


@pytest.mark.parametrize("game", TABLES)
def test_a_seat_sends_a_picture_each_three_seconds_and_a_hundred_in_all(game):
    play = Play(Stage(Tables(MemoryStore(), InlinePool(), TABLES)), "table")

    async def count_after(at, seat=0):
        action = {"id": f"{at}", "type": "react", "reaction": "heart"}
        await play.step("act", at=at, seat=seat, action=action)
        return {each["seat"]: each["count"] for each in play.view["reactions"]}

    async def react():
        await play.open(game, PEOPLE[:2])
        assert [await count_after(at) for at in (10_000, 12_999, 13_000)] == [{0: 1}, {0: 1}, {0: 2}]
        assert await count_after(13_001, seat=1) == {0: 2, 1: 1}
        assert [await count_after(20_000 + 3_000 * number) for number in range(100)][-1] == {0: 100, 1: 1}

    asyncio.run(react())
