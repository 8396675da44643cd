"""A game of Trap in progress: a position, how it was reached, and how it ends."""

from collections.abc import Iterable, Sequence

from parlour.core.text import N_
from parlour.trap.drawing.svg import board_svg
from parlour.trap.fen import STARTING_FEN, diagram, format_fen, parse_fen
from parlour.trap.moves import SQUARE_NAMES, IllegalMoveError, InvalidMoveError, Move, validate_move
from parlour.trap.position import DARK, LIGHT, Position
from parlour.trap.rules import Outcome, Rules, Termination


class Board:
    """A position and its moves so far.

    With `endless`, no rule draws the game. A side that is left with `lose_at` balls, or fewer, has lost.
    One that is `winning_lead` balls ahead wins when the game stalls. Boards are equal if their positions,
    counters and rules are, whatever moves led there.
    """

    def __init__(
        self,
        fen: str = STARTING_FEN,
        *,
        endless: bool = False,
        lose_at: int = 1,
        winning_lead: int | None = None,
    ) -> None:
        self.rules = Rules(endless, lose_at, winning_lead)
        self.move_stack: list[Move] = []
        self._positions = [parse_fen(fen)]
        self._seen = {self._positions[0][:3]: 1}
        self.rules.check_start(self._positions[0])

    @property
    def endless(self) -> bool:
        return self.rules.endless

    @property
    def lose_at(self) -> int:
        return self.rules.lose_at

    @property
    def winning_lead(self) -> int | None:
        return self.rules.winning_lead

    @property
    def position(self) -> Position:
        return self._positions[-1]

    @property
    def positions(self) -> Sequence[Position]:
        """Every position of the game, the current one last."""
        return self._positions

    @property
    def turn(self) -> int:
        """`LIGHT` (0) or `DARK` (1)."""
        return self._positions[-1].turn

    @property
    def legal_moves(self) -> list[Move]:
        """Empty once a side has won, and just the pass when the side to move is stuck."""
        return [] if self._is_won_by_lead() else self.rules.legal_moves(self._positions[-1])

    def _is_won_by_lead(self) -> bool:
        outcome = self.outcome() if self.rules.winning_lead else None
        return outcome is not None and outcome.termination is Termination.LEAD

    def _checked(self, move: Move) -> Move:
        move = validate_move(move)
        if self._is_won_by_lead():
            raise IllegalMoveError(N_("The game is over."))
        self.rules.check_move(self._positions[-1], move)
        return move

    def piece_at(self, square: int) -> int | None:
        """The side whose ball is on a square. Square 0 is a1, 8 is i1, and 80 is i9."""
        if square not in range(len(SQUARE_NAMES)):
            raise ValueError(f"a square runs from 0 to 80, not {square!r}")
        return self._positions[-1].side_at(int(square))

    def pieces(self, side: int) -> list[int]:
        """The squares of a side's balls, the lowest first."""
        # python-chess's first player is True, which here would silently mean the second.
        if isinstance(side, bool) or side not in (LIGHT, DARK):
            raise ValueError(f"a side is LIGHT (0) or DARK (1), not {side!r}")
        return self._positions[-1].balls(side)

    def is_legal(self, move: Move) -> bool:
        try:
            self._checked(move)
        except (InvalidMoveError, IllegalMoveError):
            return False
        return True

    def peek(self) -> Move:
        """The last move. Raises `IndexError` if there is none."""
        return self.move_stack[-1]

    def mirror(self) -> "Board":
        """A new board with no moves: upside down, and with the colours and the turn swapped."""
        ranks, turn, *counters = self.fen().split()
        swapped = f"{'/'.join(reversed(ranks.split('/')))} {turn}".translate(str.maketrans("ox", "xo"))
        return board_after(" ".join([swapped, *counters]), (), self.rules)

    def push(self, move: Move) -> None:
        """Play a move. An illegal one raises `IllegalMoveError` and changes nothing."""
        position = self._positions[-1].play(move := self._checked(move))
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
        return [SQUARE_NAMES[square] for square in self._positions[-1].capture(self._checked(move)).squares()]

    def outcome(self) -> Outcome | None:
        position = self._positions[-1]
        return self.rules.outcome(position, self._seen[position[:3]])

    def is_game_over(self) -> bool:
        return self.outcome() is not None

    def result(self) -> str:
        outcome = self.outcome()
        return outcome.result() if outcome else "*"

    def fen(self) -> str:
        return format_fen(self._positions[-1])

    def root(self) -> "Board":
        """A new board at the position where this one started."""
        return board_after(format_fen(self._positions[0]), (), self.rules)

    def copy(self) -> "Board":
        other = Board.__new__(Board)
        other.rules, other.move_stack = self.rules, self.move_stack.copy()
        other._positions, other._seen = self._positions.copy(), self._seen.copy()
        return other

    __copy__ = copy

    def __deepcopy__(self, _memo: object) -> "Board":
        return self.copy()  # all that it holds is immutable

    def __str__(self) -> str:
        return "\n".join(" ".join(rank) for rank in diagram(self._positions[-1]))

    def __repr__(self) -> str:
        rules = self.rules._asdict().items()
        given = [f", {name}={value}" for name, value in rules if value != Rules._field_defaults[name]]
        return f"Board({self.fen()!r}{''.join(given)})"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Board):
            return NotImplemented
        return (self.position, self.rules) == (other.position, other.rules)

    def _repr_svg_(self) -> str:
        return board_svg(diagram(self._positions[-1]), self.move_stack[-1] if self.move_stack else None)


def board_after(fen: str, moves: Iterable[str], rules: Rules) -> Board:
    board = Board(fen, **rules._asdict())
    for move in moves:
        board.push_uci(move)
    return board
