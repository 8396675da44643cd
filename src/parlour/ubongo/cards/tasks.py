"""Working out every task that a card could show. Dealing does not wait for this: it reads a catalogue."""

import itertools
import math
from collections.abc import Iterator, Sequence

from parlour.ubongo import shapes
from parlour.ubongo.cards.card import CARD_SIDE, TILE_COUNTS, Task, tile_shape
from parlour.ubongo.cards.rating import rate
from parlour.ubongo.cards.stable_random import StableRandom
from parlour.ubongo.sets import BOX, COLOURS
from parlour.ubongo.shapes import Shape

_PRACTICE_TASKS = 60
_PERIMETER_SLACK = 2
"""A more ragged outline shows where the tiles go."""


def _is_compact(area: Shape) -> bool:
    least = 2 * math.ceil(2 * math.sqrt(len(area)))
    return (
        shapes.perimeter(area) <= least + _PERIMETER_SLACK
        and len(shapes.parts(area)) == 1
        and not shapes.has_hole(area)
    )


def _joined(area: Shape, tile: Shape) -> Iterator[Shape]:
    """The area with the tile laid beside it in every way that fits a card, touching or not."""
    height, width = shapes.extent(area)
    for lying in shapes.orientations(tile):
        tall, wide = shapes.extent(lying)
        for down in range(height - CARD_SIDE, CARD_SIDE - tall + 1):
            for right in range(width - CARD_SIDE, CARD_SIDE - wide + 1):
                if area.isdisjoint(cells := shapes.moved(lying, down, right)):
                    yield shapes.normalised(area | cells)


def _areas(tiles: Sequence[Shape]) -> set[Shape]:
    areas = {tiles[0]}
    for tile in tiles[1:]:
        areas = {larger for area in areas for larger in _joined(area, tile)}
    return {shapes.orientations(area)[0] for area in areas if _is_compact(area)}


def enumerate_tasks(colour: str, tile_count: int) -> Iterator[Task]:
    for letters in itertools.combinations(BOX[colour].tiles, tile_count):
        tiles = [tile_shape(colour, letter) for letter in letters]
        for area in sorted(_areas(tiles), key=sorted):
            yield Task(colour, "".join(letters), tuple(shapes.to_rows(area)), rate(area, tiles))


def _sample_tasks(colour: str, tile_count: int) -> list[Task]:
    rng = StableRandom(f"{colour} {tile_count}")
    found: set[Task] = set()
    while len(found) < _PRACTICE_TASKS:
        if task := _invent_task(colour, "".join(rng.shuffled(BOX[colour].tiles)[:tile_count]), rng):
            found.add(task)
    return sorted(found)


def catalogue_lines() -> Iterator[str]:
    """All tasks of two and three tiles, then a sample of the many with four and five, for practice."""
    for colour, count in itertools.product(COLOURS, TILE_COUNTS.values()):
        yield from map(str, enumerate_tasks(colour, count))
    for colour, count in itertools.product(COLOURS, (4, 5)):
        yield from map(str, _sample_tasks(colour, count))


def _invent_task(colour: str, tiles: str, pick: StableRandom) -> Task | None:
    """A task with more tiles than a card has, grown a tile at a time. None if they made no compact area."""
    pieces = [tile_shape(colour, letter) for letter in tiles]
    area = pieces[0]
    for tile in pieces[1:]:
        snug = sorted(_joined(area, tile), key=lambda larger: (shapes.perimeter(larger), sorted(larger)))
        if not snug:
            return None
        area = pick.choice(snug[:6])
    if not _is_compact(area):
        return None
    return Task(
        colour,
        "".join(sorted(tiles)),
        tuple(shapes.to_rows(shapes.orientations(area)[0])),
        rate(area, pieces),
    )
