"""Squares and moves. Square 0 is a1, 8 is i1 and 80 is i9."""

from typing import NamedTuple

from parlour.core.text import N_, InputError, excerpt

SIZE = 9
SQUARE_NAMES = [file + rank for rank in "123456789" for file in "abcdefghi"]


class InvalidMoveError(InputError):
    """The text is not a move at all."""


class IllegalMoveError(InputError):
    """The move is against the rules in this position."""


class Move(NamedTuple):
    """A slide from one square to another, or the forced pass."""

    from_square: int
    to_square: int

    @classmethod
    def from_uci(cls, uci: str) -> "Move":
        try:
            return _BY_NAME[uci]
        except (KeyError, TypeError):
            message = N_("“{text}” is not a move: write two squares, such as a1a5.")
            raise InvalidMoveError(message, text=excerpt(str(uci))) from None

    def uci(self) -> str:
        """Raises `InvalidMoveError` unless it joins two squares of the board."""
        return _NAMES.get(self) or _NAMES[validate_move(self)]

    def __str__(self) -> str:
        return _NAMES.get(self) or repr(self)

    def __repr__(self) -> str:
        return f"Move.from_uci({_NAMES[self]!r})" if self in _NAMES else f"Move{tuple(self)}"


def validate_move(move: Move) -> Move:
    """The same move, made of plain numbers. Raises `InvalidMoveError` for anything that is none."""
    try:
        return _BY_NAME[_NAMES[move]]
    except (KeyError, TypeError):
        message = N_("{move} is not a move between two squares of the board.")
        raise InvalidMoveError(message, move=excerpt(repr(move))) from None


MOVES = [[Move(origin, target) for target in range(81)] for origin in range(81)]
PASS = MOVES[0][0]
_NAMES = {
    move: SQUARE_NAMES[move.from_square] + SQUARE_NAMES[move.to_square]
    for row in MOVES
    for move in row
    if move.from_square != move.to_square
} | {PASS: "0000"}
_BY_NAME = {name: move for move, name in _NAMES.items()}
