"""All the sheets of one deck, in order."""

from collections.abc import Callable, Iterable

from parlour.paper import Paper, Sheets
from parlour.text import N_, InputError
from parlour.ubongo.cards.card import Difficulty
from parlour.ubongo.cards.deck import deck
from parlour.ubongo.printing import pages
from parlour.ubongo.printing.sizes import LEAST_SQUARE_MM, MOST_SQUARE_MM, SQUARE_MM


def print_and_play(
    seed: int,
    difficulty: Difficulty = "mixed",
    paper: Paper = "a4",
    square_mm: float = SQUARE_MM,
    translate: Callable[[str], str] = str,
    sheet_makers: Iterable[Callable[[Sheets], None]] = (),
) -> bytes:
    """The PDF. `sheet_makers` add the other games' sheets at its end."""
    if not LEAST_SQUARE_MM <= square_mm <= MOST_SQUARE_MM:
        message = N_("A square is {least} to {most} mm wide.")
        raise InputError(message, least=LEAST_SQUARE_MM, most=MOST_SQUARE_MM)
    cards = deck(seed, difficulty)
    sheets = Sheets(paper, translate, f"Ubongo Mini · {seed} · {square_mm:g} mm")
    pages.cards(sheets, cards, square_mm)
    pages.tiles(sheets, square_mm)
    pages.rules(sheets)
    pages.answers(sheets, cards)
    for add_sheets in sheet_makers:
        add_sheets(sheets)
    return sheets.pdf()
