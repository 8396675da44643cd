"""The journey's steps, in order. Stars come from a player's facts, so steps may be added or moved."""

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


STEPS = (
    _lesson("basics"),
    _opponent(1),
    _lesson("take"),
    _puzzles("trap", "50b2f651 bff2786a 251f5f55"),
    _opponent(2),
    _lesson("spot"),
    _puzzles("enter", "91c7ce3a a6df4ea8 422e117a"),
    _opponent(3),
    _lesson("escape"),
    _puzzles("finish", "687ee898 319fef71 6a7bc07c"),
    _opponent(4),
    _puzzles("defend", "85495284 ca712c2a bd74697f"),
    _lesson("fork"),
    _opponent(5),
    _puzzles("double", "ac5e7f06 e4c64bc5 599ab662"),
    _opponent(6),
    _lesson("finish"),
    _puzzles("trap", "849803fd 674be388 bbc58dbe"),
    _opponent(7),
    _puzzles("defend", "a347a1f5 ce9f1a0d 3d97e025"),
    _opponent(8),
    _puzzles("ending", "89ff377e f8426fd0 31f3269d"),
    _opponent(9),
    _opponent(10, balls=3),
)
