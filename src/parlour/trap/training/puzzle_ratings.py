"""A puzzle's rating, from how often the modelled beginner and the levels solve it. No person has."""

import functools
import math
from collections.abc import Sequence

from parlour.trap.board import Board
from parlour.trap.engine import Engine, Limit
from parlour.trap.engine.levels import BEGINNER_RATING, RATINGS, STRONGEST
from parlour.trap.moves import Move
from parlour.trap.training.beginner import Beginner
from parlour.trap.training.match import Player
from parlour.trap.training.solutions import equal_moves

_TRIES = {"beginner": 20, "level": 4, "deep level": 2}
_DEEP_LEVEL = 9
_DOUBT = 0.1
"""Added to the hits and to the misses, so that of two puzzles that nobody solves, the longer is harder."""
_RANGE = range(0, 3500, 5)


def _chance_of(player: Player, tries: int, board: Board, moves: Sequence[Move]) -> float:
    """Of finding every move. In place of the last, one of its `equal_moves` will do."""
    board, chance = board.copy(), 1.0
    for ply, move in enumerate(moves):
        if ply % 2 == 0:
            wanted, hits = equal_moves(board, move) if ply == len(moves) - 1 else [move], 0
            for _ in range(tries):
                player.new_game()
                hits += player.play(board, Limit()) in wanted
            chance *= (hits + _DOUBT) / (tries + 2 * _DOUBT)
        board.push(move)
    return chance


@functools.cache
def _expected_solvers(rating: int) -> float:
    solvers = [BEGINNER_RATING, *(RATINGS[level] for level in range(1, STRONGEST))]
    return sum(1 / (1 + math.pow(10, (rating - solver) / 400)) for solver in solvers)


def rating_of(engine: Engine, seed: int, board: Board, moves: Sequence[Move]) -> int:
    """The Elo rating at which as many would be expected to solve it as do. It changes the engine's level."""
    solvers = _chance_of(Beginner(seed), _TRIES["beginner"], board, moves)
    for engine.level in range(1, STRONGEST):
        solvers += _chance_of(
            engine, _TRIES["level" if engine.level < _DEEP_LEVEL else "deep level"], board, moves
        )
    return min(_RANGE, key=lambda rating: abs(_expected_solvers(rating) - solvers))
