"""The engine's best lines for one position (MultiPV). It runs in a worker process."""

from pydantic import Field

from parlour.core.models import OutputModel
from parlour.trap.board import Board
from parlour.trap.engine import Limit
from parlour.trap.engine.endings import is_solved
from parlour.trap.engine.shared import engine_at

_SECONDS = 0.6
_PLIES_SHOWN = 8


class BestLine(OutputModel):
    """`score` and `mate` are for light."""

    moves: list[str]
    score: int
    mate: int | None
    depth: int


class BestLines(OutputModel):
    solved: bool = Field(description="Whether so few balls are left that the verdict is exact.")
    lines: list[BestLine]


def best_lines(board: Board, count: int, share: float) -> BestLines:
    sign, limit = 1 - 2 * board.turn, Limit(time=_SECONDS * share)
    lines = [] if board.is_game_over() else engine_at().analyse(board, limit, multipv=count, resume=True)
    return BestLines(
        solved=is_solved(board),
        lines=[
            BestLine(
                moves=[move.uci() for move in line.moves[:_PLIES_SHOWN]],
                score=sign * line.score,
                mate=line.mate and sign * line.mate,
                depth=line.depth,
            )
            for line in lines
        ],
    )
