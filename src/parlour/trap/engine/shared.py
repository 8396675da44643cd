"""One engine for each worker process, shared by all tables and services, and made on first use."""

import functools
import sys

from parlour.core.game import MiscalculationError
from parlour.trap.engine.driver import Engine
from parlour.trap.engine.levels import STRONGEST
from parlour.trap.engine.self_test import agrees_with_the_build

HASH_MB = 16


@functools.cache
def _engine() -> Engine | None:
    engine = Engine(hash_mb=HASH_MB)
    return None if sys.platform == "emscripten" and not agrees_with_the_build(engine) else engine


def engine_at(level: int = STRONGEST) -> Engine:
    if (engine := _engine()) is None:
        raise MiscalculationError
    engine.level = level
    return engine
