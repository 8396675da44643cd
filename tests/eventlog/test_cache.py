import asyncio
from types import SimpleNamespace

import pytest

from parlour.core.refusal import RefusalError
from parlour.eventlog.cache import LogCache
from parlour.rooms.live import LiveRoom
from parlour.tables.live import LiveTable


def test_those_who_ask_at_once_share_a_load_that_outlives_the_first():
    async def scene():
        loads, may_end = [], asyncio.Event()

        async def load(key):
            loads.append(key)
            await may_end.wait()
            return SimpleNamespace(number=len(loads), gone=None)

        cache = LogCache(load)
        first, second = (asyncio.create_task(cache.find("a")) for _ in range(2))
        await asyncio.sleep(0)
        first.cancel()
        may_end.set()
        shared = await second
        cache.clear()
        return shared.number, (await cache.find("a")).number

    assert asyncio.run(scene()) == (1, 2)


@pytest.mark.parametrize("error", [MemoryError, OSError])
def test_the_machines_trouble_is_not_blamed_on_a_tables_log_or_a_rooms(error):
    async def entries(*_):
        raise error

    store = SimpleNamespace(entries=entries)
    for loading in (
        LiveTable.load(store, {}, "a"),
        LiveRoom.load(SimpleNamespace(store=store), {}, "ABCDEF"),
    ):
        with pytest.raises(RefusalError) as refusal:
            asyncio.run(loading)
        assert refusal.value.code == "unavailable"
