"""Reading UCI's `position` and `go`."""

from dataclasses import dataclass, field

from parlour.core.text import excerpt
from parlour.trap.board import Board, board_after
from parlour.trap.engine.limits import Limit
from parlour.trap.fen import STARTING_FEN
from parlour.trap.moves import Move
from parlour.trap.rules import Rules

_NUMBERS = ("movetime", "depth", "nodes", "mate", "wtime", "btime", "winc", "binc", "movestogo", "perft")
_WORDS = (*_NUMBERS, "infinite", "ponder", "searchmoves")
_MAX_PERFT = 20
_FALLBACK_MS = 1_000
"""The time for a search whose limit could not be read, which must still end."""


def whole_number(name: str, text: str) -> int:
    try:
        return max(-(2**40), min(int(text), 2**40))
    except ValueError:
        raise ValueError(f"{name} needs a whole number, not “{excerpt(text)}”") from None


def parse_position(words: list[str]) -> tuple[str, list[str]]:
    """A FEN, and the moves from it."""
    split = words.index("moves") if "moves" in words else len(words)
    start, moves = words[:split], words[split + 1 :]
    if start != ["startpos"] and start[:1] != ["fen"]:
        raise ValueError("position needs startpos or fen")
    return " ".join(start[1:]) if start[0] == "fen" else STARTING_FEN, moves


class PositionCache:
    """UCI repeats the whole game before each move. Playing it all again would use up that move's time."""

    def __init__(self) -> None:
        self._fen, self._moves, self._board = STARTING_FEN, list[str](), Board()

    def board_after(self, fen: str, moves: list[str], rules: Rules) -> Board:
        known = len(self._moves)
        if (fen, moves[:known], rules) == (self._fen, self._moves, self._board.rules):
            board = self._board.copy()
            for move in moves[known:]:
                board.push_uci(move)
        else:
            board = board_after(fen, moves, rules)
        self._fen, self._moves, self._board = fen, moves, board
        return board


@dataclass
class Go:
    numbers: dict[str, int] = field(default_factory=dict)
    flags: set[str] = field(default_factory=set)
    moves: list[Move] = field(default_factory=list)
    complaints: list[str] = field(default_factory=list)

    def limit(self, turn: int) -> Limit:
        numbers, side = self.numbers, "wb"[turn]
        seconds = {name: value / 1000 for name, value in numbers.items()}
        return Limit(
            time=seconds.get("movetime"),
            depth=max(numbers["depth"], 1) if "depth" in numbers else None,
            nodes=numbers.get("nodes"),
            clock=seconds.get(f"{side}time"),
            increment=seconds.get(f"{side}inc", 0.0),
            remaining_moves=numbers.get("movestogo"),
            mate=numbers.get("mate"),
        )


def parse_go(words: list[str]) -> Go:
    """As UCI asks, what is not understood is skipped, and the rest still counts."""
    go, latest, asked = Go(), "", set[str]()
    for word in words:
        try:
            if word in _WORDS:
                (asked if word in _NUMBERS else go.flags).add(latest := word)
            elif latest == "searchmoves":
                go.moves.append(Move.from_uci(word))
            elif latest in _NUMBERS and latest not in go.numbers:
                go.numbers[latest] = max(whole_number(latest, word), 0)
            else:
                raise ValueError(f"go does not know “{excerpt(word)}”")
        except ValueError as error:
            go.complaints.append(str(error))
    if unread := sorted(asked - go.numbers.keys()):
        go.complaints = go.complaints or [f"{unread[0]} needs a whole number"]
        go.numbers.setdefault("movetime", _FALLBACK_MS)
    if go.numbers.get("perft", 0) > _MAX_PERFT:
        raise ValueError(f"perft goes to depth {_MAX_PERFT} at most")
    return go
