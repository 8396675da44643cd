"""A worksheet's frame, whatever the game: six graded tasks on one page, and their answers on the next."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from parlour.core.text import N_
from parlour.paper.sheets import FOOT, MARGIN, Paper, Sheets, footer_label

GRADES = {"easy": (1, 1, 1, 1, 2, 2), "mixed": (1, 1, 2, 2, 3, 3), "hard": (2, 2, 3, 3, 3, 3)}
"""By difficulty, each task's grade."""
_MAX_GRADE = 3
_COLUMNS, _ROWS, _GAP, _PADDING = 2, 3, 4.0, 3.5


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Task(Protocol):
    @property
    def grade(self) -> int: ...

    def question(self, translate: Callable[[str], str]) -> str: ...

    def draw(self, sheets: Sheets, box: Box, *, is_answered: bool) -> None:
        """In black and white only, so that a copier loses nothing."""


def _heading(sheets: Sheets, title: str, rules: str, *, is_answered: bool) -> float:
    base, right = MARGIN + 6, sheets.width - MARGIN
    sheets.text(MARGIN, base, title, 7, bold=True)
    if is_answered:
        sheets.text(right, base, sheets.translate(N_("Answers")), 7, align=1, bold=True)
    else:
        sheets.text(right - 72, base, sheets.translate(N_("Name")), 4, align=1)
        sheets.canvas.line(right - 70, base + 0.5, right, base + 0.5)
    return sheets.paragraph(MARGIN, base + 7, right - MARGIN, sheets.translate(rules), 3.6) - 4


def _framed(sheets: Sheets, number: int, task: Task, box: Box) -> Box:
    """Returns the room that is left for its picture."""
    canvas, (x, y, width, height) = sheets.canvas, box
    canvas.setStrokeGray(0)
    canvas.setFillGray(0)
    canvas.setLineWidth(0.3)
    canvas.roundRect(x, y, width, height, 3)
    for dot in range(_MAX_GRADE):
        canvas.circle(x + _PADDING + 1 + 2.6 * dot, y + 10, 0.95, fill=int(dot < task.grade))
    sheets.text(x + _PADDING + 3.6, y + 7.4, str(number), 6, align=0.5, bold=True)
    sheets.paragraph(x + 14, y + 5.8, width - 14 - _PADDING, task.question(sheets.translate), 3.6)
    return Box(x + _PADDING, y + 13, width - 2 * _PADDING, height - 13 - _PADDING / 2)


def numbered_foot(title: str, number: int, difficulty: str, translate: Callable[[str], str]) -> str:
    return f"{title} #" + footer_label(number, difficulty, translate, mixed=N_("Mixed tasks"))


def worksheet(
    title: str, rules: str, tasks: Sequence[Task], foot: str, paper: Paper, translate: Callable[[str], str]
) -> bytes:
    sheets = Sheets(paper, translate, foot, is_to_scale=False, is_monochrome=True)
    for is_answered in (False, True):
        sheets.new_page()
        top = _heading(sheets, title, rules, is_answered=is_answered)
        width = (sheets.width - 2 * MARGIN + _GAP) / _COLUMNS
        height = (sheets.height - FOOT / 1.5 - top + _GAP) / _ROWS
        for index, task in enumerate(tasks):
            row, column = divmod(index, _COLUMNS)
            box = Box(MARGIN + column * width, top + row * height, width - _GAP, height - _GAP)
            task.draw(sheets, _framed(sheets, index + 1, task, box), is_answered=is_answered)
    return sheets.pdf()
