"""Reading records one at a time, checking every move."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import BinaryIO

from parlour.text import N_, InputError, decoded_lines, excerpt, lines_of
from parlour.trap import rules
from parlour.trap.moves import PASS, Move
from parlour.trap.pgn.record import MOST_NESTED, Record, Step
from parlour.trap.pgn.tokens import Token, tokens
from parlour.trap.rules import Position

_NAGS = {"!": 1, "?": 2, "!!": 3, "??": 4, "!?": 5, "?!": 6}
_KNOWN_TAGS = {name.lower(): name for name in ("FEN", "Result", "Variant", "White", "Black", "Event")}


@dataclass
class _Line:
    steps: list[Step]
    position: Position
    previous: Position | None = None
    waiting_comment: str = ""


def _move_of(text: str) -> Move:
    squares = re.findall(r"[a-z]\d+", text.lower())
    return Move.from_uci("".join(squares)) if squares else PASS


def _result_of(text: str) -> str:
    return "1/2-1/2" if "2" in text or "½" in text else {"1": "1-0", "0": "0-1"}.get(text[:1], "*")


def _joined(*comments: str) -> str:
    return " ".join(filter(None, comments))


class _Game:
    def __init__(self, number: int) -> None:
        self.number = number
        self.record = Record()
        self.title = ""
        self._lines: list[_Line] = []

    @property
    def has_begun(self) -> bool:
        return bool(self.record.headers or self.record.steps)

    def is_ended_by(self, token: Token, follows_blank: bool) -> bool:
        """Whether the next game begins here, though this one gave no result."""
        if token.kind == "tag":
            return (
                bool(self.record.steps)
                or _KNOWN_TAGS.get(token.name.lower(), token.name) in self.record.headers
            )
        if len(self._lines) != 1 or not self.record.steps:
            return False
        if token.kind == "number":
            return re.fullmatch(r"1\s?[.):]?", token.text) is not None and (
                self._lines[0].position.move_number > 1 or follows_blank
            )
        return token.kind == "title" and follows_blank

    def _line(self) -> _Line:
        if not self._lines:
            self._lines.append(_Line(self.record.steps, self.record.board().position))
        return self._lines[-1]

    def _play(self, text: str) -> None:
        line = self._line()
        try:
            move = _move_of(text)
            # People do not write down a pass that they never had to make.
            if move != PASS and line.position.winner() is None and rules.is_stuck(line.position):
                self._play("0000")
            rules.check_move(line.position, move)
        except InputError as fault:
            number = f"{line.position.move_number}{'...' if line.position.turn else '.'}"
            message = N_("move {number} {move}: {reason}")
            raise InputError(message, number=number, move=excerpt(text), reason=fault) from None
        line.steps.append(Step(move, starting_comment=line.waiting_comment))
        line.previous, line.position, line.waiting_comment = (
            line.position,
            rules.play(line.position, move),
            "",
        )

    def _remark(self, text: str) -> None:
        if self._lines and (steps := self._lines[-1].steps):
            steps[-1].comment = _joined(steps[-1].comment, text)
        elif len(self._lines) > 1:
            self._lines[-1].waiting_comment = _joined(self._lines[-1].waiting_comment, text)
        else:
            self.record.comment = _joined(self.record.comment, text)

    def take(self, token: Token) -> None:
        match token.kind:
            case "tag":
                name = _KNOWN_TAGS.get(token.name.lower(), token.name)
                self.record.headers[name] = _result_of(token.text.strip()) if name == "Result" else token.text
                self._lines.clear()
                self._line()
            case "title" if not self.record.steps:
                self.title = self.title or token.text
            case "move":
                self._play(token.text)
            case "comment":
                self._remark(token.text)
            case "nag" if self._line().steps:
                self._line().steps[-1].nags.append(_NAGS.get(token.text) or int(token.text[1:]))
            case "open" if (line := self._line()).previous and len(self._lines) <= MOST_NESTED:
                self._lines.append(_Line([], line.previous))
            case "close" if len(self._lines) > 1:
                if variation := self._lines.pop().steps:
                    self._lines[-1].steps[-1].variations.append(variation)
            case "result":
                if len(self._lines) < 2 and token.text != "*":
                    self.record.headers["Result"] = _result_of(token.text)
            case "number":
                pass
            case "unclosed":
                raise InputError(N_("A comment is never closed."))
            case _:
                raise InputError(
                    N_("“{text}” is not a move: write two squares, such as a1a5."), text=excerpt(token.text)
                )

    def ends_with(self, token: Token) -> bool:
        return token.kind == "result" and len(self._lines) < 2

    def finished(self) -> Record:
        if len(self._lines) > 1:
            raise InputError(N_("A variation is never closed."))
        if self.title:
            self.record.headers.setdefault("Event", self.title)
        return self.record


def _read(lines: Iterable[str]) -> Iterator[Record]:
    game, follows_blank, line, ended_on = _Game(1), False, 0, 0
    try:
        for token in tokens(lines):
            line = token.line
            if token.kind == "word" and line == ended_on:  # such as “1-0 dark resigns”
                continue
            if token.kind != "blank":
                if game.is_ended_by(token, follows_blank):
                    yield game.finished()
                    game = _Game(game.number + 1)
                game.take(token)
                if game.ends_with(token):
                    yield game.finished()
                    game, ended_on = _Game(game.number + 1), line
            follows_blank = token.kind == "blank"
        if game.has_begun:
            yield game.finished()
    except InputError as fault:
        raise InputError(
            N_("Game {game}, line {line}: {reason}"), game=game.number, line=line, reason=fault
        ) from None
    if game.number == 1 and not game.has_begun:
        raise InputError(N_("There is no game here. A game is moves such as a1a5, with or without numbers."))


def read_games(source: str | BinaryIO) -> Iterator[Record]:
    """The games in a text, or in a file opened with `"rb"`. Raises `ValueError` at the first fault."""
    return _read(lines_of(source) if isinstance(source, str) else decoded_lines(source))
