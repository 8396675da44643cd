"""Ubongo in the terminal: pictures of tiles and solutions, and the solo game."""

import itertools
import re
import sys
import time
from collections.abc import Sequence
from typing import Literal

from parlour.ubongo import shapes
from parlour.ubongo.cards.card import PILE_SIZE, Card, Side
from parlour.ubongo.cards.deck import deck
from parlour.ubongo.drawing.svg import Tiling, tile_colour
from parlour.ubongo.laying import Laid, hint, solution, validate_laying
from parlour.ubongo.sets import BOX

_COLUMNS = "abcde"
_HELP = "Type a tile and its squares, as in: A a1 a2. A letter alone picks it up. Or: hint, skip, quit."


def show_tiling(tiling: Tiling, area: shapes.Shape, *, after_another: bool = False) -> None:
    """A square that stays empty is a #, as in the drawing."""
    width = max(map(len, tiling), default=1)
    names = dict.fromkeys(area, "#") | {cell: name for name, cells in tiling.items() for cell in cells}
    rows, columns = map(range, shapes.extent(area))
    grid = [[names.get((row, column)) for column in columns] for row in rows]
    if after_another:
        print()
    if not sys.stdout.isatty():
        print("\n".join((" " * (width > 1)).join((name or ".").ljust(width) for name in row) for row in grid))
        return
    from rich.console import Console
    from rich.text import Text

    styles = {name: f"black on {tile_colour(index)}" for index, name in enumerate(tiling)}
    for row in grid:
        cells = [((name or "").center(width + 2), styles.get(name or "", "")) for name in row]
        Console().print(Text.assemble(*cells), soft_wrap=True)


def _beside(blocks: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, block)) + 4 for block in blocks]
    rows = itertools.zip_longest(*blocks, fillvalue="")
    return "\n".join("".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def show_card(number: int, card: Card) -> None:
    sides = [[" ".join(side["tiles"]), *side["area"]] for side in (card["simple"], card["advanced"])]
    print(f"{number}. {card['colour']}\n{_beside(sides)}\n")


def _picture(colour: str, side: Side, laid: Laid) -> str:
    letters = {cell: letter for letter, cells in laid.items() for cell in cells}
    area = ["  " + " ".join(_COLUMNS[: len(side["area"][0])])] + [
        f"{row + 1} "
        + " ".join(
            letters.get((row, column), "_" if mark == "#" else " ") for column, mark in enumerate(line)
        )
        for row, line in enumerate(side["area"])
    ]
    tiles = [
        ["", *(" ".join(row).replace("#", letter).replace(".", " ") for row in BOX[colour].tiles[letter])]
        for letter in side["tiles"]
        if letter not in laid
    ]
    return _beside([area, *tiles])


def _names(cells: Sequence[shapes.Cell]) -> str:
    return " ".join(f"{_COLUMNS[column]}{row + 1}" for row, column in cells)


def _play_card(colour: str, side: Side) -> bool:
    """Whether the card was solved. Raises `EOFError` if the player leaves."""
    laid: Laid = {}
    while len(laid) < len(side["tiles"]):
        print(f"\n{_picture(colour, side, laid)}\n> ", end="", flush=True)
        line = sys.stdin.readline()
        if (typed := line.strip().lower()) == "quit" or not line:
            raise EOFError
        if typed == "skip":
            print(_picture(colour, side, solution(colour, side)))
            return False
        if typed == "hint":
            advice = hint(colour, side, laid)
            print(
                *(f"Pick up {tile}." for tile in advice["remove"]),
                f"Try: {advice['tile']} {_names(advice['cells'])}",
            )
        elif re.fullmatch(r"[a-z]([\s,:]*[a-e][1-5])*", typed):
            letter = typed[0].upper()
            cells = [
                (int(row) - 1, _COLUMNS.index(column)) for column, row in re.findall("([a-e])([1-5])", typed)
            ]
            tiles = [(colour, name, lying) for name, lying in {**laid, letter: cells}.items() if lying]
            try:
                laid = validate_laying(colour, side, tiles)
            except ValueError as error:
                print(error)
        else:
            print(_HELP)
    print("Ubongo!")
    return True


def play_cards(level: Literal["simple", "advanced"], count: int, seed: int | None) -> None:
    cards = deck(seed)
    in_turn = [card for start in range(PILE_SIZE) for card in cards[start::PILE_SIZE]]
    print(_HELP)
    solved, began = 0, time.monotonic()
    for number, card in enumerate(in_turn[:count], 1):
        print(f"\nCard {number} of {count}. Tiles turn, and never flip.")
        try:
            solved += _play_card(card["colour"], card[level])
        except EOFError:
            break
    print(f"\nYou solved {solved} of {count} in {time.monotonic() - began:.1f} seconds.")
