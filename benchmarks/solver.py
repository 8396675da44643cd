"""Counting covers beside xcover and exact-cover, warm, on one thread. Ours includes building its tables.

Each side has the best of the same number of runs, and each peer the form of input on which it is fastest.
"""

import multiprocessing
import tracemalloc
from collections import deque
from collections.abc import Sequence
from functools import partial
from itertools import islice

import numpy as np
import xcover
from exact_cover import get_solution_count

from benchmarks.peers import timed
from benchmarks.solver_cases import CASES, CLASSIC, LONG, Tiles
from parlour.ubongo import count_solutions, deck, shapes, solve

RUNS = 3
PATIENCE_SECONDS = 15
"""For one run of a peer."""


def options_of(area: Sequence[str], tiles: Tiles, flip: bool) -> list[list[str]]:
    """xcover is far slower when tuples name the squares."""
    cells = shapes.from_rows(area)
    return [
        [name, *(f"{row},{column}" for row, column in sorted(placed))]
        for name, rows in tiles.items()
        for placed in shapes.placements(shapes.from_rows(rows), cells, flip)
    ]


def with_xcover(options: list[list[str]]) -> tuple[float, int]:
    next(xcover.covers(options_of(["###", "##."], {name: CLASSIC[name] for name in "AC"}, True)))  # compiles
    return timed(lambda: sum(1 for _ in xcover.covers(options)))


def with_exact_cover(options: list[list[str]]) -> tuple[float, int]:
    items = sorted({item for option in options for item in option})
    return timed(
        partial(get_solution_count, np.array([[item in option for item in items] for option in options]))
    )


def listing_bytes(count: int) -> int:
    solutions = solve(["#" * 8] * 8, dict.fromkeys(map(str, range(32)), ("##",)))
    tracemalloc.start()
    deque(islice(solutions, count), maxlen=0)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def main() -> None:
    for name, case in CASES.items():
        seconds, count = timed(partial(count_solutions, *case, threads=1), RUNS)
        line = f"{name}: {count:,} in {1000 * seconds:.1f} ms"
        for peer in (with_xcover, with_exact_cover):
            with multiprocessing.Pool(1) as pool:
                try:
                    peer_seconds, peer_count = min(
                        pool.apply_async(peer, [options_of(*case)]).get(PATIENCE_SECONDS) for _ in range(RUNS)
                    )
                except multiprocessing.TimeoutError:
                    line += f"; {peer.__name__[5:]} over {PATIENCE_SECONDS} s"
                    continue
            assert peer_count == count
            line += f"; {peer.__name__[5:]} {peer_seconds:.2f} s, {peer_seconds / seconds:.1f}×"
        print(line, flush=True)
    alone, together = (
        timed(partial(count_solutions, *LONG, spare=True, threads=each), RUNS)[0] for each in (1, 2)
    )
    print(f"a count of {alone:.1f} s on two threads: {alone / together:.2f}×")
    print(f"a deck: {1000 * max(timed(partial(deck, seed))[0] for seed in range(200)):.0f} ms at worst")
    print(
        "listing 2,000 and 20,000 solutions:",
        *(f"{listing_bytes(count) / 1e6:.1f} MB" for count in (2_000, 20_000)),
    )


if __name__ == "__main__":
    main()
