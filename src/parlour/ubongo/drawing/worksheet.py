"""Tasks for a pencil: draw where the tiles go."""

import itertools
from collections.abc import Callable
from typing import NamedTuple

from parlour.core.text import N_
from parlour.paper.sheets import Paper, Sheets
from parlour.paper.worksheet import GRADES, Box, numbered_foot, worksheet
from parlour.ubongo import shapes
from parlour.ubongo.cards.card import CARD_SIDE, Difficulty, Side, Stage, tile_shape
from parlour.ubongo.cards.distinct import distinct_cards
from parlour.ubongo.cards.stable_random import StableRandom
from parlour.ubongo.drawing import figures
from parlour.ubongo.laying import solution
from parlour.ubongo.sets import BOX, COLOURS
from parlour.ubongo.shapes import Shape
from parlour.ubongo.solver import solve
from parlour.ubongo.study.plans import PLANS, WORKSHEET_STAGES

_RULES = N_(
    "Cover each big shape with its tiles: no gap, no overlap, and nothing outside. You may turn a tile, but "
    "never flip it over. Draw round each tile, and write its number in its squares."
)
_STAGES: dict[int, tuple[Stage, Stage]] = {
    1: ((2, "easy"), (2, "hard")),
    2: ((3, "easy"), (3, "mixed")),
    3: ((3, "hard"), (4, "easy")),
}
"""By grade: for the first half of its tasks, and for the second."""
_TILES_WIDTH, _MAX_TILE_SQUARE, _MAX_SQUARE = 26.0, 5.5, 11.0


def _numbered(sheets: Sheets, shape: Shape, number: int, x: float, y: float, square: float) -> None:
    for row, column in sorted(shape):
        middle = x + (column + 0.5) * square
        sheets.text(middle, y + (row + 0.68) * square, str(number), square * 0.52, align=0.5)
    sheets.canvas.setLineWidth(square / 9)
    sheets.canvas.lines(
        [
            (x + a[1] * square, y + a[0] * square, x + b[1] * square, y + b[0] * square)
            for a, b in shapes.outline(shape)
        ]
    )


class Task(NamedTuple):
    grade: int
    colour: str
    side: Side

    def question(self, translate: Callable[[str], str]) -> str:
        count = len(self.side["tiles"])
        return translate(N_("Use both tiles.") if count == 2 else N_("Use all {count} tiles.")).format(
            count=count
        )

    def _draw_tiles(self, sheets: Sheets, box: Box) -> None:
        tiles = [figures.lying_flat(tile_shape(self.colour, letter)) for letter in self.side["tiles"]]
        rows = sum(shapes.extent(each)[0] + 0.7 for each in tiles) - 0.7
        widest = max(shapes.extent(each)[1] for each in tiles)
        square = min((box.height - 3) / rows, _TILES_WIDTH / widest, _MAX_TILE_SQUARE)
        top = box.y + (box.height - rows * square) / 2
        for number, each in enumerate(tiles, 1):
            figures.squares(sheets, each, box.x, top, square, "#ffffff", grid=True)
            _numbered(sheets, each, number, box.x, top, square)
            top += (shapes.extent(each)[0] + 0.7) * square

    def draw(self, sheets: Sheets, box: Box, *, is_answered: bool) -> None:
        self._draw_tiles(sheets, box)
        area, width = shapes.from_rows(self.side["area"]), box.width - _TILES_WIDTH - 3
        square = min(width / CARD_SIDE, (box.height - 2) / CARD_SIDE, _MAX_SQUARE)
        tall, wide = (square * count for count in shapes.extent(area))
        left, top = box.x + box.width - (width + wide) / 2, box.y + (box.height - tall) / 2
        figures.squares(sheets, area, left, top, square, "#ffffff", grid=True)
        if not is_answered:
            return
        tiles = {letter: BOX[self.colour].tiles[letter] for letter in self.side["tiles"]}
        if len([*itertools.islice(solve(self.side["area"], tiles), 2)]) > 1:
            note = sheets.translate(N_("There are other ways too."))
            sheets.text(box.x + 10.5, box.y - 2.4, note, 3.2, bold=True)
        for letter, cells in solution(self.colour, self.side).items():
            _numbered(sheets, frozenset(cells), self.side["tiles"].index(letter) + 1, left, top, square)


def tasks(seed: int, difficulty: Difficulty) -> list[Task]:
    rng, grades = StableRandom(f"worksheet {seed}"), GRADES[difficulty]
    stages = [
        _STAGES[grade][2 * grades[:index].count(grade) >= grades.count(grade)]
        for index, grade in enumerate(grades)
    ]
    cards = distinct_cards(((stage, rng.choice(COLOURS)) for stage in stages), rng)
    return [Task(grade, card["colour"], card["simple"]) for grade, card in zip(grades, cards, strict=True)]


def ubongo_worksheet(
    seed: int, difficulty: Difficulty, paper: Paper, translate: Callable[[str], str]
) -> bytes:
    foot = numbered_foot("Ubongo Mini", seed, difficulty, translate)
    return worksheet("Ubongo Mini", _RULES, tasks(seed, difficulty), foot, paper, translate)


def plan_worksheet(number: int, paper: Paper, translate: Callable[[str], str]) -> bytes:
    rng, grades = StableRandom(f"plan {number}"), GRADES["mixed"]
    cards = distinct_cards(
        ((WORKSHEET_STAGES[number - 1][grade - 1], rng.choice(COLOURS)) for grade in grades), rng
    )
    made = [Task(grade, card["colour"], card["simple"]) for grade, card in zip(grades, cards, strict=True)]
    return worksheet(
        "Ubongo Mini", _RULES, made, f"Ubongo Mini · {translate(PLANS[number - 1].title)}", paper, translate
    )
