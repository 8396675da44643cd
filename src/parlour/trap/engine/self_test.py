"""One search whose result is known. Safari 16 can get vector instructions wrong: WebKit bug 258302."""

import json
from pathlib import Path

from parlour.trap.board import Board
from parlour.trap.engine.driver import Engine
from parlour.trap.engine.limits import Limit

_POSITION = "1x1xx1x1x/2x6/5x3/x2o5/4x1o2/1o7/5o3/3o5/o1o1o2o1 o 0 9"
_NODES = 20_000
"""Enough for a browser to hand the hot loops to its optimising compiler, which is where that bug lies."""
EXPECTED = "self_test.json"


def known_search(engine: Engine) -> str:
    """The engine must be new, and is left so."""
    (line,) = engine.analyse(Board(_POSITION), Limit(nodes=_NODES))
    engine.new_game()
    return json.dumps([line.nodes, line.score, [*map(str, line.moves)]])


def agrees_with_the_build(engine: Engine) -> bool:
    return known_search(engine) == (Path(__file__).with_name("wasm") / EXPECTED).read_text("utf-8")
