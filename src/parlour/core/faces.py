"""The pictures by which people are known, and those that they can send each other."""

from typing import Annotated, Literal, TypeAlias, get_args

from pydantic import AfterValidator, ConfigDict

from parlour.core.models import InputModel, unless_none
from parlour.core.names import validate_name

# A link holds these by their place, so a new one goes last.
Animal: TypeAlias = Literal["panda", "cat", "dog", "lion", "pig", "koala", "monkey", "bear"]
Reaction: TypeAlias = Literal["hello", "bravo", "heart", "hooray", "oops", "hmm"]
Hat: TypeAlias = Literal[
    "straw", "sailor", "alpine", "toadstool", "wizard", "knight",
    "flowers", "propeller", "explorer", "pirate", "tophat", "viking",
]  # fmt: skip
BoardStyle: TypeAlias = Literal["sea", "meadow", "berry", "starry", "castle"]
BallStyle: TypeAlias = Literal["daisy", "heart", "rainbow", "star", "flash"]
TileStyle: TypeAlias = Literal["stitches", "waves", "gems", "stripes", "gold"]
OUTFITS = {
    "hat": get_args(Hat),
    "board": get_args(BoardStyle),
    "balls": get_args(BallStyle),
    "tiles": get_args(TileStyle),
}


class Outfit(InputModel):
    """What a player has opened with stars, and shows to others. It changes nothing in a game."""

    model_config = ConfigDict(frozen=True)

    hat: Hat | None = unless_none("On their animal.")
    board: BoardStyle | None = unless_none("Their half of a board.")
    balls: BallStyle | None = unless_none("An emblem on their balls.")
    tiles: TileStyle | None = unless_none("A pattern on their tiles.")


class Person(InputModel):
    name: Annotated[str, AfterValidator(validate_name)]
    animal: Animal | None = None
    outfit: Outfit | None = None
