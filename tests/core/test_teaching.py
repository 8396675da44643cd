"""What each game gives a class: puzzles at every level, and lesson plans that can be followed."""

import random

import pytest

from parlour.core.teaching import MAX_LEVEL, PLANS_EACH
from parlour.games import GAMES
from parlour.trap.study.plans import exercises_for
from parlour.ubongo.study.classroom import task_named
from parlour.ubongo.study.journey import LESSON_LENGTHS
from parlour.ubongo.study.lessons import LESSONS
from tests.support.rooms import Room

TEACHING = {game.name: game.room().teaching for game in GAMES}


@pytest.mark.parametrize("number", range(1, PLANS_EACH + 1))
@pytest.mark.parametrize("game", TEACHING)
def test_a_plan_takes_45_minutes_and_a_room_accepts_each_step(server, game, number):
    plan, dutch = (
        server.http.get(
            f"/api/{game}/plan", params={"plan": number}, headers={"Accept-Language": language}
        ).json()
        for language in ("en", "nl")
    )
    assert sum(step["minutes"] for step in plan["steps"]) == 45
    assert all(
        one["words"] != other["words"] for one, other in zip(plan["steps"], dutch["steps"], strict=True)
    )
    room = Room.opened(server, names="AB")
    for step in plan["steps"]:
        for name in step["questions"]:
            room.act("ask", game=game, questions=[name])
            asked = TEACHING[game].question(name)
            assert set() < {*asked.right} < {*asked.answers}
        if step["round"]:
            assert room.act("start_round", game=game, **step["round"])["status"] == "playing"
            room.act("end_round")
    assert room.view()["round"] == 2


@pytest.mark.long
@pytest.mark.parametrize("game", TEACHING)
def test_each_plan_has_a_worksheet_of_its_own(server, game):
    sheets = [server.http.get(f"/api/{game}/plan.pdf", params={"plan": number}) for number in range(1, 6)]
    assert [each.status_code for each in sheets] == [200] * 4 + [422]
    assert len({len(each.content) for each in sheets if each.content.startswith(b"%PDF")}) == 4


def test_the_first_two_trap_worksheets_keep_to_their_way_of_taking():
    for number, kind in ((1, (True, False)), (2, (False, True))):
        assert {tuple(map(bool, each.position.capture(each.move))) for each in exercises_for(number)} == {
            kind
        }


def test_every_ubongo_theme_has_a_puzzle_at_every_level():
    teaching = TEACHING["ubongo"]
    for theme in teaching.themes:
        names = [teaching.puzzle(theme, level, (), random.Random(level)).id for level in range(MAX_LEVEL + 1)]
        sizes = [max(map(len, task_named(name).covers)) for name in names]
        assert all(size >= least for size, least in zip(sizes, [2, 2, 2, 3, 3, 3, 4, 4, 5, 5], strict=True))


def test_the_pages_know_how_long_each_ubongo_lesson_is():
    assert {name: len(make()) for name, make in LESSONS.items()} == LESSON_LENGTHS
