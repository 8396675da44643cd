"""The engine as a thinking process uses it: one for all tables and services, made on first use."""

import functools

from parlour.trap.engine.driver import Engine
from parlour.trap.levels import STRONGEST


@functools.cache
def _engine() -> Engine:
    return Engine(hash_mb=16)


def engine_at(level: int = STRONGEST) -> Engine:
    _engine().level = level
    return _engine()
