"""A modelled beginner. It is a model, and no child."""

import random

from parlour.trap import describe
from parlour.trap.board import Board
from parlour.trap.engine import Limit
from parlour.trap.moves import Move

_SIGHT = 0.4


class Beginner:
    """It sees each capture with a chance of 40%, plays the best that it sees, and else any move."""

    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)

    def new_game(self) -> None:
        """It remembers nothing."""

    def play(self, board: Board, _limit: Limit, /) -> Move:
        captures = describe.capturing_moves(board.position)
        seen = [move for move in captures if self._random.random() < _SIGHT]
        self._random.shuffle(seen)
        if not seen:
            return self._random.choice(board.legal_moves)
        return max(seen, key=lambda move: len(captures[move].squares()))
