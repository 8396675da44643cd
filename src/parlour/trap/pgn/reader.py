"""Reading records one at a time: where each game begins and ends, whether it is good or bad."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import BinaryIO

from parlour.core.text import N_, InputError, decoded_lines, lines_of
from parlour.trap.fen import parse_fen
from parlour.trap.pgn.game import RecordBuilder, number_in, tag_name
from parlour.trap.pgn.record import Record
from parlour.trap.pgn.tokens import Token, tokens


class _GameReader:
    """The tokens of one game. After an error they are only followed, to find where the next game begins."""

    def __init__(self, number: int) -> None:
        self._number, self._game = number, RecordBuilder()
        self._error: InputError | None = None
        self._tags: set[str] = set()
        self._line = self._depth = self._plies = self._last_number = 0
        self.result_line: int | None = None

    @property
    def has_begun(self) -> bool:
        return bool(self._tags or self._plies or self._error or self.result_line)

    def shows(self, token: Token) -> bool:
        """Whether a FEN after the moves only shows where they led."""
        with suppress(InputError):
            is_fen = token.kind == "tag" and tag_name(token) == "FEN" and self._plies > 0
            return is_fen and parse_fen(token.text) == self._game.position
        return False

    def is_ended_by(self, token: Token, follows_blank: bool, follows_title: bool) -> bool:
        if self.result_line is not None:
            return True
        if token.kind == "tag":
            is_late_result = tag_name(token) == "Result" and not follows_blank
            return tag_name(token) in self._tags or (self._plies > 0 and not is_late_result)
        if not self._plies or (self._depth and not follows_blank):
            return False
        if token.kind == "number":
            is_first = number_in(token) == 1 and not token.text.endswith(("..", "…"))
            return is_first and (self._plies > 1 or self._last_number > 1 or follows_blank)
        return token.kind == "move" and follows_blank and follows_title

    def take(self, token: Token) -> None:
        self._line = token.line
        self._plies += token.kind == "move" and not self._depth
        self._depth = max(self._depth + (token.kind == "open") - (token.kind == "close"), 0)
        if token.kind == "tag":
            self._tags.add(tag_name(token))
        if token.kind == "number" and not self._depth:
            self._last_number = number_in(token)
        if token.kind == "result" and not self._depth:
            self.result_line = token.line
        if self._error is None:
            try:
                self._game.take(token)
            except InputError as error:
                self._error = self._with_location(error)

    def _with_location(self, error: InputError) -> InputError:
        message = N_("Game {game}, line {line}: {reason}")
        return InputError(message, game=self._number, line=self._line, reason=error)

    def finished(self) -> Record | InputError:
        try:
            return self._error or self._game.finished()
        except InputError as error:
            return self._with_location(error)

    def next(self) -> "_GameReader":
        return _GameReader(self._number + 1)


def _read(lines: Iterable[str]) -> Iterator[Record | InputError]:
    game, follows_blank = _GameReader(1), False
    waiting: list[Token] = []
    """Words that belong to the next game if one follows, and else to this one."""
    for token in tokens(lines):
        if token.kind == "blank":
            follows_blank = True
            continue
        if game.shows(token) or (token.line == game.result_line and token.kind in ("word", "nag")):
            token = token._replace(kind="comment")  # such as “1-0 dark resigns”
        if token.kind == "title" or (token.kind == "comment" and (waiting or follows_blank)):
            waiting.append(token)
            continue
        follows_title = any(each.kind == "title" for each in waiting)
        if token.kind != "comment" and game.is_ended_by(token, follows_blank, follows_title):
            yield game.finished()
            game = game.next()
        for each in (*waiting, token):
            game.take(each)
        waiting, follows_blank = [], False
    for each in waiting:
        game.take(each)
    if game.has_begun:
        yield game.finished()
    else:
        yield InputError(N_("There is no game here. A game is moves such as a1a5, with or without numbers."))


def games_and_errors(source: str | BinaryIO) -> Iterator[Record | InputError]:
    """For each game, its record or what is wrong with it. There is always at least one."""
    return _read(lines_of(source) if isinstance(source, str) else decoded_lines(source))


def read_games(source: str | BinaryIO) -> Iterator[Record]:
    """The games in a text, or in a file opened with `"rb"`. Raises `ValueError` at the first error."""
    for found in games_and_errors(source):
        if isinstance(found, InputError):
            raise found
        yield found
