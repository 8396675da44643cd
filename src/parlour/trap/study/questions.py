"""Questions for a class's wall, by name: `lesson take 0`, `exercise GRADE SEED`, or `position FEN`."""

import functools
from typing import NamedTuple

from parlour.core.text import N_, InputError
from parlour.trap import describe
from parlour.trap.fen import parse_fen
from parlour.trap.position import Position
from parlour.trap.rules import PRINTED_RULES
from parlour.trap.study.exercises import QUESTIONS, exercise
from parlour.trap.study.lessons import LESSONS, board_of, verdicts_for

_LESSON_TASKS = {
    f"{name} {index}": task for name, tasks in LESSONS.items() for index, task in enumerate(tasks)
}


class WallQuestion(NamedTuple):
    position: Position
    task: str
    right: list[str]
    praise: str = ""
    is_spot: bool = False
    """It is answered by a square, and not by a move."""
    arrow: str | None = None


def _from_lesson(name: str) -> WallQuestion:
    position = board_of(task := _LESSON_TASKS[name]).position
    if task.goal == "spot":
        return WallQuestion(
            position, task.task, describe.names(describe.squares_at_risk(position)), task.praise, True
        )
    right = [*map(str, verdicts_for(task).right)]
    return WallQuestion(position, task.task, right, task.praise, arrow=task.move)


@functools.lru_cache(maxsize=256)
def question_named(name: str) -> WallQuestion:
    match name.split(" ", 1):
        case "lesson", rest if rest in _LESSON_TASKS:
            return _from_lesson(rest)
        case "exercise", rest if rest[:2] in ("1 ", "2 ", "3 ") and rest[2:].isdecimal():
            made = exercise(int(rest[0]), seed := int(rest[2:]), seed)
            return WallQuestion(made.position, QUESTIONS[made.aim], [str(made.move)])
        case "position", fen:
            if PRINTED_RULES.winner(position := parse_fen(fen)) is not None:
                raise InputError(N_("Each side needs two balls."))
            if position.is_stuck():
                raise InputError(N_("The side to move has no move."))
            return WallQuestion(position, N_("What would you play?"), [])
    raise InputError(N_("There is no such question."))
