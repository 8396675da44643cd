"""The tile sets, coloured side up, with a slash between rows.

The four colours are the 28 tiles of the Ubongo Mini box. Shapes and letters are as recorded by the
ubongo-utils project (github.com/m-kasahr/ubongo-utils).
"""

import copy
from typing import Final, Literal, NamedTuple, TypeAlias

Colour: TypeAlias = Literal["blue", "green", "red", "yellow"]
COLOURS: tuple[Colour, ...] = ("blue", "green", "red", "yellow")


class Tile(list[str]):
    """Rows that remember their set's `flip`, so that it holds for any choice from the set."""

    flip = False


class TileSet(NamedTuple):
    tiles: dict[str, list[str]]
    flip: bool
    """Whether the tiles may be turned over."""


def _set(text: str, *, flip: bool) -> TileSet:
    tiles: dict[str, list[str]] = {}
    for word in text.split():
        tiles[word[0]] = tile = Tile(word[2:].split("/"))
        tile.flip = flip
    return TileSet(tiles, flip)


BOX: Final = {
    "blue": _set("A=#/# B=##./.#./.## C=#./##/.# D=##/.# E=.#/.#/## F=#/#/# G=.#/.#/.#/##", flip=False),
    "green": _set(
        "A=#./##/#. B=#/#/# C=#./#./##/.# D=#/# E=.##/.#./##. F=#./##/## G=.#/.#/##/##", flip=False
    ),
    "red": _set(
        "A=#/# B=.#/##/#. C=.#/.#/##/.# D=#./#./##/## E=#/#/# F=.#/.#/##/#. G=.#./.##/##.", flip=False
    ),
    "yellow": _set("A=#./#./#./## B=#/#/# C=###/#.. D=.#./###/#.. E=## F=.#/##/.#/.# G=###/.##", flip=False),
    "classic": _set(
        "A=#/# B=#/#/# C=#./## D=.#/##/.# E=##/.#/.# F=#/#/#/# G=#./##/.# H=##/## I=.#/##/.#/.# "
        "J=.#/.#/.#/## K=##/##/.# L=##./.#./.##",
        flip=True,
    ),
    "pentomino": _set(
        "F=##./.##/.#. I=#/#/#/#/# L=#./#./#./## N=###./..## P=##/##/#. T=###/.#./.#. U=#.#/### "
        "V=#../#../### W=#../##./.## X=.#./###/.#. Y=.#/##/.#/.# Z=##./.#./.##",
        flip=True,
    ),
    "duel": _set(
        "A=..#/..#/### B=#./##/## C=.#/.#/##/#. D=#./##/#./#. E=.#./.##/### F=#./##/##/#. "
        "G=##./.#./.## H=##/.#/##/#. I=##./###/.#. J=###/.#./.#. K=..#/###/#.# L=.##/##./.#. "
        "M=.#/.#/##/## N=#../##./### O=.#/.#/.#/## P=##./##./.## Q=##/#./##/#. R=#../#.#/### "
        "S=#./##/##/.# T=#.#/### U=#../##./.##",
        flip=True,
    ),
}
SETS = copy.deepcopy(BOX)
"""The library's copy. Whatever a program does to it, cards and tables go by the box."""
