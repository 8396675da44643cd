"""The shipped puzzles, and how an answer is judged."""

import datetime
from collections import Counter

import pytest

from parlour.trap import Board, Move
from parlour.trap.engine import Engine, probe
from parlour.trap.study.answers import judge
from parlour.trap.study.lines import balls_won
from parlour.trap.study.puzzles import daily_puzzle, load_puzzles
from parlour.trap.study.themes import THEMES, theme_of
from parlour.trap.training.solutions import equal_moves, is_verified


def moves_in(text):
    return [*map(Move.from_uci, text.split() if isinstance(text, str) else text)]


def test_there_are_enough_puzzles_of_every_length_theme_and_grade():
    puzzles = load_puzzles()
    assert len({puzzle.id for puzzle in puzzles}) == len(puzzles) >= 3000
    assert sum(len(puzzle.moves) >= 3 for puzzle in puzzles) >= len(puzzles) / 2
    assert sum(len(puzzle.moves) >= 7 for puzzle in puzzles) >= 300
    assert min(Counter(puzzle.theme for puzzle in puzzles)[theme] for theme in THEMES) >= 40
    assert min(Counter(puzzle.grade for puzzle in puzzles)[grade] for grade in range(1, 6)) >= 100


def test_each_puzzle_is_legal_and_ends_as_its_theme_says():
    for puzzle in load_puzzles():
        board, moves = Board(puzzle.fen), moves_in(puzzle.moves)
        start = board.position
        for move in moves:
            board.push(move)
        assert (len(moves) % 2, theme_of(start, moves)) == (1, puzzle.theme)
        if board.is_game_over():
            assert board.outcome().winner == start.turn
        else:
            assert (balls_won(start, moves) > 0) == (puzzle.theme != "defend")


@pytest.mark.parametrize(
    ("theme", "fen", "moves"),
    [
        ("sweep", "oxxx4x/9/x8/9/9/9/9/9/4o3o o 0 1", "e1e9"),
        ("trap", "8x/oxxx5/x8/9/9/9/9/9/4o3o o 0 1", "e1e8"),
        ("bait", "x7x/9/9/2x6/7o1/9/x8/9/o7o o 0 1", "a1a2 a3c3 a2a1 c3c4 h5c5"),
    ],
)
def test_a_theme_is_read_from_the_solution(theme, fen, moves):
    assert theme_of(Board(fen).position, moves_in(moves)) == theme


@pytest.mark.long
def test_a_sample_of_the_puzzles_passes_the_verifier_and_a_spoilt_one_does_not():
    engine = Engine(hash_mb=16)
    for puzzle in load_puzzles()[-2500::170]:
        engine.new_game()
        assert is_verified(engine, Board(puzzle.fen), moves_in(puzzle.moves)), puzzle
    other = next(move for move in Board(puzzle.fen).legal_moves if str(move) != puzzle.moves[0])
    assert not is_verified(engine, Board(puzzle.fen), [other])


def test_each_day_has_another_puzzle_that_fits():
    for rating in (0, 1200, 2400):
        puzzles = {daily_puzzle(datetime.date(2027, 1, day), rating) for day in range(1, 29)}
        assert len(puzzles) == 28
        assert all(abs(each.rating - rating) < 150 if rating else each.grade == 1 for each in puzzles)


TWO_WAYS = "xx5xx/9/9/2ox4o/9/9/9/9/oo2o3o o 0 1"


@pytest.mark.parametrize(
    ("fen", "solution", "move", "verdict"),
    [
        (TWO_WAYS, "e1e6", "i6e6", "good"),
        (TWO_WAYS, "e1e6", "a1a2", "worse"),
        ("x7x/9/1ox6/9/9/4xxo2/9/9/o2o4o o 0 1", "d1d4", "a1a2", "worse"),
        ("8x/9/9/2ox4o/9/9/9/9/4o4 o 0 1", "e1e6", "i6e6", "good"),
    ],
)
def test_a_move_is_accepted_if_it_is_as_good(fen, solution, move, verdict):
    assert judge(Board(fen), Move.from_uci(move), moves_in(solution)).verdict == verdict


def test_a_slower_win_is_told_apart_from_a_miss():
    verdicts = set()
    for puzzle in [each for each in load_puzzles() if each.theme == "ending"][:40]:
        board, moves = Board(puzzle.fen), moves_in(puzzle.moves)
        for move in [each for each in board.legal_moves if each != moves[0]]:
            after = board.copy()
            after.push(move)
            wins = (probe(after) or after.outcome()).winner == board.turn
            if (wanted := "slower" if wins else "worse") not in verdicts:
                verdicts.add(wanted)
                assert judge(board, move, moves).verdict == wanted
    assert verdicts == {"slower", "worse"}


def test_in_place_of_a_slip_any_sound_move_will_do():
    board, slip = Board("xxxx3xx/9/9/9/9/9/2o6/9/1o1oooo2 o 0 5"), Move.from_uci("e1e3")
    verdicts = [judge(board, Move.from_uci(move), moves_in("e1e2"), slip) for move in ("b1b2", "e1e3")]
    assert [verdicts[0].verdict, verdicts[1].verdict, str(verdicts[1].reply)] == ["good", "worse", "d9d3"]


def test_the_easiest_puzzles_have_several_answers_and_each_is_accepted():
    for puzzle in sorted(load_puzzles(), key=lambda each: each.rating)[:20:4]:
        board, moves = Board(puzzle.fen), moves_in(puzzle.moves)
        ways = equal_moves(board, moves[0])
        assert [judge(board, way, moves).verdict for way in ways] == ["good"] * max(len(ways), 3)
