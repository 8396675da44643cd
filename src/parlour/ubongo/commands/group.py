"""All that follows `parlour ubongo`."""

import itertools
import json
import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from parlour import ubongo
from parlour.core.files import reading, writing
from parlour.core.terminal import (
    NONE,
    AsJson,
    Grade,
    Language,
    PaperSize,
    PdfFile,
    Seed,
    fail,
    progress_bar,
    say,
)
from parlour.core.text import InputError, decoded_lines
from parlour.paper.command import add_worksheet
from parlour.ubongo.commands.terminal import play_cards, show_card, show_tiling
from parlour.ubongo.drawing.sizes import PARTS, SQUARE_MM
from parlour.ubongo.parsing import choose_tiles, read_area, read_tiles
from parlour.ubongo.parsing.placed import read_placed
from parlour.ubongo.sets import BOX, TileSet
from parlour.ubongo.solver import explain
from parlour.ubongo.solver.puzzle import MAX_GAPS, Placed, Terms, validate_shape, validate_tiles

app = typer.Typer(help="Ubongo Mini: the solver, decks and printing.", no_args_is_help=True)

AreaFile = Annotated[str, typer.Argument(help="A drawing with # for a square; - for standard input.")]
SetName = Annotated[str, typer.Option("--set", help=f"One of {', '.join(BOX)}, or a file of your own tiles.")]
Letters = Annotated[str | None, typer.Option(help="Such as ABD. Without it, all of the set.")]
Flip = Annotated[
    bool | None, typer.Option("--flip/--no-flip", help="Overrule the set on turning tiles over.")
]
Timeout = Annotated[float | None, typer.Option(min=0, help="Give up after this many seconds.")]


def _question(area: str, set_name: str, letters: str | None, flip: bool | None) -> tuple[list[str], TileSet]:
    if set_name.lower() in BOX:
        tile_set = BOX[set_name.lower()]
    elif Path(set_name).is_file() or (set_name == "-" and area != "-"):
        with reading(set_name) as source:
            tile_set = read_tiles(decoded_lines(source))
    else:
        raise InputError(
            "There is no set or file “{name}”. The sets are {sets}.", name=set_name, sets=", ".join(BOX)
        )
    tiles = tile_set.tiles if letters is None else choose_tiles(letters, tile_set.tiles)
    with reading(area) as source:
        rows = read_area(decoded_lines(source))
    # It may be meant, or be a stray blank line, and only whoever drew it knows which.
    if empty := next((number for number, row in enumerate(rows[1:-1], 2) if "#" not in row), None):
        say(f"Row {empty} of the area has no squares, so it is read as a row of gaps.")
    return rows, TileSet(tiles, tile_set.flip if flip is None else flip)


def _placed_in(path: str) -> Placed:
    with reading(path) as source:
        return read_placed(decoded_lines(source))


@app.command()
def solve(
    area: AreaFile,
    set_name: SetName,
    tiles: Letters = None,
    every: Annotated[bool, typer.Option("--all", help="Every solution.")] = False,
    count: Annotated[bool, typer.Option("--count", help="Only the number of solutions.")] = False,
    distinct: Annotated[
        bool, typer.Option("--distinct", help="Count turned and mirrored ones once.")
    ] = False,
    spare: Annotated[bool, typer.Option("--spare", help="Tiles may be left over.")] = False,
    gaps: Annotated[int, typer.Option(min=0, max=MAX_GAPS, help="Exactly so many squares stay empty.")] = 0,
    placed: Annotated[
        str | None, typer.Option(metavar="FILE", help="Tiles that lie there already, as --json prints them.")
    ] = None,
    as_json: AsJson = False,
    svg: Annotated[str | None, typer.Option(metavar="FILE", help="Draw the first solution there.")] = None,
    flip: Flip = None,
    threads: Annotated[int | None, typer.Option(min=1, max=256, help="For long counts: the cores.")] = None,
    timeout: Timeout = None,
) -> None:
    """Cover an area with tiles."""
    if every + count + (svg is not None) > 1:
        raise InputError("Choose one of --all, --count and --svg.")
    if distinct and not count:
        raise InputError("--distinct goes with --count.")
    if placed == "-" and "-" in (area, set_name):
        raise InputError("Only one file can come from standard input.")
    rows, (chosen, may_flip) = _question(area, set_name, tiles, flip)
    found, terms = 0, Terms(spare, gaps, None if placed is None else _placed_in(placed))
    if count:
        with progress_bar("Counting") as show:
            found = ubongo.count_solutions(
                rows,
                chosen,
                may_flip,
                threads=threads,
                timeout=timeout,
                progress=show,
                distinct=distinct,
                **terms._asdict(),
            )
        print(found)
    else:
        for tiling in itertools.islice(
            ubongo.solve(rows, chosen, may_flip, timeout=timeout, **terms._asdict()), None if every else 1
        ):
            found += 1
            if svg is not None:
                with writing(svg, inputs=[area, set_name, *filter(None, [placed])]) as out:
                    out.write(f"{tiling.svg()}\n".encode())
            elif as_json:
                print(json.dumps(tiling))
            else:
                show_tiling(tiling, validate_shape(rows), after_another=found > 1)
    if not found:
        reason = explain(validate_shape(rows), validate_tiles(chosen), may_flip, terms=terms)
        fail(f"No solution. {reason}", NONE)


@app.command()
def fits(
    area: AreaFile,
    set_name: SetName,
    size: Annotated[int, typer.Option(help="How many tiles to choose.")],
    tiles: Letters = None,
    as_json: AsJson = False,
    flip: Flip = None,
    timeout: Timeout = None,
) -> None:
    """List the choices of tiles that cover an area, each with its number of solutions."""
    rows, (chosen, may_flip) = _question(area, set_name, tiles, flip)
    joint = "," * any(len(name) > 1 for name in chosen)
    found = {
        joint.join(names): count
        for names, count in ubongo.fits(rows, chosen, size, may_flip, timeout=timeout).items()
    }
    if as_json:
        print(json.dumps(found))
    else:
        sys.stdout.writelines(f"{names} {count}\n" for names, count in found.items())
    if not found:
        fail(f"No choice of {size} tiles covers the area's {len(validate_shape(rows))} squares.", NONE)


@app.command()
def deck(seed: Seed = None, difficulty: Grade = "mixed", as_json: AsJson = False) -> None:
    """Deal 32 fresh cards."""
    cards = ubongo.deck(seed, difficulty)
    if as_json:
        print(json.dumps({"cards": cards}))
        return
    for number, card in enumerate(cards, 1):
        show_card(number, card)


@app.command("print")
def print_deck(
    context: typer.Context,
    out: PdfFile,
    seed: Seed = None,
    difficulty: Grade = "mixed",
    paper: PaperSize = "a4",
    square: Annotated[
        float | None, typer.Option(help="A square's width in mm: 13, or as on your tiles.")
    ] = None,
    language: Language = "en",
    parts: Annotated[str, typer.Option(help="Which to print, with commas between.")] = ",".join(PARTS),
    black_and_white: Annotated[
        bool, typer.Option("--black-and-white", help="Marks in place of colours.")
    ] = False,
) -> None:
    """Make a PDF of a deck, its tiles, rules and answers, and a Trap board."""
    from parlour.core.language import translator
    from parlour.core.service import print_seed
    from parlour.ubongo.drawing.printing import print_and_play

    seed = print_seed(seed)
    square, makers = SQUARE_MM if square is None else square, [game.add_sheets for game in context.obj]
    chosen = parts.lower().replace(",", " ").split()
    pdf = print_and_play(
        seed, difficulty, paper, square, translator(language, context.obj), makers, chosen, black_and_white
    )
    with writing(out) as file:
        file.write(pdf)
    say(f"Deck {seed} is ready. Print it at actual size, on both sides, flipping on the long edge.")


add_worksheet(app, "parlour.ubongo.drawing.worksheet:ubongo_worksheet")


@app.command()
def play(
    level: Literal["simple", "advanced"] = "simple",
    cards: Annotated[int, typer.Option(min=1, max=32)] = 10,
    seed: Seed = None,
) -> None:
    """Play solo in the terminal, against the stopwatch."""
    play_cards(level, cards, seed)


@app.command()
def tasks() -> None:
    """Work out and rate every task that a card could show. Takes about a minute."""
    from parlour.ubongo.cards.tasks import catalogue_lines

    for line in catalogue_lines():
        print(line)
