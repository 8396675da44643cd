"""The root command: it adds each game's commands, and turns errors into messages and exit codes."""

import io
import os
import sys
from collections.abc import Sequence

import typer

from parlour.cli import hosting, site
from parlour.core.manifest import Manifest
from parlour.core.terminal import BAD_INPUT, OUT_OF_TIME, fail
from parlour.core.text import InputError
from parlour.games import GAMES


def _app(games: Sequence[Manifest]) -> typer.Typer:
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.add_typer(hosting.app)
    app.add_typer(site.app)
    app.callback(invoke_without_command=True)(hosting.serve)
    for game in games:
        if commands := game.commands():
            app.add_typer(commands, name=game.name)
    return app


def main(games: Sequence[Manifest] = GAMES) -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        _app(games)(prog_name="parlour", obj=games)
    except InputError as error:
        fail(str(error), BAD_INPUT)
    except TimeoutError:
        fail("The time limit ran out.", OUT_OF_TIME)
    except BrokenPipeError:
        os._exit(0)  # a broken pipe, as with `| head`: the flush at exit would fail again
    except OSError as error:
        fail(f"{error.filename}: {error.strerror}" if error.filename else str(error), BAD_INPUT)
