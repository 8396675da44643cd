"""A position as the pages need it, since the browser holds no rules."""

from functools import lru_cache

from parlour.trap.moves import SQUARE_NAMES, Move
from parlour.trap.position import NOTHING, Capture, Position
from parlour.trap.rules import PRINTED_RULES


def names(squares: tuple[int, ...] | list[int]) -> list[str]:
    return [SQUARE_NAMES[square] for square in squares]


def capturing_moves(position: Position) -> dict[Move, Capture]:
    return {
        move: taken for move in PRINTED_RULES.legal_moves(position) if any(taken := position.capture(move))
    }


@lru_cache(maxsize=256)
def choices(position: Position) -> tuple[list[str], dict[str, list[str]]]:
    """The legal moves, and by capturing move, the squares that it would empty. Not to be changed."""
    moves = PRINTED_RULES.legal_moves(position)
    captures = {
        move.uci(): names(taken.squares())
        for move in moves
        if (taken := position.capture(move)) is not NOTHING
    }
    return [move.uci() for move in moves], captures


def threats(position: Position) -> dict[Move, Capture]:
    """What the side that has just moved could take, if it could move again."""
    return capturing_moves(position._replace(turn=1 - position.turn))


def squares_in_reach(position: Position) -> set[int]:
    """The balls that the side to move could take."""
    return {square for taken in capturing_moves(position).values() for square in taken.squares()}


def squares_at_risk(position: Position) -> list[int]:
    """The balls of the side to move that the other side threatens."""
    return sorted(squares_in_reach(position._replace(turn=1 - position.turn)))
