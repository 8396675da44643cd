"""Keeping the garbage collector out of the tail of the latencies.

Python collects when objects have grown in number. At busy tables each new state replaces an old one, so
young objects pile up uncounted, and are then all visited in one long pause.
"""

import asyncio
import gc
import itertools
import sys

_PAUSE_SECONDS = 0.05
_TURNS_A_LOOK = 200
_NEVER = 2**31 - 1


async def collect_in_small_steps() -> None:
    """A full collection stops everything for long, so it waits until the memory in use has doubled."""
    gc.set_threshold(*gc.get_threshold()[:2], _NEVER)
    least = sys.getallocatedblocks()
    for turn in itertools.count(1):
        await asyncio.sleep(_PAUSE_SECONDS)
        gc.collect(1)
        if turn % _TURNS_A_LOOK == 0:
            if (blocks := sys.getallocatedblocks()) > 2 * least:
                gc.collect()
                blocks = least = sys.getallocatedblocks()
            least = min(least, blocks)
