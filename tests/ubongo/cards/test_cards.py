import functools
import hashlib
import json
from statistics import fmean

import pytest

from parlour.ubongo import SETS, deck, shapes
from parlour.ubongo.cards.card import tile_shape
from parlour.ubongo.cards.deck import daily_cards
from parlour.ubongo.cards.first_series import CATALOGUE, catalogue
from parlour.ubongo.cards.rating import rate
from parlour.ubongo.cards.tasks import enumerate_tasks
from parlour.ubongo.sets import COLOURS
from tests.support import referees

SIDES = {"simple": 2, "advanced": 3}


@functools.cache
def checked_area(colour, area, letters):
    """The area, the same however it is turned."""
    cells = referees.cells_of(area)
    assert referees.tilings(area, {letter: SETS[colour].tiles[letter] for letter in letters})
    assert max(len(area), len(area[0])) <= 5
    assert len(shapes.parts(cells)) == 1
    assert not shapes.has_hole(cells)
    return frozenset(referees.turns_of(cells))


@pytest.mark.long
def test_a_thousand_decks_are_solvable_varied_and_fair():
    for seed in range(1000):
        cards, areas = deck(seed, ("easy", "mixed", "hard")[seed % 3]), set()
        for name, size in SIDES.items():
            means = []
            for colour in COLOURS:
                pile = [card[name] for card in cards if card["colour"] == colour]
                assert [len(set(side["tiles"])) for side in pile] == [size] * 8
                assert {letter for side in pile for letter in side["tiles"]} == set("ABCDEFG")
                areas |= {checked_area(colour, tuple(side["area"]), tuple(side["tiles"])) for side in pile}
                means.append(fmean(side["rating"] for side in pile))
            assert max(means) <= 1.1 * min(means)
        assert len(areas) == 64


def test_every_practice_task_is_solvable():
    tasks = [task for (_, size), same in catalogue().items() if size > 3 for task in same]
    assert len({(task.tiles, checked_area(task.colour, task.area, task.tiles)) for task in tasks}) > 400


@pytest.mark.parametrize("side", SIDES)
def test_harder_decks_rate_higher(side):
    easy, mixed, hard = (
        fmean(card[side]["rating"] for card in deck(1, grade)) for grade in ("easy", "mixed", "hard")
    )
    assert easy < mixed < hard


def test_a_seed_gives_the_same_cards_everywhere():
    dealt = json.dumps([deck(2026), daily_cards("2026-12-25")])
    assert hashlib.sha256(dealt.encode()).hexdigest()[:16] == "623774fa679c7dfd"
    assert deck() != deck()


def test_the_first_series_keeps_its_catalogue():
    """Any change to it would deal other cards for a deck's number. New tasks go in a new series."""
    assert hashlib.sha256(CATALOGUE.read_text().encode()).hexdigest()[:16] == "e749a1532426306f"


@pytest.mark.long
@pytest.mark.parametrize(("colour", "size"), [*((colour, 2) for colour in COLOURS), ("red", 3)])
def test_the_shipped_tasks_are_the_enumerated_ones(colour, size):
    assert sorted(enumerate_tasks(colour, size)) == sorted(catalogue()[colour, size])


def test_false_starts_raise_the_rating():
    tiles = [tile_shape("blue", letter) for letter in "AC"]
    obvious, tempting = (
        rate(shapes.from_rows(rows), tiles) for rows in (["##.", "###", "..#"], ["####", ".##."])
    )
    assert obvious < tempting
