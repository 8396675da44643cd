"""A table of Ubongo's options, and all that can be done at it."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from parlour.core.models import Action, InputModel, unless_none
from parlour.ubongo.cards.card import PRACTICE_STAGES, Card, Difficulty, SideName
from parlour.ubongo.cards.deck import MAX_CHALLENGE
from parlour.ubongo.laying import Laid
from parlour.ubongo.scoring import SOLO_CARDS
from parlour.ubongo.sets import Colour

Seat = Annotated[int, Field(ge=0, le=3)]
CellPair = Annotated[list[int], Field(min_length=2, max_length=2)]


class UbongoOptions(InputModel):
    level: SideName = "simple"
    levels: list[SideName] | None = Field(default=None, description="By seat, in place of `level`.")
    own_tiles: list[bool] | None = Field(default=None, description="By seat: show only its card's colour.")
    expert: bool = False
    count: int = Field(default=20, ge=1, le=60)
    starter: Seat = 0
    cards: int = Field(default=SOLO_CARDS, ge=1, le=32)
    difficulty: Difficulty = "mixed"
    daily: str | None = Field(
        default=None, pattern=r"^[0-9]{4}-[0-9]{2}-[0-9]{2}$", description="Solo: that day's set."
    )
    practice: int | None = Field(
        default=None, ge=0, lt=len(PRACTICE_STAGES), description="Solo: the first stage."
    )
    challenge: Annotated[int, Field(ge=0, le=MAX_CHALLENGE)] | None = unless_none(
        "Solo: five cards of the deck with that number, with no hints."
    )

    @property
    def has_set_order(self) -> bool:
        """Whether the cards come in one order, going round the colours."""
        return bool(self.daily) or self.challenge is not None


class Dealt(InputModel):
    cards: list[Card]
    seed: int
    turns_over: int | None = Field(default=None, exclude_if=lambda at: at is None)
    """In a room: when the first card turns over, as it does at all the round's tables."""


class LaidTile(InputModel):
    colour: Colour
    tile: str = Field(max_length=1)
    cells: list[CellPair] = Field(max_length=25)


def as_tiles(colour: Colour, laid: Laid) -> list[LaidTile]:
    """As views show them and `lay` takes them."""
    return [LaidTile(colour=colour, tile=tile, cells=list(map(list, cells))) for tile, cells in laid.items()]


class Draw(Action):
    type: Literal["draw"] = "draw"
    pile: Colour


class Call(Action):
    type: Literal["call"] = "call"


class Lay(Action):
    type: Literal["lay"] = "lay"
    tiles: list[LaidTile] = Field(max_length=28)
    round: int | None = Field(default=None, description="If given, a late action cannot reach the next card.")


class GiveUp(Action):
    type: Literal["give_up"] = "give_up"
    round: int | None = None


class ChooseStarter(Action):
    type: Literal["choose_starter"] = "choose_starter"
    starter: Seat


class ChooseSide(Action):
    type: Literal["choose_level"] = "choose_level"
    level: SideName


class AskHint(Action):
    type: Literal["hint"] = "hint"


class Resume(Action):
    type: Literal["resume"] = "resume"


class Stop(Action):
    type: Literal["stop"] = "stop"


class Quiet(InputModel):
    """Done by the table for a seat that has gone quiet, so it is no sign that anyone is there."""

    quiet: Literal[True] = True


class QuietDraw(Quiet, Draw):
    pass


class QuietCall(Quiet, Call):
    pass


class QuietGiveUp(Quiet, GiveUp):
    pass


class FastForwardLay(Lay):
    """A computer's, shown sooner than its pace would have it."""

    paced: int


class DealCard(Action):
    type: Literal["deal"] = "deal"
    card: Card


class EndCount(Action):
    type: Literal["end_count"] = "end_count"


class TimeUp(Action):
    type: Literal["time_up"] = "time_up"


ClientAction: TypeAlias = Draw | Call | Lay | GiveUp | ChooseStarter | ChooseSide | AskHint | Resume | Stop
OwnAction: TypeAlias = QuietDraw | QuietCall | QuietGiveUp | FastForwardLay | DealCard | EndCount | TimeUp
