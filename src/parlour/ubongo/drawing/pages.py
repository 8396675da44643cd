"""Laying out the pages: cards, tiles, the rules card and the answers."""

from collections.abc import Sequence
from typing import Literal

from parlour.core.text import N_
from parlour.paper.sheets import FOOT, MARGIN, Sheets
from parlour.ubongo import shapes
from parlour.ubongo.cards.card import Card, tile_shape
from parlour.ubongo.drawing import figures
from parlour.ubongo.laying import solution
from parlour.ubongo.sets import BOX, COLOURS

_SIDES: tuple[Literal["simple", "advanced"], ...] = ("simple", "advanced")
_GAP = 3.0
_RULES = (
    N_(
        "Spread out the tiles, marked side up. Agree on the simple side (two tiles) or the advanced "
        "(three), and put the cards in four piles by colour, that side down. Two players first take three"
        " cards off each pile."
    ),
    N_(
        "Starting with the youngest, everyone takes a card, each from a different pile. The starter calls"
        " “Ubongo!”, and all turn their cards over."
    ),
    N_(
        "Find the tiles that your card shows, and cover its white area exactly. Turn tiles as you like, "
        "but never flip them."
    ),
    N_(
        "Whoever finishes first calls “Ubongo!” and counts to 20. Finish in time and you keep your card; "
        "otherwise it goes to the caller."
    ),
    N_("The next player starts the next round. When the piles run out, most cards wins."),
)
_NOTICE = N_("Ubongo is a trademark of Kosmos. Parlour is unofficial, and makes its own cards.")


def _cut_marks(sheets: Sheets, xs: Sequence[float], ys: Sequence[float]) -> None:
    sheets.canvas.setLineWidth(0.15)
    sheets.canvas.setStrokeGray(0)
    sheets.canvas.lines([(x, y, x, y + 3) for x in xs for y in (ys[0] - 4, ys[-1] + 1)])
    sheets.canvas.lines([(x, y, x + 3, y) for y in ys for x in (xs[0] - 4, xs[-1] + 1)])
    sheets.canvas.lines(
        [line for x in xs for y in ys for line in ((x - 1, y, x + 1, y), (x, y - 1, x, y + 1))]
    )


def cards(sheets: Sheets, deck: Sequence[Card], square: float) -> None:
    """The grid is centred, and a back's columns run the other way, so the sides meet on a long-edge flip."""
    width, height = figures.card_size(square)
    columns, rows = int((sheets.width - 2 * MARGIN) // width), int((sheets.height - 10 - FOOT + 2) // height)
    xs = [(sheets.width - columns * width) / 2 + column * width for column in range(columns + 1)]
    ys = [10 + row * height for row in range(rows + 1)]
    for start in range(0, len(deck), columns * rows):
        for side in _SIDES:
            sheets.new_page()
            _cut_marks(sheets, xs, ys)
            for place, card in enumerate(deck[start : start + columns * rows]):
                row, column = divmod(place, columns)
                x = xs[column if side == "simple" else columns - 1 - column]
                figures.card(sheets, card["colour"], card[side], start + place + 1, x, ys[row], square)


def tiles(sheets: Sheets, square: float) -> None:
    flat = [
        (colour, figures.lying_flat(tile_shape(colour, letter)))
        for colour in COLOURS
        for letter in BOX[colour].tiles
    ]
    sheets.new_sheet()
    x, y, row_height = MARGIN, MARGIN, 0.0
    for colour, shape in sorted(flat, key=lambda each: -shapes.extent(each[1])[0]):
        tall, wide = (square * count for count in shapes.extent(shape))
        if x + wide > sheets.width - MARGIN:
            x, y, row_height = MARGIN, y + row_height + _GAP, 0
        if y + tall > sheets.height - FOOT:
            sheets.new_sheet()
            x, y, row_height = MARGIN, MARGIN, 0
        figures.tile(sheets, colour, shape, x, y, square)
        x, row_height = x + wide + _GAP, max(row_height, tall)


def rules(sheets: Sheets) -> None:
    sheets.new_sheet()
    left, top, width = (sheets.width - 120) / 2, 20.0, 120.0
    sheets.text(left + 8, top + 14, "Ubongo Mini", 7, bold=True)
    y = top + 24
    for number, rule in enumerate(_RULES, 1):
        sheets.text(left + 8, y, str(number), 3.8, bold=True)
        y = sheets.paragraph(left + 14, y, width - 22, sheets.translate(rule), 3.8)
    y = sheets.paragraph(left + 8, y + 2, width - 16, sheets.translate(_NOTICE), 2.6)
    _cut_marks(sheets, [left, left + width], [top, y + 2])


def answers(sheets: Sheets, deck: Sequence[Card]) -> None:
    sheets.new_sheet()
    heading = sheets.translate(N_("Answers: the simple side, then the advanced"))
    sheets.text(MARGIN, MARGIN + 5, heading, 5, bold=True)
    width, height, square = (sheets.width - 2 * MARGIN) / 4, (sheets.height - MARGIN - FOOT - 10) / 8, 3.4
    for index, card in enumerate(deck):
        x, y = MARGIN + index // 8 * width, MARGIN + 14 + index % 8 * height
        sheets.text(x, y, f"{index + 1} {sheets.translate(figures.NAMES[card['colour']])}", 3, bold=True)
        sheets.canvas.setLineWidth(0.15)
        sheets.canvas.setStrokeGray(0 if sheets.is_monochrome else 0.6)
        sheets.canvas.roundRect(x - 1.5, y - 4.2, width - 2, height - 2.5, 1.5)
        for place, side in enumerate(_SIDES):
            fills = figures.FILLS[card["colour"]], "#ffffff", "#999999"
            for fill, cells in zip(fills, solution(card["colour"], card[side]).values(), strict=False):
                figures.squares(sheets, cells, x + place * 6 * square, y + 2, square, fill, grid=False)
