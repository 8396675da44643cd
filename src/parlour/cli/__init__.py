"""The `parlour` command. Each command imports what it needs when it runs, so that all start quickly."""

import io
import os
import sys

import typer

from parlour.cli import hosting, trap, trap_lab, ubongo
from parlour.cli.common import BAD_INPUT, OUT_OF_TIME, fail
from parlour.text import InputError


def _app() -> typer.Typer:
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.add_typer(hosting.app)
    app.callback(invoke_without_command=True)(hosting.serve)
    trap_commands = typer.Typer(help="Trap: records, the engine, matches and training.", no_args_is_help=True)
    trap_commands.add_typer(trap.app)
    trap_commands.add_typer(trap_lab.app)
    app.add_typer(trap_commands, name="trap")
    app.add_typer(ubongo.app, name="ubongo")
    return app


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        _app()(prog_name="parlour")
    except InputError as fault:
        fail(str(fault), BAD_INPUT)
    except TimeoutError:
        fail("The time limit ran out.", OUT_OF_TIME)
    except BrokenPipeError:
        os._exit(0)  # the reader has seen enough, and a last flush would only fail again
    except OSError as fault:
        fail(f"{fault.filename}: {fault.strerror}" if fault.filename else str(fault), BAD_INPUT)
