"""Searches whose every node is fixed. `python -m tests.trap.engine.signature` prints what they find today."""

import json
import random

from parlour.trap import Board
from parlour.trap.engine import Limit
from parlour.trap.engine.driver import engine_with
from parlour.trap.engine.kernel.network import shipped_network
from parlour.trap.training.openings import opening, scattered

POSITIONS = [
    "xxxxxxxxx/9/9/9/9/9/9/9/ooooooooo o 0 1",
    "x1x2x2x/2x6/4x2x1/1o7/3x1o3/x8/2o3o2/o3o4/1o3o2o o 0 12",
    "x7x/9/4o4/4x1x2/2ox1xo2/2x6/7o1/1o7/4o4 x 0 20",
    "2x6/6x2/1o7/4x2o1/2o6/5o3/o2x3o1/4o4/7x1 o 93 30",
    "xx1o5/oo7/9/9/9/9/9/9/9 o 0 9",
    "x8/9/2x6/9/4o4/9/1o5x1/9/3o5 x 85 60",
]


def searches():
    """Each is a FEN, whether it is endless, a level, a limit and a number of lines."""
    rng = random.Random(1)
    for fen, depth in zip(POSITIONS, (8, 11, 11, 9, 11, 8), strict=True):
        yield fen, False, 10, {"depth": depth}, 1
        yield fen, True, 10, {"depth": 7}, 3
        yield fen, False, 10, {"nodes": 50_000}, 1
    for level in [*range(1, 11)] * 4:
        for board in (opening(rng, level % 5), scattered(rng)):
            yield board.fen(), False, level, {"depth": 8}, 1


def found(fen, endless, level, limit, lines):
    """Three moves in a row, so that what the engine remembers counts too."""
    engine, board, said = engine_with(shipped_network(), seed=1), Board(fen, endless=endless), []
    engine.level = level
    for _ in range(3):
        if best := engine.analyse(board, Limit(**limit), multipv=lines, to_play=True):
            said += [f"{line.nodes} {line.score} {' '.join(map(str, line.moves))}" for line in best]
            board.push(best[0].moves[0])
    return said


if __name__ == "__main__":
    for search in searches():
        print(json.dumps([search, found(*search)]))
