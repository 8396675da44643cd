"""Tiles and cards on paper. Each colour has a mark as well, so that they read in black and white."""

from collections.abc import Iterable, Sequence

from reportlab.lib.colors import HexColor

from parlour.core.text import N_
from parlour.paper.sheets import Sheets
from parlour.ubongo import shapes
from parlour.ubongo.cards.card import CARD_SIDE, Side, tile_shape
from parlour.ubongo.shapes import Cell, Shape

FILLS = {"blue": "#8fbdf2", "green": "#93d69b", "red": "#f59b90", "yellow": "#ffe27a"}
NAMES = {"blue": N_("blue"), "green": N_("green"), "red": N_("red"), "yellow": N_("yellow")}
_ARM = ((1.2, -0.4), (1.2, 0.4), (0.4, 0.4))
_MARKS: dict[str, Sequence[tuple[float, float]]] = {
    "green": ((0, -1.1), (1.1, 0.9), (-1.1, 0.9)),
    "red": ((0, -1.25), (1, 0), (0, 1.25), (-1, 0)),
    "yellow": [
        (x * a - y * b, x * b + y * a) for a, b in ((1, 0), (0, 1), (-1, 0), (0, -1)) for x, y in _ARM
    ],
}
_BORDER, _STRIP = 4.5, 22.0
_SMALL_SQUARE = 3.6


def card_size(square: float) -> tuple[float, float]:
    return CARD_SIDE * square + _BORDER + _STRIP, max(CARD_SIDE * square + 2 * _BORDER, 54)


def lying_flat(shape: Shape) -> Shape:
    return min(shapes.orientations(shape), key=lambda lying: shapes.extent(lying)[0])


def mark(sheets: Sheets, colour: str, x: float, y: float, radius: float) -> None:
    canvas = sheets.canvas
    canvas.setFillGray(0 if sheets.is_monochrome else 0.15)
    if colour not in _MARKS:
        canvas.circle(x, y, radius, stroke=0, fill=1)
        return
    path = canvas.beginPath()
    for index, (across, down) in enumerate(_MARKS[colour]):
        (path.lineTo if index else path.moveTo)(x + across * radius, y + down * radius)
    canvas.drawPath(path, stroke=0, fill=1)


def squares(
    sheets: Sheets, cells: Iterable[Cell], x: float, y: float, square: float, fill: str, grid: bool
) -> None:
    canvas, shape = sheets.canvas, frozenset(cells)
    sheets.tint(fill)
    plain_line = "#000000" if grid else "#ffffff"
    canvas.setStrokeColor(HexColor(plain_line if sheets.is_monochrome else "#777777" if grid else fill))
    canvas.setLineWidth(0.15)
    for row, column in sorted(shape):
        canvas.rect(x + column * square, y + row * square, square, square, stroke=1, fill=1)
    canvas.setStrokeGray(0)
    canvas.setLineWidth(0.7 if sheets.is_monochrome and grid and square > 7 else 0.45 if square > 4 else 0.3)
    edges = shapes.outline(shape)
    canvas.lines(
        [(x + a[1] * square, y + a[0] * square, x + b[1] * square, y + b[0] * square) for a, b in edges]
    )


def tile(sheets: Sheets, colour: str, shape: Shape, x: float, y: float, square: float) -> None:
    squares(sheets, shape, x, y, square, FILLS[colour], grid=False)
    for row, column in sorted(shape):
        mark(sheets, colour, x + (column + 0.5) * square, y + (row + 0.5) * square, max(square * 0.1, 0.6))


def card(sheets: Sheets, colour: str, side: Side, number: int, x: float, y: float, square: float) -> None:
    width, height = card_size(square)
    sheets.tint(FILLS[colour], alpha=0.3)
    sheets.canvas.roundRect(x + 2, y + 2, width - 4, height - 4, 2.5, stroke=0, fill=1)
    sheets.canvas.setFillAlpha(1)
    mark(sheets, colour, x + 5.5, y + 5.3, 1.2)
    sheets.text(x + 8.2, y + 6.4, sheets.translate(NAMES[colour]), 3)
    sheets.text(x + 4.3, y + height - 4.5, str(number), 3, bold=True)
    tiles = [lying_flat(tile_shape(colour, letter)) for letter in side["tiles"]]
    top = y + (height - _SMALL_SQUARE * (sum(shapes.extent(each)[0] + 1 for each in tiles) - 1)) / 2
    for each in tiles:
        tall, wide = shapes.extent(each)
        tile(sheets, colour, each, x + (_STRIP + 2 - wide * _SMALL_SQUARE) / 2, top, _SMALL_SQUARE)
        top += (tall + 1) * _SMALL_SQUARE
    area = shapes.from_rows(side["area"])
    tall, wide = shapes.extent(area)
    left = x + _STRIP + (CARD_SIDE - wide) * square / 2
    squares(sheets, area, left, y + (height - tall * square) / 2, square, "#ffffff", grid=True)
