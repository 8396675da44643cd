"""A table of Trap's options, and all that can be done at it."""

from typing import Literal, TypeAlias

from pydantic import Field

from parlour.models import Action, Strict
from parlour.trap.fields import Start, Uci

OfferKind: TypeAlias = Literal["draw", "takeback"]


class Clock(Strict):
    seconds: float = Field(gt=0, le=86_400)
    increment: float = Field(default=0, ge=0, le=3_600)


class TrapOptions(Start):
    clock: Clock | None = None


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


ClientAction: TypeAlias = Slide | Resign | OfferDraw | AskTakeback | Accept | Decline
OwnAction: TypeAlias = TimedSlide | FlagFalls | HoldClock | ReleaseClock
