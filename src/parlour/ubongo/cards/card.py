"""What a card is."""

import functools
from typing import Literal, NamedTuple, TypeAlias

from typing_extensions import TypedDict  # before Python 3.12, Pydantic reads no other

from parlour.ubongo import shapes
from parlour.ubongo.sets import BOX, Colour
from parlour.ubongo.shapes import Shape

Difficulty: TypeAlias = Literal["easy", "mixed", "hard"]
SideName: TypeAlias = Literal["simple", "advanced", "four", "five"]
"""Which side of the cards a player plays. The last two are a house rule, and no printed card has them."""
Stage: TypeAlias = tuple[int, Difficulty]
"""A number of tiles, and how hard a task with so many is."""

CARD_SIDE = 5
PILE_SIZE = 8
TILE_COUNTS = {"simple": 2, "advanced": 3}
SIDE_TILES = TILE_COUNTS | {"four": 4, "five": 5}
PRACTICE_STAGES: list[Stage] = [(count, grade) for count in (2, 3, 4, 5) for grade in ("easy", "hard")]


class Side(TypedDict):
    """One side of a card."""

    area: list[str]
    tiles: list[str]
    rating: int


class Card(TypedDict):
    colour: Colour
    simple: Side
    advanced: Side


class Task(NamedTuple):
    colour: str
    tiles: str
    area: tuple[str, ...]
    rating: int
    """In tenths of a try."""

    def __str__(self) -> str:
        return f"{self.colour} {self.tiles} {'/'.join(self.area)} {self.rating}"


@functools.cache
def tile_shape(colour: str, letter: str) -> Shape:
    return shapes.from_rows(BOX[colour].tiles[letter])
