"""What a client may send to a table of Ubongo."""

from typing import Annotated, Literal

from pydantic import Field

from parlour.game import Strict
from parlour.ubongo.cards.deck import PRACTICE_STAGES, Difficulty

Colour = Literal["blue", "green", "red", "yellow"]
Level = Literal["simple", "advanced"]
Seat = Annotated[int, Field(ge=0, le=3)]
CellPair = Annotated[list[int], Field(min_length=2, max_length=2)]


class UbongoOptions(Strict):
    level: Level = "simple"
    levels: list[Level] | None = Field(None, description="By seat, in place of `level`.")
    own_tiles: list[bool] | None = Field(None, description="By seat: show only its card's colour.")
    expert: bool = False
    count: int = Field(20, ge=1, le=60)
    starter: Seat = 0
    cards: int = Field(10, ge=1, le=32)
    difficulty: Difficulty = "mixed"
    daily: str | None = Field(
        None, pattern=r"^[0-9]{4}-[0-9]{2}-[0-9]{2}$", description="Solo: that day's set."
    )
    practice: int | None = Field(None, ge=0, lt=len(PRACTICE_STAGES), description="Solo: the first stage.")


class Draw(Strict):
    pile: Colour


class LaidTile(Strict):
    colour: Colour
    tile: str = Field(max_length=1)
    cells: list[CellPair] = Field(max_length=25)


class Lay(Strict):
    tiles: list[LaidTile] = Field(max_length=28)
    round: int | None = Field(None, description="If given, a late action cannot reach the next card.")


class GiveUp(Strict):
    round: int | None = None


class ChooseStarter(Strict):
    starter: Seat


class ChooseLevel(Strict):
    level: Level


ACTIONS: dict[str, type[Strict]] = {
    "draw": Draw,
    "lay": Lay,
    "give_up": GiveUp,
    "choose_starter": ChooseStarter,
    "choose_level": ChooseLevel,
    **dict.fromkeys(("call", "hint", "resume", "stop"), Strict),
}
