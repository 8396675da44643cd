"""Spare tiles, gaps and placed tiles, beside a plain brute force."""

import random

import pytest

from parlour.ubongo import SETS, count_solutions, shapes, solve
from parlour.ubongo.solver import explain, large
from parlour.ubongo.solver.monitor import Monitor
from parlour.ubongo.solver.obstacles import obstacle
from parlour.ubongo.solver.puzzle import Terms, make_puzzle, validate_shape, validate_tiles
from parlour.ubongo.solver.small import SmallSearch
from tests.support import referees
from tests.ubongo.solver.test_solver import DOMINO, PENTOMINOES, cut_up, pieces, rectangle


def loosened(rng, area, tiles, spare):
    """With some tiles taken away for gaps, and others added as spares."""
    small = [name for name, rows in tiles.items() if "".join(rows).count("#") < 4]
    gaps = sum("".join(tiles.pop(name)).count("#") for name in small[: rng.randrange(2)])
    if spare:
        tiles |= dict(rng.sample(sorted(SETS["classic"].tiles.items()), 2))
        gaps = rng.choice([gaps, rng.randrange(3)])
    return gaps


@pytest.mark.parametrize("seed", range(120))
def test_both_searches_agree_with_brute_force(seed):
    rng, flip, spare = random.Random(seed), seed % 2 == 0, seed % 3 > 0
    area, tiles = cut_up(rng, rng.randint(5, 13), rng.randint(2, 5), (1, 2, 3, 4, 5), gaps=seed % 4)
    gaps = loosened(rng, area, tiles, spare)
    expected = referees.loose_tilings(area, tiles, flip, spare, gaps)
    placed = {}
    if seed % 5 < 2 and expected:
        first = next(solve(area, tiles, flip, spare=spare, gaps=gaps))
        placed = dict(rng.sample(sorted(first.items()), rng.randint(0, len(first))))
        expected = {each for each in expected if each >= {*map(frozenset, placed.values())}}
    terms = Terms(spare, gaps, placed)
    found = list(solve(area, tiles, flip, **terms._asdict()))
    assert pieces(each.values() for each in found) == pieces(expected)
    assert all(each.items() >= placed.items() for each in found)
    assert count_solutions(area, tiles, flip, **terms._asdict()) == len(expected)
    puzzle = make_puzzle(validate_shape(area), validate_tiles(tiles), flip, terms)
    if puzzle.area and not obstacle(puzzle):
        listed = (puzzle.tiling(each).values() for each in large.solutions(puzzle, Monitor()))
        assert (pieces(listed), large.count(puzzle, Monitor(), 1)) == (pieces(expected), len(expected))


@pytest.mark.parametrize("seed", range(60))
def test_distinct_counts_agree_with_brute_force(seed):
    rng, spare = random.Random(seed), seed % 2 == 0
    height, width = rng.choice([(1, 6), (2, 4), (2, 5), (3, 3), (3, 4)])
    area, tiles = cut_up(rng, height * width, width, rng.choice([(2,), (1, 2, 4), (2, 3, 4)]), gaps=0)
    gaps = loosened(rng, area, tiles, spare)
    flips = [
        lambda row, column, down=down, across=across: (abs(down - row), abs(across - column))
        for down in {0, height - 1}
        for across in {0, width - 1}
    ]
    moves = flips + [lambda *cell, move=move: move(*cell)[::-1] for move in flips if height == width]
    orbits = {
        frozenset(frozenset(frozenset(move(*cell) for cell in piece) for piece in each) for move in moves)
        for each in referees.loose_tilings(area, tiles, True, spare, gaps)
    }
    assert count_solutions(area, tiles, True, spare=spare, gaps=gaps, distinct=True) == len(orbits)


@pytest.mark.long
@pytest.mark.parametrize("seed", range(12))
def test_the_searches_agree_on_larger_areas(seed):
    rng, spare = random.Random(seed), seed % 2 == 0
    area, tiles = cut_up(rng, 26, rng.choice([4, 6, 9]), (3, 4, 5, 6, 7), gaps=seed % 3)
    gaps = loosened(rng, area, tiles, spare)
    puzzle = make_puzzle(validate_shape(area), validate_tiles(tiles), False, Terms(spare, gaps))
    assert large.count(puzzle, Monitor(), 2) == SmallSearch(puzzle, Monitor()).count()


def test_published_counts():
    """Dana Scott's 65 covers of the chessboard, and the 16,146 with its square hole anywhere."""
    hole = {"O": [(3, 3), (3, 4), (4, 3), (4, 4)]}
    tiles = {**PENTOMINOES, "O": rectangle(2, 2)}
    assert count_solutions(rectangle(8, 8), tiles, True, placed=hole, distinct=True) == 65
    assert count_solutions(rectangle(8, 8), tiles, True, distinct=True) == 16_146
    assert [
        count_solutions(rectangle(5, width), PENTOMINOES, spare=True, distinct=True) for width in (3, 4, 5)
    ] == [7, 50, 107]


def test_only_symmetries_that_keep_the_placed_tiles_make_solutions_alike():
    tiles = dict.fromkeys("ABCD", DOMINO)
    counts = [
        count_solutions(rectangle(2, 4), tiles, placed=placed, distinct=True)
        for placed in ({}, {"A": [(0, 0), (1, 0)]}, {"A": [(0, 0), (1, 0)], "B": [(0, 3), (1, 3)]})
    ]
    assert counts == [4, 3, 2]


def test_many_gaps_and_a_solution_with_no_tiles():
    assert count_solutions(rectangle(16, 16), {"A": DOMINO}, gaps=254) == 2 * 15 * 16
    assert count_solutions(rectangle(16, 16), {"A": DOMINO}, gaps=254, distinct=True) == 64
    [nothing] = solve(["#"], {"A": DOMINO}, spare=True, gaps=1)
    assert (nothing, nothing.grid(), nothing.svg()[:4]) == ({}, [], "<svg")


@pytest.mark.parametrize(
    "terms", [{"gaps": "1"}, {"gaps": 1.0}, {"gaps": True}, {"placed": [("A", [(0, 0)])]}]
)
def test_terms_of_a_wrong_type_are_named(terms):
    with pytest.raises(TypeError, match=f"{next(iter(terms))} must"):
        solve(rectangle(1, 3), {"A": DOMINO}, **terms)


@pytest.mark.parametrize(
    ("terms", "words"),
    [
        ({"gaps": -1}, "From 0 to 256"),
        ({"gaps": 257}, "From 0 to 256"),
        ({"placed": {"Q": [(0, 0)]}}, "not one of the tiles"),
        ({"placed": {"A": [(0, 0), (0, 2)]}}, "another shape"),
        ({"placed": {"A": []}}, "another shape"),
        ({"placed": {"A": [(0, 2), (0, 3)]}}, "sticks out"),
        ({"placed": {"A": [(0, 0.0), (0, 1)]}}, "a row and a column"),
        ({"placed": {"A": 3}}, "a row and a column"),
        ({"placed": {"S": [(0, 0), (0, 1), (1, 1), (1, 2)]}}, "flipped over"),
        ({"placed": {"A": [(1, 0), (1, 1)], "S": [(0, 1), (0, 2), (1, 0), (1, 1)]}}, "A and S overlap"),
    ],
)
def test_bad_terms_are_refused(terms, words):
    with pytest.raises(ValueError, match=words):
        solve(rectangle(2, 3), {"A": DOMINO, "S": [".##", "##."]}, **terms)


@pytest.mark.parametrize(
    ("terms", "words"),
    [
        (Terms(spare=True), "adds up to the 5 squares"),
        (Terms(gaps=2), "3 are to be covered, and the tiles in hand cover 4"),
        (Terms(gaps=6), "not so many squares"),
    ],
)
def test_no_solution_says_why(terms, words):
    tiles = validate_tiles(dict.fromkeys("AB", DOMINO))
    assert words in str(explain(shapes.from_rows(["#####"]), tiles, False, terms=terms))
