"""Ubongo's puzzles and questions for a class, by name: `lesson lone 0`, or `mend 3 easy SEED`."""

import functools
import random
from collections.abc import Collection
from typing import cast

from parlour.core.teaching import Puzzle, Question, Teaching
from parlour.core.text import N_, InputError
from parlour.ubongo import shapes
from parlour.ubongo.cards.card import Difficulty, Stage, tile_shape
from parlour.ubongo.study.exercises import tasks_of
from parlour.ubongo.study.journey import Exercise, Kind
from parlour.ubongo.study.lessons import LESSONS
from parlour.ubongo.study.task import Task, lying_at, tile_ids
from parlour.ubongo.table.actions import LaidTile

_STAGES: list[Stage] = [
    (2, "easy"), (2, "mixed"), (2, "hard"), (3, "easy"), (3, "mixed"),
    (3, "hard"), (4, "easy"), (4, "hard"), (5, "easy"), (5, "hard"),
]  # fmt: skip
"""By level."""
_THEMES = {
    "cover": N_("Cover a card"),
    "mend": N_("Mend it"),
    "fit": N_("Which tiles fit?"),
    "ways": N_("Find every way"),
}
_STUCK = "stuck"
_SEEDS = 10**6


@functools.lru_cache(maxsize=512)
def task_named(name: str) -> Task:
    match name.split(" "):
        case "lesson", lesson, index if lesson in LESSONS:
            if found := {str(number): each for number, each in enumerate(LESSONS[lesson]())}.get(index):
                return found
        case kind, tiles, difficulty, seed if kind in _THEMES and f"{tiles} {difficulty}" in (
            f"{count} {grade}" for count, grade in _STAGES
        ):
            # Few cards have several covers, so those are drawn from all of their size.
            grade = "mixed" if kind == "ways" else cast(Difficulty, difficulty)
            if found := next(tasks_of(Exercise(cast(Kind, kind), int(tiles), grade), seed), None):
                return found
    raise InputError(N_("There is no such question."))


def _placement_key(tile: LaidTile) -> str:
    return " ".join([tile.tile, *(f"{row}{column}" for row, column in tile.cells)])


def _placements(task: Task) -> list[LaidTile]:
    area = shapes.from_rows(task.card.area)
    return [
        lying_at(tile, cells)
        for tile in tile_ids(task.card.colour, task.card.tiles)
        for cells in shapes.placements(tile_shape(*tile), area)
    ]


class UbongoTeaching(Teaching):
    themes = _THEMES

    def puzzle(self, theme: str | None, level: int, seen: Collection[str], rng: random.Random) -> Puzzle:
        kind, (tiles, difficulty) = theme or rng.choice([*_THEMES]), _STAGES[level]
        return Puzzle(f"{kind} {tiles} {difficulty} {rng.randrange(_SEEDS)}", kind)

    def question(self, name: str) -> Question:
        """An answer is the number of a choice or of a cover, or else where the first tile was laid."""
        if (task := task_named(name)).goal == "pick":
            right = [str(index) for index, choice in enumerate(task.choices) if choice.is_right]
            return Question([*map(str, range(len(task.choices)))], right)
        if task.goal == "start":
            return Question(
                [_STUCK, *map(_placement_key, _placements(task))], {*map(_placement_key, task.starts)}
            )
        right = [*map(str, range(len(task.covers)))] or ["never"]
        return Question([_STUCK, *right], right)
