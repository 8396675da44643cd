"""What is known of small endings."""

import functools
import threading
from typing import NamedTuple

from parlour.trap.board import Board
from parlour.trap.engine.driver import Engine
from parlour.trap.engine.kernel.packing import WIN
from parlour.trap.engine.limits import Limit
from parlour.trap.fen import format_fen

_SHIPPED = {(2, 2), (2, 3), (3, 2)}
_lock = threading.Lock()


class Verdict(NamedTuple):
    winner: int | None
    plies: int | None
    """To the win, against the longest defence. None in a draw."""


@functools.cache
def _engine() -> Engine:
    return Engine(hash_mb=1)


def is_solved(board: Board) -> bool:
    return board.rules.has_exact_endings and tuple(map(board.position.ball_count, (0, 1))) in _SHIPPED


def probe(board: Board) -> Verdict | None:
    """The exact result of a small ending, draw rules aside. None outside the shipped endings."""
    if not is_solved(board):
        return None
    with _lock:
        # Each move leads to a position in the tablebase, so one ply is exact.
        (line,) = _engine().analyse(Board(format_fen(board.position), endless=True), Limit(depth=1))
    if line.mate is None:
        return Verdict(None, None)
    return Verdict(board.turn if line.mate > 0 else 1 - board.turn, WIN - abs(line.score))
