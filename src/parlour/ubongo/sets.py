"""The tile sets, coloured side up, with a slash between rows.

The four colours are the 28 tiles of the Ubongo Mini box. Shapes and letters are as recorded by the
ubongo-utils project (github.com/m-kasahr/ubongo-utils).
"""

import copy
from typing import Final, Literal, NamedTuple, TypeAlias

Colour: TypeAlias = Literal["blue", "green", "red", "yellow"]
COLOURS: tuple[Colour, ...] = ("blue", "green", "red", "yellow")


class TileSet(NamedTuple):
    tiles: dict[str, list[str]]
    flip: bool
    """Whether the tiles may be turned over."""


def _tiles(text: str) -> dict[str, list[str]]:
    return {tile[0]: tile[2:].split("/") for tile in text.split()}


BOX: Final = {
    "blue": TileSet(
        _tiles("A=#/# B=##./.#./.## C=#./##/.# D=##/.# E=.#/.#/## F=#/#/# G=.#/.#/.#/##"), flip=False
    ),
    "green": TileSet(
        _tiles("A=#./##/#. B=#/#/# C=#./#./##/.# D=#/# E=.##/.#./##. F=#./##/## G=.#/.#/##/##"), flip=False
    ),
    "red": TileSet(
        _tiles("A=#/# B=.#/##/#. C=.#/.#/##/.# D=#./#./##/## E=#/#/# F=.#/.#/##/#. G=.#./.##/##."), flip=False
    ),
    "yellow": TileSet(
        _tiles("A=#./#./#./## B=#/#/# C=###/#.. D=.#./###/#.. E=## F=.#/##/.#/.# G=###/.##"), flip=False
    ),
    "classic": TileSet(
        _tiles(
            "A=#/# B=#/#/# C=#./## D=.#/##/.# E=##/.#/.# F=#/#/#/# G=#./##/.# H=##/## I=.#/##/.#/.# "
            "J=.#/.#/.#/## K=##/##/.# L=##./.#./.##"
        ),
        flip=True,
    ),
    "pentomino": TileSet(
        _tiles(
            "F=##./.##/.#. I=#/#/#/#/# L=#./#./#./## N=###./..## P=##/##/#. T=###/.#./.#. U=#.#/### "
            "V=#../#../### W=#../##./.## X=.#./###/.#. Y=.#/##/.#/.# Z=##./.#./.##"
        ),
        flip=True,
    ),
    "duel": TileSet(
        _tiles(
            "A=..#/..#/### B=#./##/## C=.#/.#/##/#. D=#./##/#./#. E=.#./.##/### F=#./##/##/#. "
            "G=##./.#./.## H=##/.#/##/#. I=##./###/.#. J=###/.#./.#. K=..#/###/#.# L=.##/##./.#. "
            "M=.#/.#/##/## N=#../##./### O=.#/.#/.#/## P=##./##./.## Q=##/#./##/#. R=#../#.#/### "
            "S=#./##/##/.# T=#.#/### U=#../##./.##"
        ),
        flip=True,
    ),
}
SETS = copy.deepcopy(BOX)
"""The library's copy. Whatever a program does to it, cards and tables go by the box."""
