"""Trap as numbers, for learning libraries.

Action `16 * square + 8 * axis + n` slides the ball on a square to the nth other square of its rank
(axis 0) or file (axis 1). The last action is the forced pass.
"""

import numpy as np
from numpy.typing import NDArray

from parlour.trap.board import Board
from parlour.trap.moves import MOVES, PASS, SIZE
from parlour.trap.rules import DRAW_PLIES

ACTIONS = [
    MOVES[origin][target]
    for origin in range(81)
    for line in (range(origin - origin % SIZE, origin - origin % SIZE + SIZE), range(origin % SIZE, 81, SIZE))
    for target in line
    if target != origin
] + [PASS]
NUMBERS = {move: number for number, move in enumerate(ACTIONS)}
PLANES = 4
LONGEST_GAME = 16 * DRAW_PLIES
"""At most fifteen captures, each within a hundred plies of the last."""


def legal_actions(board: Board) -> list[int]:
    return [] if board.is_game_over() else sorted(NUMBERS[move] for move in board.legal_moves)


def planes(board: Board, side: int) -> NDArray[np.float32]:
    """By plane, rank and file: own and enemy balls, whether `side` is to move, and how near the draw is."""
    position = board.position
    stack = np.zeros((PLANES, 81), np.float32)
    stack[0, position.balls(side)] = stack[1, position.balls(1 - side)] = 1
    stack[2], stack[3] = position.turn == side, min(position.quiet_plies / DRAW_PLIES, 1)
    return stack.reshape(PLANES, SIZE, SIZE)


def rewards(board: Board) -> list[float]:
    outcome = board.outcome()
    return (
        [0.0, 0.0]
        if outcome is None or outcome.winner is None
        else [[1.0, -1.0], [-1.0, 1.0]][outcome.winner]
    )
