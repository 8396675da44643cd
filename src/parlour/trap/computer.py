"""The engine as a thinking process uses it: one for all tables, made on first use."""

import functools
import time
from collections.abc import Sequence
from typing import Any

from parlour.trap.board import Board
from parlour.trap.engine import Engine, Limit
from parlour.trap.engine.levels import STRONGEST

_MOVE_SECONDS = 1.4


@functools.cache
def _engine() -> Engine:
    return Engine(hash_mb=16)


def engine_at(level: int = STRONGEST) -> Engine:
    _engine().level = level
    return _engine()


def warm_up() -> None:
    _engine()


def board_after(fen: str, moves: Sequence[str], endless: bool = False) -> Board:
    board = Board(fen, endless=endless)
    for move in moves:
        board.push_uci(move)
    return board


def choose_move(
    fen: str,
    moves: Sequence[str],
    endless: bool,
    level: int,
    clock: float | None,
    increment: float,
    share: float,
) -> dict[str, Any]:
    engine = engine_at(level)
    began = time.monotonic()
    limit = Limit(time=_MOVE_SECONDS * share, clock=clock, increment=increment)
    move = engine.play(board_after(fen, moves, endless), limit)
    return {"type": "move", "move": move.uci(), "spent": round(1000 * (time.monotonic() - began))}
