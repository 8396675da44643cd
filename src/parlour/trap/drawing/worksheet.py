"""Tasks for a pencil: draw the one right move."""

import math
from collections.abc import Callable

from parlour.core.text import N_
from parlour.paper.sheets import Paper, Sheets
from parlour.paper.worksheet import GRADES, Box, numbered_foot, worksheet
from parlour.trap.moves import SIZE, SQUARE_NAMES
from parlour.trap.position import DARK, LIGHT
from parlour.trap.study.exercises import QUESTIONS, Exercise, exercise
from parlour.trap.study.plans import PLANS, exercises_for

_RULES = N_(
    "You have the white balls. A ball slides along its row or column, and never jumps. It takes black balls "
    "that it shuts in against another white one. If it lands between black balls, it takes the same number "
    "from both sides. Draw your move as an arrow: each task has just one answer."
)


class Task(Exercise):
    def question(self, translate: Callable[[str], str]) -> str:
        return translate(QUESTIONS[self.aim])

    def draw(self, sheets: Sheets, box: Box, *, is_answered: bool) -> None:
        canvas, square = sheets.canvas, (box.height - 3.5) / SIZE
        left, top = box.x + (box.width - SIZE * square) / 2, box.y

        def centre(at: int) -> tuple[float, float]:
            return left + (at % SIZE + 0.5) * square, top + (SIZE - 0.5 - at // SIZE) * square

        canvas.setLineWidth(0.2)
        steps = [index * square for index in range(SIZE + 1)]
        canvas.grid([left + step for step in steps], [top + step for step in steps])
        for index in range(SIZE):
            sheets.text(centre(index)[0], top + SIZE * square + 2.9, "abcdefghi"[index], 2.8, align=0.5)
            sheets.text(left - 1.2, centre(index * SIZE)[1] + 1, str(index + 1), 2.8, align=1)
        canvas.setLineWidth(0.5)
        for side, grey in ((LIGHT, 1), (DARK, 0)):
            canvas.setFillGray(grey)
            for at in self.position.balls(side):
                canvas.circle(*centre(at), 0.36 * square, fill=1)
        if is_answered:
            _arrow(sheets, centre(self.move.from_square), centre(self.move.to_square), square)
            for at in self.position.capture(self.move).squares():
                _cross(sheets, *centre(at), 0.19 * square)
            written = "–".join(SQUARE_NAMES[at] for at in self.move)
            sheets.text(box.x + box.width, box.y + box.height - 1, written, 3.6, align=1, bold=True)


def _arrow(sheets: Sheets, start: tuple[float, float], end: tuple[float, float], size: float) -> None:
    heading, (x, y) = math.atan2(end[1] - start[1], end[0] - start[0]), end
    barbs = [
        (x, y, x + 0.36 * size * math.cos(heading + turn), y + 0.36 * size * math.sin(heading + turn))
        for turn in (-2.5, 2.5)
    ]
    sheets.canvas.setLineWidth(0.8)
    sheets.canvas.lines([(*start, *end), *barbs])


def _cross(sheets: Sheets, x: float, y: float, arm: float) -> None:
    sheets.canvas.setStrokeGray(1)
    sheets.canvas.lines([(x - arm, y - arm, x + arm, y + arm), (x - arm, y + arm, x + arm, y - arm)])
    sheets.canvas.setStrokeGray(0)


def tasks(seed: int, difficulty: str) -> list[Task]:
    return [Task(*exercise(grade, number, seed)) for number, grade in enumerate(GRADES[difficulty])]


def trap_worksheet(seed: int, difficulty: str, paper: Paper, translate: Callable[[str], str]) -> bytes:
    foot = numbered_foot("Trap", seed, difficulty, translate)
    return worksheet("Trap", _RULES, tasks(seed, difficulty), foot, paper, translate)


def plan_worksheet(number: int, paper: Paper, translate: Callable[[str], str]) -> bytes:
    foot = f"Trap · {translate(PLANS[number - 1].title)}"
    return worksheet("Trap", _RULES, [Task(*each) for each in exercises_for(number)], foot, paper, translate)
