"""Everything there is to print, as one PDF."""

from collections.abc import Callable

from parlour.paper import Paper
from parlour.trap.printing import add_board
from parlour.ubongo.cards.deck import Difficulty
from parlour.ubongo.printing.sheets import print_and_play


def everything(
    seed: int, difficulty: Difficulty, paper: Paper, square_mm: float, translate: Callable[[str], str]
) -> bytes:
    sheets = print_and_play(seed, difficulty, paper, square_mm, translate)
    add_board(sheets)
    return sheets.pdf()
