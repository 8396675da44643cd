"""One task of a lesson or an exercise, as the page gets it."""

import itertools
from collections.abc import Callable, Iterable, Sequence
from typing import Literal, TypeAlias

from pydantic import Field

from parlour.core.models import OutputModel
from parlour.ubongo import shapes
from parlour.ubongo.cards.card import tile_shape
from parlour.ubongo.sets import BOX, Colour
from parlour.ubongo.solver import solve
from parlour.ubongo.table.actions import CellPair, LaidTile
from parlour.ubongo.table.view import CardFace

TileId: TypeAlias = tuple[Colour, str]


class Choice(OutputModel):
    tiles: list[LaidTile]
    is_on_card: bool = False
    is_right: bool
    marked: list[CellPair] = Field(default_factory=list, description="The lone squares that it leaves.")
    count: int | None = Field(default=None, description="Shown once it is chosen: squares, or places.")


class Task(OutputModel):
    goal: Literal["cover", "start", "ways", "pick", "turn"] = Field(
        description="Cover the card, lay one of `starts`, find all `covers`, choose, or turn a tile."
    )
    card: CardFace = Field(description="If it shows no tiles, any that lie out will do.")
    out: list[str] | None = Field(description="The tiles that lie out, as `blue-A`. Null for all 28.")
    covers: list[list[LaidTile]]
    laid: list[LaidTile] = Field(default_factory=list, description="A wrong start.")
    marked: list[CellPair] = Field(default_factory=list)
    starts: list[LaidTile] = Field(default_factory=list)
    choices: list[Choice] = Field(default_factory=list)
    seconds: int | None = None
    task: str
    tip: str | None = Field(default=None, description="Said after a wrong answer, or as a hint.")
    praise: str

    def translated(self, translate: Callable[[str], str]) -> "Task":
        words = {"task": self.task, "tip": self.tip, "praise": self.praise}
        return self.model_copy(update={name: text and translate(text) for name, text in words.items()})


def tile_ids(colour: Colour, letters: Iterable[str]) -> list[TileId]:
    return [(colour, letter) for letter in letters]


def names_of(tiles: Iterable[TileId]) -> list[str]:
    return [f"{colour}-{letter}" for colour, letter in tiles]


def lying_at(tile: TileId, cells: Iterable[shapes.Cell]) -> LaidTile:
    return LaidTile(colour=tile[0], tile=tile[1], cells=[[*cell] for cell in sorted(cells)])


def covers_of(area: Sequence[str], tiles: Sequence[TileId]) -> list[list[LaidTile]]:
    """Every cover by any choice of the tiles, each with its largest tile first."""
    size, by_name = len(shapes.from_rows(area)), dict(zip(names_of(tiles), tiles, strict=True))
    choices = (
        {name: BOX[by_name[name][0]].tiles[by_name[name][1]] for name in names}
        for count in range(1, len(tiles) + 1)
        for names in itertools.combinations(by_name, count)
        if sum(len(tile_shape(*by_name[name])) for name in names) == size
    )
    return [
        sorted(
            (lying_at(by_name[name], cells) for name, cells in found.items()),
            key=lambda each: -len(each.cells),
        )
        for chosen in choices
        for found in solve(area, chosen)
    ]
