"""A board as an array of pixels, for learning environments."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from parlour.trap.board import Board
from parlour.trap.moves import PASS, SIZE

_SQUARE, _SMOOTHING = 48, 3
_BALL_STYLES = {
    None: (0.16, "#b9884c", None),
    0: (0.39, "#fff6df", "#7a5a2e"),
    1: (0.39, "#33211a", "#120a06"),
}
"""By what is on a square: its radius in squares, its fill and its outline."""


def board_pixels(board: Board) -> NDArray[np.uint8]:
    """Rank 1 is at the bottom, and the last move is marked."""
    square = _SQUARE * _SMOOTHING
    pen = ImageDraw.Draw(image := Image.new("RGB", (SIZE * square, SIZE * square), "#dfb577"))
    centres = [((at % SIZE + 0.5) * square, (SIZE - 0.5 - at // SIZE) * square) for at in range(SIZE * SIZE)]
    if board.move_stack and (move := board.peek()) != PASS:
        pen.line([centres[at] for at in move], "#1f7a5c", square // 5)
    for at, centre in enumerate(centres):
        radius, fill, outline = _BALL_STYLES[board.piece_at(at)]
        pen.circle(centre, radius * square, fill, outline, _SMOOTHING)
    return np.array(image.reduce(_SMOOTHING))
