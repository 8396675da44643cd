"""A game record, and its form as PGN."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from parlour.trap.board import Board, board_after
from parlour.trap.fen import STARTING_FEN
from parlour.trap.moves import Move
from parlour.trap.rules import Rules

RESULTS = ("1-0", "0-1", "1/2-1/2", "*")
_ROSTER = {"Event": "?", "Site": "?", "Date": "????.??.??", "Round": "?", "White": "?", "Black": "?"}
MAX_NESTING = 40
_WIDTH = 79


@dataclass
class Step:
    move: Move
    comment: str = ""
    nags: list[int] = field(default_factory=list)
    """PGN's numbered remarks: 2 is a mistake, 4 a blunder."""
    variations: list[list["Step"]] = field(default_factory=list)
    """Lines that could have been played in place of this move."""
    starting_comment: str = ""


@dataclass
class Record:
    """`str(record)` is its PGN. White is light, and Black is dark."""

    headers: dict[str, str] = field(default_factory=dict)
    steps: list[Step] = field(default_factory=list)
    comment: str = ""
    """What stands before the first move."""

    @classmethod
    def from_board(cls, board: Board) -> "Record":
        start = board.root().fen()
        headers = {"FEN": start} if start != STARTING_FEN else {}
        return cls(headers | board.rules.tags(), [Step(move) for move in board.move_stack])

    def board(self) -> Board:
        """The starting position."""
        return board_after(self.headers.get("FEN", STARTING_FEN), (), Rules.from_tags(self.headers))

    def end(self) -> Board:
        """The board after the main line."""
        board = self.board()
        for step in self.steps:
            board.push(step.move)
        return board

    def result(self) -> str:
        """The board's own result or, if the board has none, the one that the record states."""
        own, stated = self.end().result(), self.headers.get("Result")
        return stated if own == "*" and stated in RESULTS else own

    def __str__(self) -> str:
        result, start = self.result(), self.board().position
        set_up = {"SetUp": "1"} if "FEN" in self.headers else {}
        headers = _ROSTER | {"Result": result} | set_up | self.headers | {"Result": result} | set_up
        tags = "".join(f'[{name} "{_escaped(value)}"]\n' for name, value in headers.items())
        words = [*_comment(self.comment), *_words(self.steps, 2 * start.move_number + start.turn), result]
        return tags + "\n" + "".join(_wrapped(words)) + "\n"


def _wrapped(words: Sequence[str]) -> Iterator[str]:
    width = len(words[0])
    yield words[0]
    for word in words[1:]:
        fits = width + len(word) < _WIDTH or word[0] in "[%"  # these mean more at the start of a line
        width = len(word) + (width + 1) * fits
        yield (" " if fits else "\n") + word


def _escaped(value: str) -> str:
    return re.sub(r"[\r\n]+", " ", value.replace("\\", "\\\\").replace('"', '\\"'))


def _comment(text: str) -> list[str]:
    # PGN has no way to put a closing brace inside a comment.
    return ["{", *text.replace("}", ")").split(), "}"] if text.strip() else []


def _words(steps: Sequence[Step], first_ply: int) -> Iterator[str]:
    needs_number = True
    for ply, step in enumerate(steps, first_ply):
        yield from _comment(step.starting_comment)
        number = f"{ply // 2}. " if ply % 2 == 0 else f"{ply // 2}... " if needs_number else ""
        yield f"{number}{step.move}"
        yield from (f"${nag}" for nag in step.nags)
        yield from _comment(step.comment)
        for variation in step.variations:
            yield from ("(", *_words(variation, ply), ")")
        needs_number = bool(step.comment or step.variations)
