"""The journey's steps, in order, and the cards of its lesson."""

from collections.abc import Mapping

from parlour.ubongo.cards.card import Difficulty
from parlour.ubongo.table.actions import SideName

Step = Mapping[str, object]


def _cards(side: SideName, difficulty: Difficulty, *, own: bool = False) -> Step:
    """Three cards alone, with no hurry. With `own`, only tiles of the card's colour lie out."""
    return {"side": side, "difficulty": difficulty, "own": own}


def _opponent(level: int, side: SideName) -> Step:
    return {"level": level, "side": side}


STEPS = (
    {"lesson": "basics"},
    _cards("simple", "easy", own=True),
    _opponent(1, "simple"),
    _cards("simple", "easy"),
    _cards("simple", "hard"),
    _opponent(2, "simple"),
    _cards("advanced", "easy", own=True),
    _cards("advanced", "easy"),
    _opponent(3, "advanced"),
    _cards("advanced", "mixed"),
    _opponent(4, "advanced"),
    _cards("advanced", "hard"),
    _opponent(5, "advanced"),
)

LESSON_CARDS = (
    {"colour": "blue", "tiles": ["A", "D"], "area": ["###", "#.#"]},
    {"colour": "yellow", "tiles": ["C", "E"], "area": ["###", "###"]},
    {"colour": "blue", "tiles": ["C"], "area": [".#", "##", "#."]},  # the tile's mirror image
    {"colour": "red", "tiles": ["A", "B"], "area": [".##", "###", "#.."]},
)
