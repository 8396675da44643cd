"""The shipped puzzles, a line of text each."""

import bisect
import datetime
import functools
import hashlib
import heapq
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple, cast

from parlour.trap.study.themes import Theme

SHIPPED = Path(__file__).with_name("puzzles.txt")
_GRADE_BOUNDS = (800, 1050, 1400, 1900)
_DAILY_CHOICES = 120


class Puzzle(NamedTuple):
    fen: str
    moves: tuple[str, ...]
    """The solver's moves, with the replies between them."""
    theme: Theme
    rating: int
    """On the levels' scale: a player of this rating would solve it half the time."""

    @property
    def id(self) -> str:
        """Named for its position, so that progress outlasts a new set."""
        return hashlib.sha256(self.fen.encode()).hexdigest()[:8]

    @property
    def grade(self) -> int:
        """From 1, the easiest, to 5."""
        return 1 + bisect.bisect(_GRADE_BOUNDS, self.rating)

    def __str__(self) -> str:
        return f"{self.fen};{' '.join(self.moves)};{self.theme};{self.rating}"


def read_puzzles(path: Path) -> list[Puzzle]:
    rows = (line.split(";") for line in path.read_text("utf-8").splitlines())
    return [
        Puzzle(fen, tuple(moves.split()), cast(Theme, theme), int(rating))
        for fen, moves, theme, rating in rows
    ]


@functools.cache
def load_puzzles() -> list[Puzzle]:
    return read_puzzles(SHIPPED)


def nearest_puzzles(puzzles: Iterable[Puzzle], rating: int, count: int) -> list[Puzzle]:
    return heapq.nsmallest(count, puzzles, key=lambda puzzle: abs(puzzle.rating - rating))


def daily_puzzle(date: datetime.date, rating: int) -> Puzzle:
    """One of those nearest to a rating, which take turns."""
    nearest = nearest_puzzles(load_puzzles(), rating, _DAILY_CHOICES)
    return sorted(nearest, key=lambda puzzle: puzzle.id)[date.toordinal() % len(nearest)]
