"""The solver vouches for each step of the journey, and for each hint."""

import pytest

from parlour.core.service import ServiceContext
from parlour.ubongo import SETS, count_solutions, services
from parlour.ubongo.cards.deck import deck
from parlour.ubongo.journey import LESSON_CARDS, STEPS
from parlour.ubongo.table.automatic import PACES


def covers(colour, side, flip=False):
    return count_solutions(
        side["area"], {letter: SETS[colour].tiles[letter] for letter in side["tiles"]}, flip
    )


def test_only_the_mirrored_card_of_the_lesson_has_no_cover():
    assert [covers(card["colour"], card) > 0 for card in LESSON_CARDS] == [True, True, False, True]
    assert covers("blue", LESSON_CARDS[2], flip=True) == 1


def test_the_cards_can_be_covered_and_the_steps_get_harder():
    ratings = []
    for step in (step for step in STEPS if "difficulty" in step):
        cards = deck(1, step["difficulty"])
        assert all(covers(card["colour"], card[step["side"]]) for card in cards)
        ratings.append(
            (step["side"] == "advanced", sum(card[step["side"]]["rating"] for card in cards), not step["own"])
        )
    assert ratings == sorted(ratings)
    assert [step["level"] for step in STEPS if "level" in step] == [*PACES]


def test_a_hint_takes_off_a_tile_that_is_in_the_way_and_refuses_a_hopeless_card():
    laid = [{"colour": "blue", "tile": "A", "cells": [[0, 0], [0, 1]]}]
    hint = services.hint(services.HintRequest(**LESSON_CARDS[0], laid=laid), ServiceContext())
    assert (hint.remove, hint.tile) == (["A"], "D")
    with pytest.raises(ValueError, match="no hint"):
        services.hint(services.HintRequest(**LESSON_CARDS[2]), ServiceContext())
    with pytest.raises(ValueError, match="no squares"):
        services.hint(services.HintRequest(colour="red", area=["."], tiles=["G"]), ServiceContext())
