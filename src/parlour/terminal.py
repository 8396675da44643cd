"""What the commands share: exit codes, files and progress."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, BinaryIO, NoReturn, TextIO

import typer

NONE, BAD_INPUT, OUT_OF_TIME = 1, 2, 3

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON and nothing else.")]
Seed = Annotated[int | None, typer.Option(help="The same seed gives the same result.")]


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def fail(message: str, code: int) -> NoReturn:
    say(message)
    sys.exit(code)


@contextmanager
def reading(name: str) -> Iterator[BinaryIO]:
    if name == "-":
        yield sys.stdin.buffer
    else:
        with Path(name).open("rb") as file:
            yield file


@contextmanager
def writing(name: str) -> Iterator[TextIO]:
    """A file takes its name only once it is whole, so a failure leaves the old one."""
    if name == "-":
        yield sys.stdout
        return
    unfinished = Path(f"{name}.part")
    try:
        with unfinished.open("w", encoding="utf-8", newline="\n") as file:
            yield file
        unfinished.replace(name)
    finally:
        unfinished.unlink(missing_ok=True)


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
