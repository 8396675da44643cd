import asyncio
import gc
import sys
import weakref

from parlour.server import garbage


class Loop:
    def __init__(self):
        self.itself = self


def test_young_garbage_goes_at_once_and_old_once_memory_has_doubled(monkeypatch):
    async def turns(count):
        for _ in range(count):
            await asyncio.sleep(0)

    async def test():
        collecting = asyncio.create_task(garbage.collect_in_small_steps())
        kept, young = Loop(), weakref.ref(Loop())
        await turns(3)
        old, kept = weakref.ref(kept), None
        await turns(2 * garbage._TURNS_A_LOOK)
        assert (young(), old() is None) == (None, False)
        tripled = 3 * sys.getallocatedblocks()
        monkeypatch.setattr(sys, "getallocatedblocks", lambda: tripled)
        await turns(2 * garbage._TURNS_A_LOOK)
        assert old() is None
        collecting.cancel()

    monkeypatch.setattr(garbage, "_PAUSE_SECONDS", 0)
    thresholds = gc.get_threshold()
    try:
        asyncio.run(test())
    finally:
        gc.set_threshold(*thresholds)
