"""What the benchmarks share: the C baseline, and a stopwatch."""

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
def baseline() -> Iterator[UciPlayer]:
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder) / "sparring"
        subprocess.run(
            ["cc", "-O3", "-march=native", "-o", program, Path(__file__).with_name("sparring.c")], check=True
        )
        with UciPlayer(shlex.quote(str(program))) as player:
            yield player


def timed(work: Callable[[], Result], runs: int = 1) -> tuple[float, Result]:
    """The best time of some runs, and the result."""
    times = []
    for _ in range(runs):
        began = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - began)
    return min(times), result
