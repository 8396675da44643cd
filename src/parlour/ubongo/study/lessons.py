"""The lessons in how to think. The solver works out which answers are right.

In a drawing, a slash ends a row, a letter is a tile that lies there, and a star is a marked square.
"""

import re
from collections.abc import Callable
from functools import partial
from typing import cast

from parlour.core.text import N_
from parlour.ubongo import shapes
from parlour.ubongo.cards.card import tile_shape
from parlour.ubongo.sets import BOX, Colour
from parlour.ubongo.study.task import Choice, Task, TileId, covers_of, lying_at, names_of, tile_ids
from parlour.ubongo.table.actions import LaidTile
from parlour.ubongo.table.view import CardFace


def _cells(drawing: str, mark: str) -> list[shapes.Cell]:
    rows = enumerate(drawing.split("/"))
    return [(row, column) for row, line in rows for column, each in enumerate(line) if each == mark]


def _laid(colour: Colour, drawing: str) -> list[LaidTile]:
    return [
        lying_at((colour, letter), _cells(drawing, letter))
        for letter in BOX[colour].tiles
        if letter in drawing
    ]


def _tiles(names: str) -> list[TileId]:
    return [(cast(Colour, name[:-2]), name[-1]) for name in names.split()]


def _cover(colour: Colour, drawing: str, letters: str, task: str, praise: str, out: str = "") -> Task:
    """With no letters, any of the tiles in `out` will do. With no `out`, those of the colour lie out."""
    area = re.sub("[A-Z*]", "#", drawing).split("/")
    return Task(
        goal="cover",
        card=CardFace(colour=colour, area=area, tiles=[*letters]),
        out=out.split() or names_of(tile_ids(colour, BOX[colour].tiles)),
        covers=covers_of(area, tile_ids(colour, letters) or _tiles(out)),
        laid=_laid(colour, drawing),
        marked=[[*cell] for cell in _cells(drawing, "*")],
        task=task,
        praise=praise,
    )


def _among_all(task: Task) -> Task:
    return task.model_copy(update={"out": None})


def _hopeless(task: Task) -> Task:
    return task.model_copy(update={"goal": "turn"})


def _places(task: Task, letter: str) -> int:
    return len(shapes.placements(tile_shape(task.card.colour, letter), shapes.from_rows(task.card.area)))


def _start(task: Task) -> Task:
    """Only the first tile is asked for: the one on the marked square, or else the most awkward."""
    awkward = min(task.card.tiles, key=partial(_places, task))
    starts = [
        tile
        for cover in task.covers
        for tile in cover
        if (task.marked[0] in tile.cells if task.marked else tile.tile == awkward)
    ]
    out = names_of(tile_ids(task.card.colour, task.card.tiles))
    tip = N_("Cover the dotted square first.") if task.marked else N_("Start with the biggest tile.")
    return task.model_copy(update={"goal": "start", "starts": starts, "tip": tip, "out": out})


def _picking(task: Task, choices: list[Choice], tip: str) -> Task:
    return task.model_copy(update={"goal": "pick", "choices": choices, "tip": tip, "out": []})


def _lone_squares(task: Task, tile: LaidTile) -> list[list[int]]:
    rest = shapes.from_rows(task.card.area) - {(row, column) for row, column in tile.cells}
    return [[*cell] for part in shapes.parts(rest) if len(part) == 1 for cell in part]


def _pick_start(task: Task, *drawings: str) -> Task:
    starts = (_laid(task.card.colour, drawing) for drawing in drawings)
    choices = [
        Choice(
            tiles=start,
            is_on_card=True,
            is_right=any(start[0] in cover for cover in task.covers),
            marked=_lone_squares(task, start[0]),
        )
        for start in starts
    ]
    return _picking(task, choices, N_("The dotted square is all alone. Which start leaves none?"))


def _pick_tiles(task: Task, tip: str, *groups: str) -> Task:
    choices = [
        Choice(
            tiles=[lying_at(tile, tile_shape(*tile)) for tile in tiles],
            is_right=bool(covers := covers_of(task.card.area, tiles)) and len(covers[0]) == len(tiles),
            count=sum(len(tile_shape(*tile)) for tile in tiles) if len(tiles) > 1 else None,
        )
        for tiles in map(_tiles, groups)
    ]
    return _picking(task, choices, tip)


def _pick_awkward(task: Task) -> Task:
    places = {tile: _places(task, tile[1]) for tile in tile_ids(task.card.colour, task.card.tiles)}
    choices = [
        Choice(tiles=[lying_at(tile, tile_shape(*tile))], is_right=count == min(places.values()), count=count)
        for tile, count in places.items()
    ]
    return _picking(task, choices, N_("That one fits in many places. Which is the hardest to fit?"))


def _basics() -> list[Task]:
    return [
        _cover(
            "blue", "###/#.#", "AD",
            N_("The card shows two tiles. Find them, by shape and colour, "
               "and drag them onto the white area."),
            N_("Ubongo! Cover the white area exactly, and the card is yours."),
            "blue-A blue-D blue-E green-D red-E yellow-C",
        ),
        _cover(
            "yellow", "###/###", "CE",
            N_("These tiles lie the wrong way round. Tap a tile to turn it, or press R."),
            N_("Well done. You may turn a tile as often as you like."),
            "yellow-C yellow-E yellow-A red-A blue-E green-A",
        ),
        _hopeless(_cover(
            "blue", ".#/##/#.", "C",
            N_("This tile looks right. Turn it all the way round: does it ever fit?"),
            N_("Never! It is the mirror image, and tiles may not be flipped over."),
            "blue-C",
        )),
        _among_all(_cover(
            "red", ".##/###/#..", "AB",
            N_("Now with all 28 tiles. This card’s red tile bends the other way."),
            N_("Ubongo! In a game, the first to finish counts to 20, and the others hurry."),
        )),
    ]  # fmt: skip


def _mirror() -> list[Task]:
    tip = N_("Watch that one turn: it never looks like the white area. Try its twin.")
    return [
        _pick_tiles(_cover(
            "green", "##./.##", "",
            N_("These two are mirror images. Which one fits the white area when you turn it?"),
            N_("Yes! No turning ever makes a tile into its mirror image."),
        ), tip, "blue-C", "red-B"),
        _pick_tiles(_cover(
            "green", "####/#...", "",
            N_("Each twin has a foot. Which one has it on the same side as the white area?"),
            N_("Yes! The foot tells the twins apart."),
        ), tip, "yellow-A", "blue-G"),
        _cover(
            "green", "####/###./#...", "",
            N_("Here are two pairs of twins. Find two tiles that cover the card."),
            N_("Well done. If a tile almost fits, look for its twin."),
            "blue-C red-B blue-E yellow-C",
        ),
    ]  # fmt: skip


def _lone() -> list[Task]:
    return [
        _pick_start(_cover(
            "yellow", "###/###/#..", "BC",
            N_("No tile can fill one square on its own. Which start leaves no lone square?"),
            N_("Yes! All the white squares are still together."),
        ), "CCC/C##/#..", "##C/CCC/#..", "###/CCC/C.."),
        _cover(
            "blue", "##../.DD*/.D#.", "CD",
            N_("This tile cuts off the dotted square. Move it, and cover the card."),
            N_("Mended! A lone square means: try again."),
        ),
        _cover(
            "yellow", ".##./####/..#.", "DE",
            N_("Now on your own. After the first tile, look for a lone square."),
            N_("Well done. That look saves a lot of time."),
        ),
    ]  # fmt: skip


def _counting() -> list[Task]:
    words = (
        N_("Count the white squares. Which two tiles have just as many?"),
        N_("Yes! Tiles with more squares, or fewer, can never fit."),
    )
    tip = N_("The number counts those tiles’ squares. Now count the white ones, one by one.")
    return [
        _pick_tiles(_cover("blue", "##../.###/.##.", "", *words), tip,
                    "blue-A blue-D", "blue-C blue-D", "blue-B blue-E"),
        _pick_tiles(_cover("red", "#####/.###.", "", *words), tip,
                    "red-E red-F", "red-A red-C", "red-B red-G"),
        _cover(
            "yellow", "###/###/#..", "",
            N_("This card shows no tiles. Count first, and then cover it."),
            N_("They fit! Counting the squares helps."),
            "yellow-A yellow-B yellow-C yellow-D",
        ),
    ]  # fmt: skip


def _corners() -> list[Task]:
    return [
        _start(_cover(
            "yellow", "####./####*/...#.", "BDE",
            N_("The dotted square sticks out. Lay a tile on it that leaves room for the others."),
            N_("Yes! A square that sticks out tells you where to start."),
        )),
        _start(_cover(
            "green", "###./.###/.##*/..#.", "BDF",
            N_("Corners are tight too. Fill the dotted one, and leave no lone square."),
            N_("Yes! The middle is easy, so keep it for last."),
        )),
        _cover(
            "blue", "##./##./###/##./.#.", "ABF",
            N_("Now the whole card. Start where it is tightest."),
            N_("Well done. Corners first, and the rest falls into place."),
        ),
    ]  # fmt: skip


def _awkward() -> list[Task]:
    card = partial(_cover, "blue", "###/###/##./.##", "ABD")
    return [
        _pick_awkward(card(
            N_("Which of these tiles has the fewest places on the card?"),
            N_("Yes! The numbers show each tile’s places. The biggest has the fewest."),
        )),
        _start(card(
            N_("Lay the biggest tile first, so that the others still have room."),
            N_("Good. Small tiles fit almost anywhere, so they can wait."),
        )),
        _cover(
            "green", "####/###./###.", "BCD",
            N_("Now the whole card. Which tile goes first?"),
            N_("Well done. The awkward tile first, and the smallest last."),
        ),
    ]  # fmt: skip


LESSONS: dict[str, Callable[[], list[Task]]] = {
    "basics": _basics,
    "mirror": _mirror,
    "lone": _lone,
    "counting": _counting,
    "corners": _corners,
    "awkward": _awkward,
}
