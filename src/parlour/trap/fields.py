"""Positions, moves and rules as the fields of a request."""

from typing import Annotated

from pydantic import AfterValidator, Field

from parlour.core.models import InputModel
from parlour.trap.board import Board, board_after
from parlour.trap.fen import STARTING_FEN, format_fen, parse_fen
from parlour.trap.moves import Move
from parlour.trap.rules import MAX_LOSE_AT, MAX_WINNING_LEAD, Rules

MAX_PLIES = 3_000
MAX_START_COUNTER = 999_999
"""Leaves a FEN's counters room to grow through any game."""

Fen = Annotated[
    str, Field(max_length=200), AfterValidator(lambda fen: format_fen(parse_fen(fen, MAX_START_COUNTER)))
]
Uci = Annotated[str, AfterValidator(lambda text: Move.from_uci(text).uci())]


class Start(InputModel):
    """Where a game starts, and by which rules."""

    fen: Fen = STARTING_FEN
    endless: bool = False
    lose_at: int = Field(
        default=1, ge=1, le=MAX_LOSE_AT, description="A side left with so many balls, or fewer, has lost."
    )
    winning_lead: int | None = Field(
        default=None,
        ge=1,
        le=MAX_WINNING_LEAD,
        description="A side so many balls ahead wins after 40 plies with no capture, or by repetition.",
    )

    @property
    def rules(self) -> Rules:
        return Rules(**{name: getattr(self, name) for name in Rules._fields})

    @property
    def names_how_to_win(self) -> bool:
        """Only then is a table refused a start that is already won."""
        return "lose_at" in self.model_fields_set or self.winning_lead is not None


class MoveSequence(Start):
    moves: list[Uci] = Field(default_factory=list, max_length=MAX_PLIES)

    def board(self) -> Board:
        return board_after(self.fen, self.moves, self.rules)

    def replay_cost(self) -> int:
        return 1 + len(self.moves) // 200
