"""Trap's commands for players."""

import json
import sys
from typing import Annotated, Literal

import typer

from parlour.core.terminal import BAD_INPUT, AsJson, progress_bar, replace_control_characters, say
from parlour.core.text import InputError
from parlour.trap.board import Board, board_after
from parlour.trap.fen import STARTING_FEN
from parlour.trap.rules import MAX_LOSE_AT, MAX_WINNING_LEAD

app = typer.Typer()

Fen = Annotated[str, typer.Option(help="The position to start from.", show_default=False)]
Level = Annotated[int, typer.Option(min=1, max=10, help="The computer's strength.")]
LoseAt = Annotated[int, typer.Option(min=1, max=MAX_LOSE_AT, help="A side left with so many balls has lost.")]
WinningLead = Annotated[
    int | None,
    typer.Option(min=1, max=MAX_WINNING_LEAD, help="So many balls ahead wins a stalled game."),
]
RecordFile = Annotated[
    str, typer.Argument(help="A file of PGN or typed moves, - for standard input, or a link.")
]


@app.command()
def perft(
    depth: Annotated[int, typer.Argument(min=0, max=20)], fen: Fen = STARTING_FEN, lose_at: LoseAt = 1
) -> None:
    """Count the move paths of a given length."""
    board = Board(fen, lose_at=lose_at)
    from parlour.trap.engine.perft import partial_counts

    print(sum(partial_counts(board.position, depth, board.rules)))


@app.command()
def replay(
    file: RecordFile,
    as_json: AsJson = False,
    skip_bad: Annotated[bool, typer.Option("--skip-bad", help="Name each bad game, and go on.")] = False,
) -> None:
    """Check each game of a file, and show its final position."""
    from parlour.trap.commands.sources import games_or_errors_in
    from parlour.trap.commands.terminal import picture

    has_bad = False
    for record in games_or_errors_in(file):
        if isinstance(record, InputError):
            if not skip_bad:
                raise record
            say(str(record))
            has_bad = True
            continue
        board = record.end()
        facts = {"moves": list(map(str, board.move_stack)), "fen": board.fen(), "result": record.result()}
        print(json.dumps(facts) if as_json else f"{picture(board)}\n{board.fen()}\n{record.result()}\n")
    if has_bad:
        sys.exit(BAD_INPUT)


@app.command()
def review(file: RecordFile) -> None:
    """Write each game of a file as PGN, with evaluations, and the moves that decided it."""
    from parlour.trap.commands.sources import games_in
    from parlour.trap.study.review import annotate, assess

    for number, record in enumerate(games_in(file), 1):
        start, moves, lines = record.board(), [step.move.uci() for step in record.steps], []
        with progress_bar(f"Game {number}") as show:
            for ply in range(len(moves) + 1):
                show(ply / (len(moves) + 1))
                lines.append(assess(start.fen(), moves[:ply], start.rules))
        annotate(record, lines)
        print(replace_control_characters(str(record)), flush=True)


@app.command()
def link(
    file: RecordFile,
    url: Annotated[str, typer.Option(envvar="PARLOUR_SITE_URL", help="The address of a Parlour site.")],
    as_json: AsJson = False,
) -> None:
    """Print the link that carries each game of a file."""
    from parlour.core.links import link_to, validate_site_url
    from parlour.trap.commands.sources import games_in
    from parlour.trap.links.codes import GAME, encode
    from parlour.trap.links.records import link_of

    site = validate_site_url(url)
    for record in games_in(file):
        address = link_to(site, GAME, encode(link_of(record)))
        print(json.dumps({"link": address}) if as_json else address)


@app.command()
def engine() -> None:
    """Speak UCI on standard input and output."""
    from parlour.trap.engine.uci.session import UciSession

    UciSession(lambda line: print(line, flush=True)).run(sys.stdin)


@app.command()
def play(
    level: Level = 3,
    side: Annotated[Literal["light", "dark", "both"], typer.Option(help="Whose balls you move.")] = "light",
    fen: Fen = STARTING_FEN,
    endless: Annotated[bool, typer.Option("--endless", help="No draws by rule.")] = False,
    lose_at: LoseAt = 1,
    winning_lead: WinningLead = None,
) -> None:
    """Play in the terminal."""
    from parlour.trap.commands.terminal import play_game

    board = Board(fen, endless=endless, lose_at=lose_at, winning_lead=winning_lead)
    play_game(board, {"light": [0], "dark": [1], "both": [0, 1]}[side], level)


@app.command()
def bot(
    link: Annotated[str, typer.Argument(help="An invitation link.")],
    command: Annotated[
        str | None, typer.Option("--engine", help="A UCI command; else Parlour's own.")
    ] = None,
    name: str = "Bot",
    movetime: Annotated[int, typer.Option(min=1, help="Milliseconds a move.")] = 1000,
) -> None:
    """Seat a UCI engine at a table, and play the game out."""
    from parlour.client import RefusedError, Seat
    from parlour.trap.engine import Limit
    from parlour.trap.engine.uci.player import OWN_ENGINE, UciPlayer
    from parlour.trap.table.actions import TrapOptions

    with UciPlayer(command or OWN_ENGINE) as player:
        try:
            seat = Seat.join(link, name)
        except ValueError as error:
            raise InputError("Cannot take a seat: {why}", why=error) from None
        for view in seat.views():
            if view["game"] != "trap":
                raise InputError("That table does not play Trap.")
            state, options = view["state"], TrapOptions.model_validate(view["options"], extra="ignore")
            if view["status"] == "playing" and state["turn"] == view["you"]:
                left = state["clock"] and state["clock"]["left"][view["you"]] / 1000
                board = board_after(options.fen, state["moves"], options.rules)
                move = player.play(board, Limit(time=movetime / 1000, clock=left))
                board.push(move)
                try:
                    seat.act("move", move=move.uci())
                except RefusedError as refusal:  # the other player may have resigned meanwhile
                    say(str(refusal))
    print(state["result"])
