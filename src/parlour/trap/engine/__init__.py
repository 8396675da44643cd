"""The Trap engine. Importing it is quick; the first `Engine()` on a machine compiles it."""

from parlour.trap.engine.driver import Engine
from parlour.trap.engine.endings import probe
from parlour.trap.engine.limits import Limit, Line

__all__ = ["Engine", "Limit", "Line", "probe"]
