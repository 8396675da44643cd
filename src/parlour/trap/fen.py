"""Positions as text: rank 9 first, the side to move, plies since a capture, the move number."""

import re
from functools import cache

from parlour.core.text import N_, InputError, excerpt
from parlour.trap.moves import SIZE
from parlour.trap.position import BALL_BITS, BALLS, DARK, LIGHT, Position

STARTING_FEN = "xxxxxxxxx/9/9/9/9/9/9/9/ooooooooo o 0 1"
SYMBOLS = "ox"
_MAX_COUNTER = 999_999_999


def _parse_rank(text: str, rank: int) -> str:
    if stray := re.search("[^ox1-9]", text):
        message = N_("Rank {rank} of the FEN has “{text}”: use o, x and the digits 1 to 9.")
        raise InputError(message, rank=rank, text=excerpt(stray.group()))
    squares = "".join("." * int(char) if char.isdigit() else char for char in text)
    if len(squares) != SIZE:
        raise InputError(
            N_("Rank {rank} of the FEN has {count} squares, not 9."), rank=rank, count=len(squares)
        )
    return squares


def _parse_counter(text: str, least: int, most: int, message: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", text) or not least <= int(text) <= most:
        raise InputError(message, text=excerpt(text), most=most)
    return int(text)


def parse_fen(fen: str, most: int = _MAX_COUNTER) -> Position:
    fields = fen.split()
    if len(fields) != 4:
        message = N_("A FEN has 4 fields (board, side to move, quiet plies, move number), not {count}.")
        raise InputError(message, count=len(fields))
    ranks = fields[0].split("/")
    if len(ranks) != SIZE:
        raise InputError(N_("A FEN has 9 ranks, not {count}."), count=len(ranks))
    squares = "".join(_parse_rank(text, rank) for rank, text in enumerate(reversed(ranks), 1))
    counts = [squares.count(symbol) for symbol in SYMBOLS]
    if max(counts) > BALLS:
        raise InputError(N_("A side has at most 9 balls, not {count}."), count=max(counts))
    if max(counts) < 2:
        raise InputError(N_("At least one side needs two balls."))
    if fields[1] not in ("o", "x"):
        raise InputError(N_("The side to move is o or x, not “{text}”."), text=excerpt(fields[1]))
    light, dark = (sum(BALL_BITS[at] for at in range(81) if squares[at] == symbol) for symbol in SYMBOLS)
    return Position(
        light,
        dark,
        SYMBOLS.index(fields[1]),
        _parse_counter(fields[2], 0, most, N_("Plies since a capture run from 0 to {most}, not “{text}”.")),
        _parse_counter(fields[3], 1, most, N_("The move number runs from 1 to {most}, not “{text}”.")),
    )


def diagram(position: Position) -> list[str]:
    """The ranks from 9 down, with a dot for an empty square."""
    squares = ["."] * 81
    for side in (LIGHT, DARK):
        for square in position.balls(side):
            squares[square] = SYMBOLS[side]
    return ["".join(squares[start : start + SIZE]) for start in range(72, -1, -SIZE)]


@cache
def _format_rank(light: int, dark: int) -> str:
    squares = "".join("o" if light >> at & 1 else "x" if dark >> at & 1 else "." for at in range(SIZE))
    return re.sub(r"\.+", lambda gap: str(len(gap.group())), squares)


def format_fen(position: Position) -> str:
    light, dark = position[:2]
    board = "/".join([_format_rank(light >> at & 511, dark >> at & 511) for at in range(72, -1, -SIZE)])
    return f"{board} {SYMBOLS[position.turn]} {position.quiet_plies} {position.move_number}"
