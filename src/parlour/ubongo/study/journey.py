"""The journey's regions and steps, in order.

Stars come from a player's facts, so steps may be added or moved, but none may go.
"""

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias

from parlour.ubongo.cards.card import Difficulty, SideName

Step = Mapping[str, object]
Kind: TypeAlias = Literal["cover", "fit", "mend", "ways", "sand"]
"""A plain card, which tiles fit, mend a wrong start, find every way, and beat the sand timer."""


class Exercise(NamedTuple):
    kind: Kind
    tiles: int
    difficulty: Difficulty

    @property
    def name(self) -> str:
        return "-".join(map(str, self))


def _lesson(name: str) -> Step:
    return {"lesson": name}


def _cards(side: SideName, difficulty: Difficulty, *, own: bool = False) -> Step:
    """Three cards alone, with no hurry. With `own`, only tiles of the card's colour lie out."""
    return {"side": side, "difficulty": difficulty, "own": own}


def _opponent(level: int, side: SideName) -> Step:
    """Any win against that level counts."""
    return {"level": level, "side": side}


def _rematch(level: int, side: SideName) -> Step:
    """Only wins with at least so many tiles count."""
    return {"level": level, "side": side, "isRematch": True}


REGIONS: dict[str, tuple[Step | Exercise, ...]] = {
    "garden": (
        _lesson("basics"),
        _cards("simple", "easy", own=True),
        _opponent(1, "simple"),
        _lesson("mirror"),
        _cards("simple", "easy"),
        _lesson("lone"),
        Exercise("mend", 2, "easy"),
        _cards("simple", "mixed"),
        Exercise("sand", 2, "easy"),
        _cards("simple", "hard"),
    ),
    "river": (
        _opponent(2, "simple"),
        _lesson("counting"),
        Exercise("fit", 2, "easy"),
        Exercise("mend", 2, "hard"),
        Exercise("ways", 2, "mixed"),
        Exercise("sand", 2, "hard"),
        _lesson("corners"),
        _cards("advanced", "easy", own=True),
        Exercise("fit", 2, "hard"),
        _rematch(2, "advanced"),
    ),
    "jungle": (
        _lesson("awkward"),
        _cards("advanced", "easy"),
        Exercise("mend", 3, "easy"),
        _opponent(3, "advanced"),
        Exercise("ways", 3, "easy"),
        Exercise("sand", 3, "easy"),
        Exercise("fit", 3, "easy"),
        _cards("advanced", "mixed"),
        Exercise("mend", 3, "hard"),
        _cards("advanced", "hard", own=True),
    ),
    "plains": (
        _opponent(4, "advanced"),
        _cards("advanced", "hard"),
        Exercise("ways", 3, "hard"),
        Exercise("sand", 3, "hard"),
        Exercise("fit", 3, "hard"),
        _cards("four", "easy", own=True),
        Exercise("mend", 4, "easy"),
        _cards("four", "easy"),
        Exercise("sand", 4, "easy"),
        _rematch(4, "four"),
    ),
    "dunes": (
        _cards("four", "hard"),
        Exercise("ways", 4, "mixed"),
        _opponent(5, "advanced"),
        Exercise("fit", 4, "easy"),
        _cards("five", "easy", own=True),
        Exercise("mend", 5, "easy"),
        _cards("five", "easy"),
        Exercise("sand", 5, "easy"),
        _cards("five", "hard"),
        _rematch(5, "five"),
    ),
}
LESSON_LENGTHS = {"basics": 4, "mirror": 3, "lone": 3, "counting": 3, "corners": 3, "awkward": 3}
"""For pages, which must not wait for the solver to make the lessons."""
EXERCISES = {step.name: step for steps in REGIONS.values() for step in steps if isinstance(step, Exercise)}
STEPS = tuple(
    {"region": region, **({"lesson": step.name, **step._asdict()} if isinstance(step, Exercise) else step)}
    for region, steps in REGIONS.items()
    for step in steps
)
