"""The solver vouches for each step of the journey, and for what each lesson says."""

import pytest

from parlour.core.service import ServiceContext
from parlour.core.text import InputError
from parlour.ubongo import SETS, count_solutions, shapes
from parlour.ubongo.study.journey import EXERCISES, REGIONS, STEPS
from parlour.ubongo.study.lessons import LESSONS
from parlour.ubongo.study.services import LessonRequest, lesson
from parlour.ubongo.table.automatic import PACES


def tasks_of(name):
    found = lesson(LessonRequest(name=name), ServiceContext())
    return found.tasks + found.spares


def cells(tile):
    return frozenset(map(tuple, tile.cells))


def covers(card, flip=False):
    return count_solutions(
        card.area, {letter: SETS[card.colour].tiles[letter] for letter in card.tiles}, flip
    )


def leaves_a_lone_square(task, tile):
    return min(map(len, shapes.parts(shapes.from_rows(task.card.area) - cells(tile)))) == 1


def test_the_journey_has_fifty_steps_each_once_with_a_computer_in_each_region():
    assert len({str(step | {"region": ""}) for step in STEPS}) == len(STEPS) >= 50
    assert [step["lesson"] for step in STEPS if "lesson" in step and "kind" not in step] == [*LESSONS]
    rivals = [step for step in STEPS if "level" in step and "isRematch" not in step]
    assert [(step["region"], step["level"]) for step in rivals] == [*zip(REGIONS, PACES, strict=True)]


def test_every_step_that_ever_gave_stars_is_still_there():
    kinds = {(step["side"], step["difficulty"], step["own"]) for step in STEPS if "own" in step}
    old = {(side, grade, False) for side in ("simple", "advanced") for grade in ("easy", "hard")}
    assert old | {("simple", "easy", True), ("advanced", "easy", True), ("advanced", "mixed", False)} <= kinds


@pytest.mark.parametrize("name", [*LESSONS, *EXERCISES])
def test_each_task_can_be_done_with_the_tiles_that_lie_out(name):
    tasks = tasks_of(name)
    assert len(tasks) >= 3
    for task in tasks:
        if task.goal == "pick":
            assert [choice.is_right for choice in task.choices].count(True) == 1 < len(task.choices)
            continue
        assert bool(task.covers) == (task.goal != "turn")
        assert bool(task.starts) == (task.goal == "start")
        assert not task.card.tiles or len(task.covers) == covers(task.card)
        assert not any(wrong in cover for wrong in task.laid for cover in task.covers)
        for cover in task.covers:
            assert sorted(cell for tile in cover for cell in cells(tile)) == sorted(
                shapes.from_rows(task.card.area)
            )
            assert task.out is None or {f"{tile.colour}-{tile.tile}" for tile in cover} <= {*task.out}


@pytest.mark.parametrize("exercise", EXERCISES.values(), ids=EXERCISES)
def test_an_exercise_is_of_its_kind(exercise):
    for task in tasks_of(exercise.name):
        is_kind = {
            "fit": task.card.tiles == [] and exercise.tiles in map(len, task.covers),
            "mend": len(task.laid) == 1 and not leaves_a_lone_square(task, task.laid[0]),
            "ways": task.goal == "ways" and 2 <= len(task.covers) <= 4,
            "sand": bool(task.seconds) and (task.out is None) == (exercise.name != "sand-2-easy"),
        }
        assert is_kind[exercise.kind]


def test_what_the_lessons_say_is_true():
    assert covers(tasks_of("basics")[2].card, flip=True) == 1
    for task in tasks_of("mirror")[:2]:
        one, other = (cells(choice.tiles[0]) for choice in task.choices)
        assert shapes.image(one, 4) in shapes.orientations(other)
    pick, mend, _ = tasks_of("lone")
    assert [not leaves_a_lone_square(pick, choice.tiles[0]) for choice in pick.choices] == [
        choice.is_right for choice in pick.choices
    ]
    assert [bool(choice.marked) for choice in pick.choices] == [not each.is_right for each in pick.choices]
    awkward = tasks_of("awkward")[0].choices
    assert max(awkward, key=lambda choice: len(choice.tiles[0].cells)).is_right
    assert frozenset(map(tuple, mend.marked)) in shapes.parts(
        shapes.from_rows(mend.card.area) - cells(mend.laid[0])
    )
    for task in tasks_of("counting")[:2]:
        size = len(shapes.from_rows(task.card.area))
        assert [choice.count == size for choice in task.choices] == [
            choice.is_right for choice in task.choices
        ]


def test_an_unknown_lesson_is_refused():
    with pytest.raises(InputError, match="no such lesson"):
        tasks_of("mend-9-easy")
