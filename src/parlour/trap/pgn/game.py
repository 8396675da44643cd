"""The PGN parser: one game's tokens, made into a record. Every move is checked, and all words are kept."""

import re
from collections import defaultdict
from dataclasses import dataclass

from parlour.core.text import N_, InputError, excerpt
from parlour.trap.moves import PASS, Move
from parlour.trap.pgn.record import MAX_NESTING, Record, Step
from parlour.trap.pgn.tokens import RESULT, TAG_NAMES, Token
from parlour.trap.position import Position
from parlour.trap.rules import PRINTED_RULES, RULE_TAGS

_NAGS = {"!": 1, "?": 2, "!!": 3, "??": 4, "!?": 5, "?!": 6}
_KNOWN_TAGS = TAG_NAMES | {"setup": "SetUp"} | RULE_TAGS
_WINS = r"(wins|won|wint|gagnen?t?|gewinnt)[ !.]*"
_LIGHT, _DARK = (
    "|".join(word for word in TAG_NAMES if TAG_NAMES[word] == side) for side in ("White", "Black")
)
_RESULTS_IN_WORDS = {
    "1/2-1/2": r"drawn?|tie|remise?|gelijkspel|(partie |match )?nul(le)?|unentschieden|1/2|½|=",
    "1-0": f"({_LIGHT}) {_WINS}",
    "0-1": f"({_DARK}) {_WINS}",
    "*": r"\??|-|unfinished",
}


@dataclass
class _Variation:
    steps: list[Step]
    position: Position
    previous: Position | None = None


def tag_name(token: Token) -> str:
    return _KNOWN_TAGS.get(token.name.lower(), token.name)


def number_in(token: Token) -> int:
    return int(re.sub(r"\D", "", token.text))


def _move_of(text: str) -> Move:
    squares = re.findall(r"[a-z]\d+", text.lower())
    return Move.from_uci("".join(squares)) if squares else PASS


def _result_of(text: str) -> str:
    if score := re.match(RESULT, text := text.strip()):
        return "1/2-1/2" if re.search("[25½]", score[0]) else {"1": "1-0", "0": "0-1"}.get(text[0], "*")
    for result, words in _RESULTS_IN_WORDS.items():
        if re.fullmatch(words, text, re.IGNORECASE):
            return result
    raise InputError(N_("A result is 1-0, 0-1, 1/2-1/2 or *, not “{text}”."), text=excerpt(text))


class RecordBuilder:
    def __init__(self) -> None:
        self.record = Record()
        self._lines: list[_Variation] = []
        self._rules = PRINTED_RULES
        self._titles: list[str] = []
        self._last_number: tuple[int, int] | None = None
        """The main line's latest move number, and how many plies stood before it."""
        self._waiting: list[str] = []
        # Joined at the end, since adding to a long comment piece by piece would take quadratic time.
        self._comments: dict[int, list[str]] = defaultdict(list)
        self._commented: dict[int, Step | Record] = {}

    @property
    def position(self) -> Position:
        return self._line().position

    def _line(self) -> _Variation:
        if not self._lines:
            start = self.record.board()
            self._rules = start.rules
            self._lines.append(_Variation(self.record.steps, start.position))
        return self._lines[-1]

    def _play(self, text: str) -> None:
        line = self._line()
        try:
            move = _move_of(text)
            # People do not write down a pass that they never had to make.
            if move != PASS and self._rules.winner(line.position) is None and line.position.is_stuck():
                self._play("0000")
            self._rules.check_move(line.position, move)
        except InputError as error:
            number = f"{line.position.move_number}{'...' if line.position.turn else '.'}"
            message = N_("move {number} {move}: {reason}")
            raise InputError(message, number=number, move=excerpt(text), reason=error) from None
        line.steps.append(Step(move, starting_comment=" ".join(self._waiting)))
        line.previous, line.position = line.position, line.position.play(move)
        self._waiting.clear()

    def add_comment(self, text: str) -> None:
        steps = self._lines[-1].steps if self._lines else []
        if not text:
            return
        if steps or len(self._lines) < 2:
            owner = steps[-1] if steps else self.record
            self._commented[id(owner)] = owner
            self._comments[id(owner)].append(text)
        else:
            self._waiting.append(text)

    def _count(self, number: int) -> None:
        """People number moves or plies, and not each one. But a number that runs ahead shows a lost line."""
        plies, is_set_up = len(self.record.steps), "FEN" in self.record.headers
        before, plies_before = self._last_number or (number if is_set_up else 1, 0)
        if number > before + (plies - plies_before + 1) // 2:
            raise InputError(N_("Moves are missing before number {number}."), number=number)
        self._last_number = number, plies

    def _set_result(self, text: str) -> None:
        result, stated = _result_of(text), self.record.headers.get("Result", "*")
        if "*" not in (result, stated) and result != stated:
            raise InputError(N_("The result is given as both {one} and {other}."), one=stated, other=result)
        if result != "*":
            self.record.headers["Result"] = result

    def _tag(self, name: str, value: str) -> None:
        if name == "Result":
            self._set_result(value)
            self.record.headers.setdefault(name, "*")
            return
        self.record.headers[name] = value
        if name in ("FEN", *RULE_TAGS.values()):
            self._lines.clear()
            self._line()

    def _close(self) -> None:
        if variation := self._lines.pop().steps:
            self._lines[-1].steps[-1].variations.append(variation)
        waiting, self._waiting = self._waiting, []
        self.add_comment(" ".join(waiting))

    def take(self, token: Token) -> None:
        is_main = len(self._lines) < 2
        match token.kind:
            case "tag":
                self._tag(tag_name(token), token.text)
            case "title" if not self.record.steps:
                self._titles.append(token.text)
            case "move":
                self._play(token.text)
            case "comment" | "title":
                self.add_comment(token.text)
            case "nag" if self._line().steps:
                self._line().steps[-1].nags.append(_NAGS.get(token.text) or int(token.text[1:]))
            case "open" if (line := self._line()).previous and len(self._lines) <= MAX_NESTING:
                self._lines.append(_Variation([], line.previous))
            case "close" if not is_main:
                self._close()
            case "result":
                (self._set_result if is_main else self.add_comment)(token.text)
            case "number":
                if is_main:
                    self._count(number_in(token))
            case "unclosed":
                raise InputError(N_("A comment is never closed."))
            case "unclear":
                message = N_("Is “{text}” moves or a comment? Take out the ; or put it in braces.")
                raise InputError(message, text=excerpt(token.text))
            case _:
                raise InputError(
                    N_("“{text}” is not a move: write two squares, such as a1a5."), text=excerpt(token.text)
                )

    def finished(self) -> Record:
        if len(self._lines) > 1:
            raise InputError(N_("A variation is never closed."))
        if self._rules.winning_lead:
            self.record.end()  # only a board sees a move that follows a win by repetition
        for key, owner in self._commented.items():
            owner.comment = " ".join(self._comments[key])
        titles = [title for title in self._titles if title]
        if titles and "Event" not in self.record.headers:
            self.record.headers["Event"] = titles.pop(0)
        self.record.comment = " ".join(filter(None, [*titles, self.record.comment]))
        return self.record
