"""What the commands share: exit codes, messages and progress."""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated, Literal, NoReturn

import typer

NONE, BAD_INPUT, OUT_OF_TIME = 1, 2, 3

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON and nothing else.")]
Seed = Annotated[int | None, typer.Option(help="The same seed gives the same result.")]
Grade = Annotated[Literal["easy", "mixed", "hard"], typer.Option()]
PdfFile = Annotated[str, typer.Argument(help="The PDF to write; - for standard output.")]
PaperSize = Annotated[Literal["a4", "letter"], typer.Option(case_sensitive=False)]
Language = Literal["en", "nl", "fr", "de"]


def replace_control_characters(text: str) -> str:
    """Guards against escape sequence injection and bidirectional overrides in a file's text."""
    return re.sub("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]", "?", text)


def say(message: str) -> None:
    print(replace_control_characters(message), file=sys.stderr, flush=True)


def fail(message: str, code: int) -> NoReturn:
    say(message)
    sys.exit(code)


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[float], None]]:
    """Takes the share done. It shows on a terminal only, once there is something to show."""
    from rich.console import Console
    from rich.progress import Progress

    bar = Progress(console=Console(stderr=True), transient=True, redirect_stdout=False)
    task = bar.add_task(label, total=1)

    def show(share: float) -> None:
        if sys.stderr.isatty():
            bar.start()
            bar.update(task, completed=share)

    try:
        yield show
    finally:
        if bar.live.is_started:
            bar.stop()
