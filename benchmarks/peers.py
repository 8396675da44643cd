"""What the benchmarks share: the C programs, and a stopwatch."""

import shlex
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from parlour.trap.training.uci_player import UciPlayer

Result = TypeVar("Result")


@contextmanager
def built(name: str) -> Iterator[Path]:
    """A C program from this folder."""
    with tempfile.TemporaryDirectory() as folder:
        program, source = Path(folder) / name, Path(__file__).with_name(f"{name}.c")
        subprocess.run(["cc", "-O3", "-march=native", "-o", program, source], check=True)
        yield program


@contextmanager
def baseline() -> Iterator[UciPlayer]:
    with built("sparring") as program, UciPlayer(shlex.quote(str(program))) as player:
        yield player


def timed(work: Callable[[], Result], runs: int = 1) -> tuple[float, Result]:
    """The best time of some runs, and the result."""
    times = []
    for _ in range(runs):
        began = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - began)
    return min(times), result
