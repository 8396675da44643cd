"""Each step of the journey is sound, and each hint and word of praise is true."""

import random
from statistics import fmean

import pytest

from parlour.core.service import ServiceContext
from parlour.trap import Board, Move, describe
from parlour.trap.engine import Engine, Limit
from parlour.trap.engine.levels import LEVELS
from parlour.trap.fields import MoveSequence
from parlour.trap.rules import SHORT_GAME
from parlour.trap.services import teaching
from parlour.trap.study.highlights import highlight
from parlour.trap.study.journey import REGIONS, STEPS
from parlour.trap.study.lessons import LESSONS
from parlour.trap.study.lines import balls_won
from parlour.trap.study.puzzles import load_puzzles
from parlour.trap.table.actions import Odds
from parlour.trap.training.match import play_game

TASKS = [
    pytest.param(task, shown, id=f"{name}-{number}")
    for name, tasks in LESSONS.items()
    for number, (task, shown) in enumerate(
        zip(tasks, teaching.lesson(teaching.LessonRequest(name=name), ServiceContext()).tasks, strict=True)
    )
]


@pytest.mark.parametrize(("task", "shown"), TASKS)
def test_the_engine_agrees_with_a_lessons_task(task, shown):
    board, engine = Board(shown.fen), Engine(hash_mb=1)
    if task.goal == "spot":
        theirs = Board(shown.fen.replace(" o ", " x "))
        assert theirs.captures(engine.play(theirs, Limit(depth=1))) == shown.right
        return
    assert shown.hint.move in shown.right
    assert {*shown.right} < {*map(str, board.legal_moves)}
    for move in map(Move.from_uci, shown.right):
        line = engine.analyse(board, Limit(depth=6), root_moves=[move])[0]
        if task.goal == "finish":
            assert line.mate == 2
        else:
            assert balls_won(board.position, line.moves[:3]) >= (task.goal in ("take", "fork"))
    if task.goal in ("fork", "finish", "escape"):
        assert {*shown.right, *shown.replies} == {*shown.legal}
        assert str(engine.play(board, Limit(depth=6))) in shown.right
    if task.goal in ("fork", "finish"):  # the next task goes on from its one answer
        assert [len(squares) for squares in shown.threatened.values()] == [2]


def test_the_journey_has_every_lesson_and_level_and_only_puzzles_that_ship():
    puzzles = {puzzle.id: puzzle for puzzle in load_puzzles()}
    sets = [[puzzles[each] for each in step["puzzles"]] for step in STEPS if "puzzles" in step]
    assert [step["lesson"] for step in STEPS if "lesson" in step] == [*LESSONS]
    assert [step["level"] for step in STEPS if "level" in step and "twist" not in step] == [*LEVELS]
    assert [{each.theme for each in three} for three in sets] == [
        {step["theme"]} for step in STEPS if "theme" in step
    ]
    assert len({each.id for three in sets for each in three}) == 3 * len(sets)
    by_region = [
        fmean(puzzles[each].rating for step in steps for each in step.get("puzzles", ()))
        for steps in REGIONS.values()
    ]
    assert by_region == sorted(by_region)
    assert len(STEPS) >= 50
    assert all(any("level" in step for step in steps) for steps in REGIONS.values())


def test_every_puzzle_that_ever_gave_a_star_is_still_on_the_journey():
    firsts = "50b2f651 91c7ce3a 687ee898 85495284 ac5e7f06 849803fd a347a1f5 89ff377e"
    assert {*firsts.split()} <= {step["puzzles"][0] for step in STEPS if "puzzles" in step}


def test_the_last_opponent_can_be_beaten_from_its_step():
    start = Board(Odds(seat=1, balls=STEPS[-1]["balls"]).fen(), lose_at=SHORT_GAME)
    results = (
        play_game((Engine(seed=seed), Engine(seed=seed + 1)), start.copy(), Limit(nodes=20_000)).result
        for seed in range(8)
    )
    assert "1-0" in results


@pytest.mark.parametrize(
    ("fen", "squares", "why"),
    [
        ("x7x/9/9/2ox5/9/9/9/9/o3o3o o 0 1", ["d6"], "You can take something"),
        ("x8/9/9/2ox5/9/9/9/9/o3o3o o 0 1", ["d6"], "You can win right now"),
        ("x7x/4x4/9/9/9/2xo5/9/9/o7o o 0 1", ["d4"], "in danger"),
        ("9/3o3o1/3x2x2/9/9/6o2/9/2o6/9 o 0 1", ["d7", "g7"], "two threats at once"),
    ],
)
def test_a_hint_says_why_without_naming_the_move(fen, squares, why):
    hint = teaching.hint(MoveSequence(fen=fen), ServiceContext())
    assert (hint.squares, why in hint.why, hint.move[2:] in hint.why) == (squares, True, False)


def test_praise_is_true_of_the_move_that_it_names():
    rng, kinds = random.Random(1), set()
    for _ in range(60):
        board = Board(lose_at=SHORT_GAME)
        for _ in range(rng.randrange(2, 30)):
            if not board.is_game_over():
                board.push(rng.choice(board.legal_moves))
        if best := highlight(board, side := rng.randrange(2)):
            before, move = board.positions[best.ply], board.move_stack[best.ply]
            after, kind = before.play(move), best.idea.kind
            kinds.add(kind)
            assert before.turn == side
            assert balls_won(before, board.move_stack[best.ply : best.ply + 2]) >= 0
            assert (kind in ("take", "win")) == (best.idea.squares == before.capture(move).squares() != [])
            assert kind != "escape" or (describe.threats(before) and not describe.capturing_moves(after))
            assert kind not in ("threat", "fork") or len(describe.threats(after)) > (kind == "fork")
    assert {"take", "threat", "escape"} <= kinds <= {"take", "threat", "escape", "fork", "win"}
