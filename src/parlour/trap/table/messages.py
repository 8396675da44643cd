"""What a client may send to a table of Trap."""

from typing import Annotated

from pydantic import AfterValidator, Field

from parlour.game import Strict
from parlour.trap.fen import STARTING_FEN, format_fen, parse_fen
from parlour.trap.moves import Move

_MOST_AT_START = 999_999
"""Leaves a FEN's counters room to grow through any game."""

Fen = Annotated[
    str, Field(max_length=200), AfterValidator(lambda fen: format_fen(parse_fen(fen, _MOST_AT_START)))
]
Uci = Annotated[str, AfterValidator(lambda text: Move.from_uci(text).uci())]


class Clock(Strict):
    seconds: float = Field(gt=0, le=86_400)
    increment: float = Field(0, ge=0, le=3_600)


class TrapOptions(Strict):
    fen: Fen = STARTING_FEN
    endless: bool = False
    clock: Clock | None = None


class Slide(Strict):
    move: Uci


ACTIONS: dict[str, type[Strict]] = {"move": Slide} | dict.fromkeys(
    ("resign", "offer_draw", "ask_takeback", "accept", "decline"), Strict
)
