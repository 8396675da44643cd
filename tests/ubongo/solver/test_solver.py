import itertools
import random

import pytest

from parlour.ubongo import SETS, count_solutions, fits, shapes, solve, why_unsolvable
from parlour.ubongo.solver import large, meeting
from parlour.ubongo.solver.monitor import Monitor
from parlour.ubongo.solver.puzzle import make_puzzle, validate_shape, validate_tiles
from parlour.ubongo.solver.small import SmallSearch
from tests.support import referees

PENTOMINOES = SETS["pentomino"].tiles
DOMINO = ["##"]


def rectangle(height, width):
    return ["#" * width] * height


def cut_up(rng, squares, width, sizes, gaps=3):
    """A ragged area of so many squares, and tiles that are known to cover it."""
    empty, tiles = set(rng.sample([divmod(at, width) for at in range(squares + gaps)], squares)), {}
    area = shapes.to_rows(frozenset(empty))
    while empty:
        piece, size = [min(empty)], rng.choice(sizes)
        empty.remove(piece[0])
        while len(piece) < size and (
            beside := sorted({(r + y, c + x) for r, c in piece for y, x in shapes.STEPS} & empty)
        ):
            piece.append(rng.choice(beside))
            empty.remove(piece[-1])
        tiles[f"T{len(tiles)}"] = shapes.to_rows(shapes.image(frozenset(piece), rng.randrange(4)))
    return area, tiles


def pieces(solutions):
    return sorted(sorted(map(sorted, solution)) for solution in solutions)


@pytest.mark.parametrize("seed", range(60))
def test_both_searches_agree_with_the_referee_on_small_areas(seed):
    rng, flip = random.Random(seed), seed % 2 == 0
    area, tiles = cut_up(rng, rng.randint(6, 20), rng.randint(2, 7), (2, 3, 4, 5))
    expected = pieces(referees.tilings(area, tiles, flip))
    puzzle = make_puzzle(validate_shape(area), validate_tiles(tiles), flip)
    assert pieces(found.values() for found in solve(area, tiles, flip)) == expected
    assert pieces(puzzle.tiling(found).values() for found in large.solutions(puzzle, Monitor())) == expected
    assert count_solutions(area, tiles, flip) == large.count(puzzle, Monitor(), 1) == len(expected)


@pytest.mark.parametrize("seed", range(80))
def test_distinct_counts_agree_with_the_referee(seed):
    rng, flip = random.Random(seed), seed % 2 == 0
    height, width = rng.choice([(1, 6), (2, 4), (2, 7), (3, 3), (3, 4), (3, 5), (4, 4)])
    sizes = rng.choice([(2,), (3,), (4,), (1, 2, 4), (2, 3, 4, 5)])
    area, tiles = cut_up(rng, height * width - (seed % 5 == 0), width, sizes, gaps=seed % 5 == 0)
    assert count_solutions(area, tiles, flip, distinct=True) == len(
        referees.distinct_tilings(area, tiles, flip)
    )


def test_a_mirror_counts_only_if_the_tiles_allow_it():
    one, other = ["###", "#.."], ["###", "..#"]
    counts = [
        (count_solutions(rectangle(4, 4), tiles), count_solutions(rectangle(4, 4), tiles, distinct=True))
        for tiles in (dict.fromkeys("ABCD", one), {"A": one, "B": one, "C": other, "D": other})
    ]
    assert counts == [(3, 2), (4, 1)]
    assert count_solutions(rectangle(6, 10), PENTOMINOES, True, distinct=True) == 2339


@pytest.mark.long
@pytest.mark.parametrize("seed", range(12))
def test_looking_up_the_last_tiles_is_exact_however_soon_its_memory_fills(monkeypatch, seed):
    rng = random.Random(seed)
    area, tiles = cut_up(rng, rng.randint(30, 40), rng.randint(3, 8), (1, 3, 4, 4, 5, 6), gaps=seed % 3)
    puzzle = make_puzzle(validate_shape(area), validate_tiles(tiles), seed % 2 == 0)
    expected = SmallSearch(puzzle, Monitor()).count()
    monkeypatch.setattr(large, "_ALONE_SECONDS", 0)
    monkeypatch.setattr(meeting, "_FIRST_WORDS_A_SHAPE", 0)
    for words, hands, edges in itertools.product((1 << 7, 1 << 13, 1 << 20), (30, 1 << 20), (200, 1 << 20)):
        for module in (large, meeting):
            monkeypatch.setattr(module, "_MAX_TAIL_WORDS", words)
        monkeypatch.setattr(meeting, "_MAX_HANDS", hands)
        monkeypatch.setattr(meeting, "_MAX_EDGES", edges)
        assert large.count(puzzle, Monitor(), 1 + seed % 3) == expected > 0


@pytest.mark.long
@pytest.mark.parametrize(("squares", "width"), list(itertools.product((63, 64, 65, 66), (4, 8, 32))))
def test_the_solver_agrees_with_the_referee_round_64_squares(squares, width):
    area, tiles = cut_up(random.Random(squares * width), squares, min(width, 8), (11, 13, 15))
    if width > 8:
        area = [row.ljust(width - 1, ".") + ("#" if index < 2 else ".") for index, row in enumerate(area)]
        tiles["far"] = DOMINO
    expected = pieces(referees.tilings(area, tiles))
    assert pieces(found.values() for found in solve(area, tiles)) == expected
    assert count_solutions(area, tiles) == len(expected) > 0


@pytest.mark.parametrize(
    ("height", "width", "count"), [(3, 20, 8), (4, 15, 1472), (5, 12, 4040), (10, 6, 9356)]
)
def test_the_pentomino_rectangles(height, width, count):
    assert count_solutions(rectangle(height, width), PENTOMINOES, True, threads=1 + height % 2) == count


def test_equal_tiles_are_interchangeable_but_a_turned_area_is_another_solution():
    assert count_solutions(rectangle(2, 2), {"A": DOMINO, "B": ["#", "#"]}) == 2
    assert count_solutions(rectangle(8, 8), dict.fromkeys(map(str, range(32)), DOMINO)) == 12_988_816


def test_the_largest_question():
    assert count_solutions(rectangle(32, 32), dict.fromkeys(map(str, range(64)), rectangle(4, 4))) == 1


def test_solutions_stay_where_the_area_was_drawn():
    assert list(solve(["....", "..##"], {"A": DOMINO})) == [{"A": [(1, 2), (1, 3)]}]


def test_fits_lists_each_choice_with_its_count():
    area, tiles = rectangle(3, 4), SETS["yellow"].tiles
    counts = {
        names: len(referees.tilings(area, {n: tiles[n] for n in names}))
        for names in itertools.combinations(tiles, 3)
    }
    assert fits(area, tiles, 3) == {names: count for names, count in counts.items() if count} != {}


@pytest.mark.parametrize(
    ("area", "tiles", "words"),
    [
        (rectangle(32, 32), PENTOMINOES, "the area has 1024, and the tiles cover 60"),
        (["###.#"], {"A": DOMINO, "B": DOMINO}, "row 1, column 5"),
        (["###.###"], dict.fromkeys("ABC", DOMINO), "3 squares of the part at row 1, column 1"),
        ([".#", "##", "#."], {"C": ["#.", "##", ".#"]}, "only with a tile flipped"),
        (
            ["." + "#" * 9, *rectangle(8, 10), "#" * 9 + "."],
            dict.fromkeys(map(str, range(49)), DOMINO),
            "Chequered",
        ),
        (rectangle(2, 3), {"A": ["###"], "B": ["##", "#."]}, "no way of laying"),
    ],
)
def test_no_solution_says_why(area, tiles, words):
    assert words in why_unsolvable(area, tiles)


@pytest.mark.parametrize(
    ("area", "tiles", "words"),
    [
        (rectangle(1, 33), {"A": DOMINO}, "32 by 32"),
        (["##"], dict.fromkeys(map(str, range(65)), DOMINO), "64 tiles"),
        ("##", {"A": DOMINO}, "list of rows"),
        (["#?"], {"A": DOMINO}, "Row 1"),
        (["##"], {"A": ["#.#"]}, "Tile A: .* not in one piece"),
        ([".."], {"A": DOMINO}, "no squares"),
    ],
)
def test_bad_questions_are_refused(area, tiles, words):
    with pytest.raises(ValueError, match=words):
        solve(area, tiles)


def test_a_huge_search_is_lazy_and_obeys_its_time_limit():
    tiles = {f"{name}{copy}": rows for name, rows in PENTOMINOES.items() for copy in range(3)}
    assert len(next(solve(rectangle(12, 15), tiles, True))) == 36
    with pytest.raises(TimeoutError):
        count_solutions(rectangle(12, 15), tiles, True, threads=2, timeout=0.2)


def test_a_tiling_draws_itself_with_names_as_text():
    assert "&lt;b&gt;" in next(solve(["##"], {"<b>": DOMINO}))._repr_svg_()


def test_a_sets_own_flip_holds_unless_another_is_given():
    area, classic, blue = [".#", "##", "#."], SETS["classic"], SETS["blue"]
    some = {"G": classic.tiles["G"]}
    for tiles in (some, classic._replace(tiles=some)):
        assert (len(list(solve(area, tiles))), count_solutions(area, tiles)) == (1, 1)
        assert (why_unsolvable(area, tiles), count_solutions(area, tiles, flip=False)) == (None, 0)
    assert fits(area, classic, 1) == fits(area, classic.tiles, 1) == {("G",): 1}
    assert [fits(area, blue, 1), fits(area, blue.tiles, 1), fits(area, blue, 1, True)] == [
        {},
        {},
        {("C",): 1},
    ]
    assert count_solutions(area, {"G": ["#.", "##", ".#"]}) == 0
