import datetime
from collections import Counter

import pytest

from parlour.trap import Board
from parlour.trap.engine import Engine, Limit
from parlour.trap.pgn import read_games
from parlour.trap.study.mining import mine
from parlour.trap.study.puzzles import THEMES, daily_puzzle, load_puzzles
from tests.support.processes import run


def test_a_review_names_the_blunder_and_shows_a_better_move():
    game = '[FEN "xxxx1xxxx/9/9/9/9/9/2o6/9/oo1oooooo o 0 5"] e1e3 {Hm} d9d3 *'
    (record,) = read_games(run("trap", "review", "-", stdin=game).stdout)
    blunder = record.steps[0]
    assert blunder.comment.endswith("Hm This lets dark step between c3 and e3.")
    assert blunder.nags
    assert blunder.variations[0][0].move != blunder.move


def test_there_are_enough_puzzles_of_every_theme_and_grade():
    puzzles = load_puzzles()
    assert len({puzzle.id for puzzle in puzzles}) == len(puzzles) >= 300
    assert min(Counter(puzzle.theme for puzzle in puzzles)[theme] for theme in THEMES) >= 30
    assert {puzzle.grade for puzzle in puzzles} == {1, 2, 3, 4, 5}


def test_each_puzzle_is_legal_and_ends_as_its_theme_says():
    for puzzle in load_puzzles():
        board = Board(puzzle.fen)
        for move in puzzle.moves:
            board.push_uci(move)
        assert len(puzzle.moves) % 2 == 1
        assert board.is_game_over() == (puzzle.theme == "finish")
        assert board.fen().split()[2] == "0" or puzzle.theme == "defend"


@pytest.mark.long
def test_the_engine_agrees_with_a_sample_of_the_puzzles():
    engine = Engine(hash_mb=8, seed=1)
    for puzzle in load_puzzles()[::20]:
        assert str(engine.play(Board(puzzle.fen), Limit(nodes=300_000))) == puzzle.moves[0], puzzle


def test_each_day_has_another_puzzle():
    assert len({daily_puzzle(datetime.date(2027, 1, day)) for day in range(1, 29)}) == 28


@pytest.mark.long
def test_mining_adds_only_what_is_missing():
    trap = next(puzzle for puzzle in load_puzzles() if puzzle.theme == "trap")
    assert [puzzle.theme for puzzle in mine([trap], 2, seed=1)] == ["enter"]
