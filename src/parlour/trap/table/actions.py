"""A table of Trap's options, and all that can be done at it."""

from typing import Literal, Self, TypeAlias

from pydantic import Field, model_validator

from parlour.core.models import Action, InputModel
from parlour.trap.fen import STARTING_FEN, format_fen, parse_fen
from parlour.trap.fields import Start, Uci
from parlour.trap.moves import SIZE
from parlour.trap.position import BALL_BITS

OfferKind: TypeAlias = Literal["draw", "takeback"]
_GIVEN_FIRST = (0, 8, 1, 7, 2, 6, 3)
"""Files, from the outside in."""
MAX_GIVEN = len(_GIVEN_FIRST)


class Clock(InputModel):
    seconds: float = Field(gt=0, le=86_400)
    increment: float = Field(default=0, ge=0, le=3_600)


class Odds(InputModel):
    """A house rule: what the stronger player gives."""

    seat: int = Field(ge=0, le=1, description="Who gives them. In a rematch they follow the player.")
    balls: int = Field(default=0, ge=0, le=MAX_GIVEN, description="Left out of the usual start.")
    seconds: float | None = Field(default=None, gt=0, le=86_400, description="In place of the clock's.")

    def fen(self) -> str:
        start, home = parse_fen(STARTING_FEN), self.seat * (SIZE - 1) * SIZE
        left = start[self.seat] - sum(BALL_BITS[home + file] for file in _GIVEN_FIRST[: self.balls])
        return format_fen(start._replace(dark=left) if self.seat else start._replace(light=left))


class TrapOptions(Start):
    clock: Clock | None = None
    odds: Odds | None = None

    @model_validator(mode="after")
    def _show_odds_in_fen(self) -> Self:
        """So a client that knows nothing of odds still finds the real start there."""
        if self.odds and self.fen == STARTING_FEN:
            self.fen = self.odds.fen()
        return self

    def seconds_of(self, seat: int) -> float:
        assert self.clock
        given = self.odds.seconds if self.odds and self.odds.seat == seat else None
        return given or self.clock.seconds


class Slide(Action):
    type: Literal["move"] = "move"
    move: Uci


class Resign(Action):
    type: Literal["resign"] = "resign"


class OfferDraw(Action):
    type: Literal["offer_draw"] = "offer_draw"


class AskTakeback(Action):
    type: Literal["ask_takeback"] = "ask_takeback"


class Accept(Action):
    type: Literal["accept"] = "accept"
    kind: OfferKind | None = Field(default=None, description="If given, no other offer is answered.")


class Decline(Action):
    type: Literal["decline"] = "decline"
    kind: OfferKind | None = Field(default=None, description="If given, no other offer is answered.")


class TimedSlide(Slide):
    """A computer's move, with the time that it took to find."""

    spent: int


class FlagFalls(Action):
    type: Literal["flag"] = "flag"


class HoldClock(Action):
    type: Literal["hold"] = "hold"
    stopped_at: int


class ReleaseClock(Action):
    type: Literal["release"] = "release"


class Adjudicate(Action):
    """A room ends the game: against a seat that is absent, or else by balls."""

    type: Literal["adjudicate"] = "adjudicate"
    absent: int | None = None


ClientAction: TypeAlias = Slide | Resign | OfferDraw | AskTakeback | Accept | Decline
OwnAction: TypeAlias = TimedSlide | FlagFalls | HoldClock | ReleaseClock | Adjudicate
