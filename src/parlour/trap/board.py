"""A game of Trap in progress: a position, how it was reached, and how it ends."""

import enum
from collections.abc import Sequence
from dataclasses import dataclass

from parlour.trap import rules
from parlour.trap.fen import STARTING_FEN, diagram, format_fen, parse_fen
from parlour.trap.moves import SQUARE_NAMES, Move
from parlour.trap.picture import board_svg
from parlour.trap.rules import DRAW_PLIES, DRAW_REPETITIONS, Position


class Termination(enum.StrEnum):
    """Why the board ended a game."""

    CAPTURES = "captures"
    REPETITION = "repetition"
    QUIET_PLIES = "quiet_plies"


@dataclass(frozen=True)
class Outcome:
    termination: Termination
    winner: int | None
    """`LIGHT` (0), `DARK` (1), or None for a draw."""

    def result(self) -> str:
        return result_for(self.winner)


def result_for(winner: int | None) -> str:
    return "1/2-1/2" if winner is None else ("1-0", "0-1")[winner]


def judge(position: Position, repetitions: int, *, endless: bool) -> Outcome | None:
    """The outcome, if any, of a position that stands for the given time."""
    if (winner := position.winner()) is not None:
        return Outcome(Termination.CAPTURES, winner)
    if not endless and repetitions >= DRAW_REPETITIONS:
        return Outcome(Termination.REPETITION, None)
    if not endless and position.quiet_plies >= DRAW_PLIES:
        return Outcome(Termination.QUIET_PLIES, None)
    return None


class Board:
    """A position and its moves so far. With `endless`, no rule draws the game."""

    def __init__(self, fen: str = STARTING_FEN, *, endless: bool = False) -> None:
        self.endless = endless
        self.move_stack: list[Move] = []
        self._positions = [parse_fen(fen)]
        self._seen = {self._positions[0][:3]: 1}

    @property
    def turn(self) -> int:
        """`LIGHT` (0) or `DARK` (1)."""
        return self._positions[-1].turn

    @property
    def legal_moves(self) -> list[Move]:
        """Empty once a side has won, and just the pass when the side to move is stuck."""
        return rules.legal_moves(self._positions[-1])

    def push(self, move: Move) -> None:
        """Play a move. An illegal one raises `IllegalMoveError` and changes nothing."""
        rules.check_move(self._positions[-1], move)
        position = rules.play(self._positions[-1], move)
        self._positions.append(position)
        self.move_stack.append(move)
        key = position[:3]
        self._seen[key] = self._seen.get(key, 0) + 1

    def push_uci(self, uci: str) -> Move:
        move = Move.from_uci(uci)
        self.push(move)
        return move

    def pop(self) -> Move:
        """Take back the last move. Raises `IndexError` if there is none."""
        move = self.move_stack.pop()
        key = self._positions.pop()[:3]
        self._seen[key] -= 1
        if not self._seen[key]:
            del self._seen[key]
        return move

    def captures(self, move: Move) -> list[str]:
        """The names of the squares that a move would empty."""
        rules.check_move(self._positions[-1], move)
        return [SQUARE_NAMES[square] for square in rules.capture(self._positions[-1], move).squares()]

    def outcome(self) -> Outcome | None:
        position = self._positions[-1]
        return judge(position, self._seen[position[:3]], endless=self.endless)

    def is_game_over(self) -> bool:
        return self.outcome() is not None

    def result(self) -> str:
        outcome = self.outcome()
        return outcome.result() if outcome else "*"

    def fen(self) -> str:
        return format_fen(self._positions[-1])

    def root(self) -> "Board":
        """A new board at the position where this one started."""
        return Board(format_fen(self._positions[0]), endless=self.endless)

    def copy(self) -> "Board":
        other = Board.__new__(Board)
        other.endless, other.move_stack = self.endless, self.move_stack.copy()
        other._positions, other._seen = self._positions.copy(), self._seen.copy()
        return other

    __copy__ = copy

    def __deepcopy__(self, _memo: object) -> "Board":
        return self.copy()  # all that it holds is immutable

    def __str__(self) -> str:
        return "\n".join(" ".join(rank) for rank in diagram(self._positions[-1]))

    def __repr__(self) -> str:
        return f"Board({self.fen()!r})"

    def _repr_svg_(self) -> str:
        return board_svg(diagram(self._positions[-1]), self.move_stack[-1] if self.move_stack else None)


def positions_of(board: Board) -> Sequence[Position]:
    """Every position of a board's game, the current one last. For use inside the package."""
    return board._positions
