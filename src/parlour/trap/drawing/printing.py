"""A Trap board on paper, with counters to cut out."""

from parlour.paper.sheets import Sheets
from parlour.trap.moves import SIZE

_SQUARE = 19.0
_TOP = 26.0


def add_board(sheets: Sheets) -> None:
    sheets.new_sheet()
    canvas, left, side = sheets.canvas, (sheets.width - SIZE * _SQUARE) / 2, SIZE * _SQUARE
    sheets.text(left, _TOP - 6, "Trap", 7, bold=True)
    sheets.tint("#f6e7c8")
    canvas.setLineWidth(0.3)
    canvas.rect(left, _TOP, side, side, fill=1)
    steps = [index * _SQUARE for index in range(SIZE + 1)]
    canvas.grid([left + step for step in steps], [_TOP + step for step in steps])
    for index in range(SIZE):
        middle = (index + 0.5) * _SQUARE
        sheets.text(left + middle, _TOP + side + 5, "abcdefghi"[index], 3.5, align=0.5)
        sheets.text(left - 3, _TOP + middle + 1.2, str(SIZE - index), 3.5, align=1)
        for row, grey in enumerate((1.0, 0.0 if sheets.is_monochrome else 0.15)):
            canvas.setFillGray(grey)
            canvas.circle(left + middle, _TOP + side + 22 + row * _SQUARE, 0.4 * _SQUARE, fill=1)
