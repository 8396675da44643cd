"""The journey's regions and steps, in order.

Stars come from a player's facts, so steps may be added or moved, but none may go.
"""

from collections.abc import Mapping

from parlour.trap.study.lessons import LessonName

Step = Mapping[str, object]


def _lesson(name: LessonName) -> Step:
    return {"lesson": name}


def _puzzles(theme: str, ids: str) -> Step:
    return {"puzzles": ids.split(), "theme": theme}


def _opponent(level: int, balls: int = 0) -> Step:
    """A short game, in which the computer gives so many balls."""
    return {"level": level, "balls": balls}


def _whole_game(level: int) -> Step:
    return {"level": level, "balls": 0, "twist": "whole"}


def _giving(level: int) -> Step:
    """A short game, in which the player gives a ball."""
    return {"level": level, "balls": 0, "twist": "giving"}


def _rush(*solved: int) -> Step:
    """A star for reaching each of these."""
    return {"rush": solved}


REGIONS: dict[str, tuple[Step, ...]] = {
    "farm": (
        _lesson("basics"),
        _opponent(1),
        _lesson("take"),
        _puzzles("trap", "50b2f651 bff2786a 251f5f55"),
        _opponent(2),
        _lesson("spot"),
        _puzzles("enter", "91c7ce3a a6df4ea8 422e117a"),
        _puzzles("finish", "f31276b6 b8d56dd8 1e44daa5"),
        _whole_game(1),
    ),
    "bay": (
        _opponent(3),
        _lesson("escape"),
        _puzzles("finish", "687ee898 319fef71 6a7bc07c"),
        _lesson("sweep"),
        _puzzles("sweep", "33fecf40 8760c421 aa2cf807"),
        _opponent(4),
        _puzzles("defend", "85495284 ca712c2a bd74697f"),
        _rush(3, 5, 7),
        _puzzles("enter", "1196d16e 1dd7e718 ebe284d5"),
        _giving(3),
    ),
    "meadows": (
        _lesson("fork"),
        _puzzles("double", "7af897ae b543c495 cd978abc"),
        _opponent(5),
        _lesson("bait"),
        _puzzles("bait", "a26e44d6 539f10f0 8bbc0464"),
        _puzzles("trap", "b657fd00 5ed1e476 83dd5d95"),
        _puzzles("defend", "4c20cf08 fea2ce41 fbd39fdc"),
        _opponent(6),
        _whole_game(5),
    ),
    "wood": (
        _puzzles("double", "ac5e7f06 e4c64bc5 599ab662"),
        _lesson("finish"),
        _puzzles("trap", "849803fd 674be388 bbc58dbe"),
        _opponent(7),
        _lesson("chase"),
        _puzzles("chase", "2e7229e2 05913593 138db15d"),
        _rush(9, 11, 13),
        _puzzles("sweep", "84c3aaed 9e93e0a2 95d5cedc"),
        _opponent(8),
        _giving(7),
    ),
    "hill": (
        _lesson("sacrifice"),
        _puzzles("sacrifice", "38d5fc33 e301db79 1af157d9"),
        _puzzles("defend", "a347a1f5 ce9f1a0d 3d97e025"),
        _puzzles("ending", "89ff377e f8426fd0 31f3269d"),
        _puzzles("bait", "62d1fe79 0be4222b 79f61f13"),
        _puzzles("enter", "0769b280 aa814ddb c51419fc"),
        _opponent(9),
        _puzzles("chase", "4ea9c002 2888e0d0 b1c518d0"),
        _puzzles("ending", "644ce1f5 29d4b01d 579bdc24"),
        _whole_game(9),
    ),
    "peak": (
        _puzzles("finish", "6c4c4b06 4f231683 9f5258b2"),
        _puzzles("sacrifice", "6a728fcb 4029f237 8fb0deb2"),
        _puzzles("sweep", "08aeb7f3 6e0442e8 0b401f8e"),
        _puzzles("double", "644992b7 289d7019 556e92b0"),
        _rush(15, 18, 21),
        _puzzles("bait", "dafb4563 1d185234 385cd493"),
        _puzzles("chase", "e4b64637 a6a57ae5 9d26792e"),
        _puzzles("ending", "2f4461c0 b692d700 a7b330da"),
        _puzzles("defend", "3cbaded4 1847e0f7 a981b67f"),
        _opponent(10, balls=3),
    ),
}
STEPS = tuple({"region": region, **step} for region, steps in REGIONS.items() for step in steps)
