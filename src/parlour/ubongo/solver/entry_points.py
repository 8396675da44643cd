"""What Python calls of the compiled solver, with examples of the arguments. `tools/portable.py` ships it."""

import numpy as np

from parlour.ubongo.solver.kernel import begin, run
from parlour.ubongo.solver.layers import gather, link, meet
from parlour.ubongo.solver.layout import Edges, Layer, new_tails
from parlour.ubongo.solver.plan import Plan
from parlour.ubongo.solver.puzzle import make_puzzle

_DOMINO = frozenset([(0, 0), (0, 1)])
_TABLES = Plan(make_puzzle(_DOMINO, {"A": _DOMINO}, flip=False), 0, for_counting=False).tables
_ROWS = np.zeros((1, 1), np.int64)
_WORDS, _TAILS = _ROWS[0], new_tails(1, 1, 16, 1)
_LAYER, _EDGES = Layer(_WORDS, _WORDS, _WORDS), Edges(_TAILS.heads, _ROWS, _WORDS, _WORDS)

ENTRY_POINTS = {
    "begin": (begin, (_TABLES, _ROWS, 0)),
    "run": (run, (_TABLES, _TAILS, _ROWS, _ROWS, _WORDS, 0)),
    "link": (link, (_TABLES, _LAYER, _EDGES, _ROWS)),
    "gather": (gather, (_TABLES, _LAYER, _EDGES, _LAYER, _WORDS)),
    "meet": (meet, (_TABLES, _LAYER, _TAILS, _WORDS, _ROWS, _WORDS)),
}
