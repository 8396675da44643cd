import re

import pytest

from parlour.games import GAMES
from parlour.paper.sheets import Sheets
from parlour.ubongo import deck
from parlour.ubongo.drawing import figures, pages
from parlour.ubongo.drawing.printing import print_and_play


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("square", [8, 13, 25])
def test_backs_line_up_with_fronts_and_everything_is_on_the_page(monkeypatch, paper, square):
    cards, tiles, draw_tile = {}, [], figures.tile

    def card(sheets, _colour, _side, number, x, y, _square):
        width, height = figures.card_size(square)
        assert 5 < x < x + width < sheets.width - 5
        assert 5 < y < y + height < sheets.height - 15
        middle = x + width / 2
        cards.setdefault(number, []).append(
            ((sheets.count - 1) // 2, middle if sheets.count % 2 else sheets.width - middle, y)
        )

    def tile(sheets, colour, shape, x, y, size):
        assert (size, sheets.count % 2) == (square, 1)
        assert all(
            x + (c + 1) * size < sheets.width and y + (r + 1) * size < sheets.height - 15 for r, c in shape
        )
        tiles.append(colour)
        draw_tile(sheets, colour, shape, x, y, size)

    monkeypatch.setattr(figures, "card", card)
    monkeypatch.setattr(figures, "tile", tile)
    pdf = print_and_play(1, "mixed", paper, square, str, [game.add_sheets for game in GAMES])
    assert (len(cards), len(tiles)) == (32, 28)
    assert all(front == pytest.approx(back) for front, back in cards.values())
    assert not re.search(rb"/Subtype /Image", pdf)


def test_each_answer_is_in_a_box_with_its_own_cards_number(monkeypatch):
    sheets, boxes, corners = Sheets("a4", str, ""), [], []
    monkeypatch.setattr(sheets.canvas, "roundRect", lambda *box: boxes.append(box[:4]))

    def squares(_sheets, cells, x, y, size, *_, **__):
        corners.extend(
            (boxes[-1], x + size * (column + far), y + size * (row + far))
            for row, column in cells
            for far in (0, 1)
        )

    monkeypatch.setattr(figures, "squares", squares)
    pages.answers(sheets, deck(1, "hard"))
    assert len(set(boxes)) == 32
    assert all(left < x < left + wide and top < y < top + tall for (left, top, wide, tall), x, y in corners)
