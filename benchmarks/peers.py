"""What the benchmarks share: the C programs, earlier commits, and a stopwatch."""

import io
import shlex
import subprocess
import tarfile
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from parlour.trap.engine.uci.player import UciPlayer

Result = TypeVar("Result")
ROOT = Path(__file__).parents[1]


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


@contextmanager
def source_at(commit: str) -> Iterator[Path]:
    """A folder for `PYTHONPATH`, with the package as it was."""
    archive = subprocess.run(["git", "archive", commit, "src"], cwd=ROOT, stdout=subprocess.PIPE, check=True)
    with tempfile.TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
        yield Path(folder) / "src"


def timed(work: Callable[[], Result], runs: int = 1) -> tuple[float, Result]:
    """The best time of some runs, and the result."""
    times = []
    for _ in range(runs):
        began = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - began)
    return min(times), result
