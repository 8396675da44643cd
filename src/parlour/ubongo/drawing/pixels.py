"""A table's cards as an array of pixels, for learning environments."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from parlour.ubongo import shapes
from parlour.ubongo.cards.card import CARD_SIDE, tile_shape
from parlour.ubongo.shapes import Cell
from parlour.ubongo.table.state import Hand, State

_SQUARE, _SMALL, _MARGIN = 40, 12, 16
_WIDTH = CARD_SIDE * _SQUARE + 2 * _MARGIN
_TILES_TOP = _WIDTH
_HEIGHT = _TILES_TOP + CARD_SIDE * _SMALL + 3 * _MARGIN
_FILLS = {"blue": "#4b96f0", "green": "#86d65c", "red": "#f4705f", "yellow": "#ffd63d"}
_INK = "#2e241b"


def _shape(pen: ImageDraw.ImageDraw, cells: Iterable[Cell], x: int, y: int, square: int, fill: str) -> None:
    shape = frozenset(cells)
    for row, column in shape:
        left, top = x + column * square, y + row * square
        pen.rectangle((left, top, left + square, top + square), fill, "#a39c90")
    for edge in shapes.outline(shape):
        pen.line([(x + column * square, y + row * square) for row, column in edge], _INK, 1 + square // 16)


def _card(pen: ImageDraw.ImageDraw, hand: Hand, x: int) -> None:
    fill = _FILLS[hand.colour]
    _shape(pen, shapes.from_rows(hand.side["area"]), x, _MARGIN, _SQUARE, "#ffffff")
    for cells in hand.laid.values():
        _shape(pen, cells, x, _MARGIN, _SQUARE, fill)
    for slot, letter in enumerate(hand.side["tiles"]):
        left = x + slot * (CARD_SIDE * _SMALL + _SMALL // 2)
        _shape(
            pen,
            tile_shape(hand.colour, letter),
            left,
            _TILES_TOP,
            _SMALL,
            "#ffffff" if letter in hand.laid else fill,
        )


def table_pixels(state: State) -> NDArray[np.uint8]:
    """A column a seat: its latest card, that card's tiles, and a dot for each card won."""
    pen = ImageDraw.Draw(image := Image.new("RGB", (_WIDTH * len(state.hands), _HEIGHT), "#f3eadb"))
    for seat, score in enumerate(state.scores):
        x = seat * _WIDTH + _MARGIN
        if hand := state.hands[seat] or (state.rounds[-1][seat] if state.rounds else None):
            _card(pen, hand, x)
        for card in range(score):
            pen.circle((x + 5 + card % 16 * _SMALL, _HEIGHT - 2 * _MARGIN + card // 16 * _SMALL), 4, _INK)
    return np.array(image)
