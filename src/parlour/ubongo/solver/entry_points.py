"""What Python calls of the compiled solver, with examples of the arguments. `tools/portable.py` ships it."""

import numpy as np

from parlour.ubongo.solver.kernel import begin, run
from parlour.ubongo.solver.layout import new_tails
from parlour.ubongo.solver.plan import Plan
from parlour.ubongo.solver.puzzle import make_puzzle

_DOMINO = frozenset([(0, 0), (0, 1)])
_TABLES = Plan(make_puzzle(_DOMINO, {"A": _DOMINO}, flip=False), 0, for_counting=False).tables
_ROWS = np.zeros((1, 1), np.int64)

ENTRY_POINTS = {
    "begin": (begin, (_TABLES, _ROWS, 0)),
    "run": (run, (_TABLES, new_tails(1, 1, 16), _ROWS, _ROWS, _ROWS[0], 0)),
}
