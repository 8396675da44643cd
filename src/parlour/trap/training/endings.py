"""Building the endgame tablebase, in the order in which the endings lead into each other."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from parlour.trap.engine.kernel.retrograde import Ending, solve_ending

SHIPPED_ENDINGS = ((2, 2), (3, 2), (2, 3))


def merged(endings: Sequence[Ending]) -> NDArray[np.int64]:
    return np.sort(np.concatenate([np.zeros(0, np.int64), *(ending.entries() for ending in endings)]))


def solve_endings(sizes: Sequence[tuple[int, int]], report: Callable[[str], None]) -> Iterator[Ending]:
    """Solve each pair of attackers and defenders, with the help of those before it."""
    solved: list[Ending] = []
    for attackers, defenders in sizes:

        def on_distance(plies: int, placements: int, name: str = f"{attackers}v{defenders}") -> None:
            report(f"{name}: {placements:,} placements won in {plies} plies")

        solved.append(solve_ending(attackers, defenders, merged(solved), on_distance))
        yield solved[-1]
