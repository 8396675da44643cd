"""Help for someone who is stuck on a card, within a time limit."""

from collections.abc import Sequence

from parlour.game import Json
from parlour.text import N_, Message
from parlour.ubongo.sets import TileSet
from parlour.ubongo.solver import explain, fits, solve
from parlour.ubongo.solver.puzzle import checked_shape, checked_tiles

_SECONDS = 2.0
_MOST_CHOICES = 60
_MOST_FITTED = 5
_TOO_LONG = N_("That takes too long here. The command parlour ubongo solve has no time limit.")


def answer(area: Sequence[str], tile_set: TileSet, share: float) -> Json | Message:
    """A solution, or why there is none."""
    tiles = tile_set.tiles
    try:
        if found := next(solve(area, tiles, tile_set.flip, timeout=_SECONDS * share), None):
            return {"solution": dict(found)}
        return explain(checked_shape(area), checked_tiles(tiles), tile_set.flip, _SECONDS * share)
    except TimeoutError:
        return Message(_TOO_LONG)


def fitting(area: Sequence[str], tile_set: TileSet, share: float) -> Json | Message:
    """The choices of tiles that cover an area, fewest tiles first."""
    choices: list[Sequence[str]] = []
    try:
        for size in range(1, _MOST_FITTED + 1):
            choices += fits(area, tile_set.tiles, size, tile_set.flip, timeout=_SECONDS * share / 2)
    except TimeoutError:
        if not choices:
            return Message(_TOO_LONG)
    if not choices:
        return Message(N_("No choice of up to five of these tiles covers the area."))
    return {"choices": choices[:_MOST_CHOICES]}
