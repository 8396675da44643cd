"""The engine's best lines for one position, as a thinking process finds them."""

from collections.abc import Sequence

from parlour.game import Json
from parlour.trap.computer import board_after, engine_at
from parlour.trap.engine import Limit

_SECONDS = 0.6
_PLIES_SHOWN = 8
_SOLVED_BALLS = 5


def best_lines(fen: str, moves: Sequence[str], endless: bool, count: int, share: float) -> Json:
    """Scores and `mate` are for light."""
    board = board_after(fen, moves, endless)
    sign = 1 - 2 * board.turn
    lines = (
        []
        if board.is_game_over()
        else engine_at().analyse(board, Limit(time=_SECONDS * share), multipv=count)
    )
    return {
        "solved": sum(map(board.fen().split()[0].count, "ox")) <= _SOLVED_BALLS,
        "lines": [
            {
                "moves": [move.uci() for move in line.moves[:_PLIES_SHOWN]],
                "score": sign * line.score,
                "mate": line.mate and sign * line.mate,
                "depth": line.depth,
            }
            for line in lines
        ],
    }
