"""The shipped puzzles, a line of text each."""

import datetime
import functools
import hashlib
from pathlib import Path
from typing import NamedTuple

SHIPPED = Path(__file__).with_name("puzzles.txt")
THEMES = ("trap", "enter", "double", "defend", "finish")


class Puzzle(NamedTuple):
    fen: str
    moves: tuple[str, ...]
    """The solver's moves, with the replies between them."""
    theme: str
    grade: int
    """From 1, the easiest, to 5."""

    @property
    def id(self) -> str:
        """Named for its position, so that progress outlasts a new set."""
        return hashlib.sha256(self.fen.encode()).hexdigest()[:8]

    def __str__(self) -> str:
        return f"{self.fen};{' '.join(self.moves)};{self.theme};{self.grade}"


@functools.cache
def load_puzzles(path: Path = SHIPPED) -> list[Puzzle]:
    rows = (line.split(";") for line in path.read_text().splitlines())
    return [Puzzle(fen, tuple(moves.split()), theme, int(grade)) for fen, moves, theme, grade in rows]


def daily_puzzle(date: datetime.date) -> Puzzle:
    middling = sorted(
        (puzzle for puzzle in load_puzzles() if 2 <= puzzle.grade <= 4), key=lambda puzzle: puzzle.id
    )
    return middling[date.toordinal() % len(middling)]
