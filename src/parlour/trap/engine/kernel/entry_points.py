"""What Python calls of the compiled engine, with examples of the arguments. `tools/portable.py` ships it."""

import numpy as np

from parlour.trap.engine.kernel.features import describe_balls
from parlour.trap.engine.kernel.layout import FRAME, SEARCH
from parlour.trap.engine.kernel.perft import count_paths
from parlour.trap.engine.kernel.playout import play_out
from parlour.trap.engine.kernel.search import search_root, set_root

_SEARCHES, _FRAMES, _GAME = np.zeros(1, SEARCH), np.zeros(1, FRAME), np.zeros((1, 20), np.int32)

ENTRY_POINTS = {
    "set_root": (set_root, (_SEARCHES, _FRAMES, _GAME)),
    "search_root": (search_root, (_SEARCHES, _FRAMES, 0, 0, 0)),
    "count_paths": (count_paths, (_FRAMES, _GAME[0], 0, 0)),
    "play_out": (play_out, (_SEARCHES, _FRAMES, _GAME[0], _GAME, _GAME, 0)),
    "describe_balls": (describe_balls, (_FRAMES, _GAME, _GAME, _GAME)),
}
