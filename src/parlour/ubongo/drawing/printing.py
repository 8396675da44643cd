"""All the sheets of one deck, in order."""

from collections.abc import Callable, Collection, Iterable

from parlour.core.text import N_, InputError, excerpt
from parlour.paper.sheets import Paper, Sheets, footer_label
from parlour.ubongo.cards.card import Difficulty
from parlour.ubongo.cards.deck import deck
from parlour.ubongo.drawing import pages
from parlour.ubongo.drawing.sizes import MAX_SQUARE_MM, MIN_SQUARE_MM, PARTS, SQUARE_MM


def print_and_play(
    seed: int,
    difficulty: Difficulty = "mixed",
    paper: Paper = "a4",
    square_mm: float = SQUARE_MM,
    translate: Callable[[str], str] = str,
    sheet_makers: Iterable[Callable[[Sheets], None]] = (),
    parts: Collection[str] = PARTS,
    is_monochrome: bool = False,
) -> bytes:
    """The PDF. `sheet_makers` add the other games' sheets at its end."""
    if not MIN_SQUARE_MM <= square_mm <= MAX_SQUARE_MM:
        message = N_("A square is {least} to {most} mm wide.")
        raise InputError(message, least=MIN_SQUARE_MM, most=MAX_SQUARE_MM)
    if unknown := [part for part in parts if part not in PARTS]:
        message = N_("There is no part “{text}”. There are: {parts}.")
        raise InputError(message, text=excerpt(unknown[0]), parts=", ".join(PARTS))
    cards = deck(seed, difficulty)
    name = footer_label(seed, difficulty, translate, mixed=N_("Mixed"))
    title = f"Ubongo Mini · {name} · {square_mm:g} mm"
    sheets = Sheets(paper, translate, title, is_monochrome=is_monochrome)
    if "cards" in parts:
        pages.cards(sheets, cards, square_mm)
    if "tiles" in parts:
        pages.tiles(sheets, square_mm)
    if "rules" in parts:
        pages.rules(sheets)
    if "answers" in parts:
        pages.answers(sheets, cards)
    for add_sheets in sheet_makers if "board" in parts else ():
        add_sheets(sheets)
    if not sheets.count:
        raise InputError(N_("Choose at least one part to print."))
    return sheets.pdf()
