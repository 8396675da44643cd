import pytest

from parlour.ubongo.laying import hint, validate_laying

SIDE = {"area": ["####", ".##."], "tiles": ["A", "C"], "rating": 0}
RIGHT = [(0, 0), (0, 1)]


def test_a_flipped_tile_is_refused():
    with pytest.raises(ValueError, match="flipped"):
        validate_laying("blue", SIDE, [("blue", "C", [(0, 0), (0, 1), (1, 1), (1, 2)])])


def test_tiles_may_not_overlap():
    with pytest.raises(ValueError, match="lies on another"):
        validate_laying(
            "blue", SIDE, [("blue", "C", [(0, 2), (0, 3), (1, 1), (1, 2)]), ("blue", "A", [(0, 1), (0, 2)])]
        )


def test_a_hint_builds_on_what_can_still_work():
    assert hint("blue", SIDE, {"A": RIGHT}) == {
        "remove": [],
        "tile": "C",
        "cells": [(0, 2), (0, 3), (1, 1), (1, 2)],
    }
    assert hint("blue", SIDE, {"A": [(0, 2), (0, 3)]})["remove"] == ["A"]
