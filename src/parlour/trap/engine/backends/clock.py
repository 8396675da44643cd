"""The system clock, which search polls. A timer thread would wake too late on a busy machine."""

import ctypes
import sys
import time

from parlour.trap.engine.kernel.packing import NANOSECONDS

NO_ALARM = {"clock": 0}

if sys.platform == "win32" or sys.maxsize < 2**32:
    ADDRESS = _KIND = 0
else:
    ADDRESS, _KIND = (
        ctypes.cast(ctypes.CDLL(None).clock_gettime, ctypes.c_void_p).value or 0,
        time.CLOCK_MONOTONIC,
    )
"""Of the C library's `clock_gettime`, or 0 where there is none that takes 64-bit words."""


def alarm_in(seconds: float) -> dict[str, int]:
    """As a searcher's items."""
    if not ADDRESS:
        return NO_ALARM
    deadline = time.clock_gettime_ns(_KIND) + int(min(seconds * NANOSECONDS, 2**62))
    return {"clock": ADDRESS, "clock_kind": _KIND, "deadline": deadline, "next_clock_check": 0}
