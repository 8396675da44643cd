"""Tiles on a card: checking them, finishing them, and giving a hint."""

import functools
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias, TypedDict

from parlour.core.text import N_, InputError, excerpt
from parlour.ubongo import shapes
from parlour.ubongo.cards.card import Side, tile_shape
from parlour.ubongo.sets import BOX
from parlour.ubongo.shapes import Cell
from parlour.ubongo.solver import solve

Laid: TypeAlias = Mapping[str, Sequence[Cell]]


class Hint(TypedDict):
    remove: list[str]
    tile: str
    cells: Sequence[Cell]


def validate_laying(
    colour: str, side: Side, tiles: Iterable[tuple[str, str, Sequence[Sequence[int]]]]
) -> Laid:
    """Judge tiles given as colour, letter and cells. Raises `InputError` with the reason."""
    area = shapes.from_rows(side["area"])
    laid: dict[str, list[Cell]] = {}
    for tile_colour, letter, pairs in tiles:
        if tile_colour != colour or letter not in side["tiles"]:
            raise InputError(N_("Your card does not show that tile."))
        if letter in laid:
            raise InputError(N_("Tile {tile} is laid twice."), tile=excerpt(letter))
        cells, tile = frozenset((row, column) for row, column in pairs), tile_shape(colour, letter)
        lying = shapes.normalised(cells) if len(pairs) == len(tile) else None
        if lying not in shapes.orientations(tile, True):
            raise InputError(N_("Those squares are not the shape of tile {tile}."), tile=letter)
        if lying not in shapes.orientations(tile):
            raise InputError(N_("Tile {tile} is flipped over. Tiles may only turn."), tile=letter)
        if not cells <= area:
            raise InputError(N_("Tile {tile} sticks out of the area."), tile=letter)
        if any(not cells.isdisjoint(other) for other in laid.values()):
            raise InputError(N_("Tile {tile} lies on another tile."), tile=letter)
        laid[letter] = sorted(cells)
    return laid


def completion(colour: str, side: Side, laid: Laid) -> Laid | None:
    """Where the other tiles go, or None if what is laid leads nowhere."""
    empty = shapes.from_rows(side["area"]).difference(*laid.values())
    tiles = {letter: BOX[colour].tiles[letter] for letter in side["tiles"] if letter not in laid}
    return next(solve(shapes.to_rows(empty), tiles), None) if tiles else {}


@functools.lru_cache(maxsize=4096)
def _solution(colour: str, area: tuple[str, ...], letters: tuple[str, ...]) -> Laid:
    found = next(solve(area, {letter: BOX[colour].tiles[letter] for letter in letters}))
    return dict(sorted(found.items(), key=lambda item: -len(item[1])))


def solution(colour: str, side: Side) -> Laid:
    """The largest tile first. It is cached, since each view of a table shows those of all past rounds."""
    found = _solution(colour, tuple(side["area"]), tuple(side["tiles"]))
    return {letter: [*cells] for letter, cells in found.items()}


def hint(colour: str, side: Side, laid: Laid) -> Hint:
    """Which laid tiles must come off, if any, and then where one tile goes."""
    kept: dict[str, Sequence[Cell]] = {}
    for letter, cells in laid.items():
        if completion(colour, side, {**kept, letter: cells}) is not None:
            kept[letter] = cells
    rest = completion(colour, side, kept)
    assert rest
    letter = max(rest, key=lambda letter: len(rest[letter]))
    return {"remove": [tile for tile in laid if tile not in kept], "tile": letter, "cells": rest[letter]}
