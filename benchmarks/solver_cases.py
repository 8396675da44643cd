"""The solver's test areas. As a program, it times them all for each line of its input, for `release`."""

import json
import sys
import timeit
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import islice

from parlour.ubongo import SETS, count_solutions

Tiles = Mapping[str, Sequence[str]]

PENTOMINOES = SETS["pentomino"].tiles
DUEL = dict(islice(SETS["duel"].tiles.items(), 12))
CLASSIC = SETS["classic"].tiles
MANY = CLASSIC | {name.lower(): PENTOMINOES[name] for name in "TUVW"}
CASES: dict[str, tuple[list[str], Tiles, bool]] = {
    "6×10, pentominoes": (["#" * 10] * 6, PENTOMINOES, True),
    "5×12, pentominoes": (["#" * 12] * 5, PENTOMINOES, True),
    "4×15, pentominoes": (["#" * 15] * 4, PENTOMINOES, True),
    "8×8 with a hole, pentominoes": (["#" * 8] * 3 + ["###..###"] * 2 + ["#" * 8] * 3, PENTOMINOES, True),
    "no symmetry, pentominoes": ([".########", *["#" * 9] * 5, "#######.."], PENTOMINOES, True),
    "no symmetry, with a hole": (
        ["#" * 8, "#" * 8, "##.#####", *["#" * 8] * 4, "#####..."],
        PENTOMINOES,
        True,
    ),
    "no symmetry, classic": (["#" * 8] * 5 + ["######..", "##......"], CLASSIC, False),
    "no symmetry, duel": (["#" * 9] * 7 + ["##......."], DUEL, True),
    "3×20, pentominoes": (["#" * 20] * 3, PENTOMINOES, True),
    "3×16, classic": (["#" * 16] * 3, CLASSIC, False),
    "thin and ragged, 16 tiles": (["#" * 23, "#" * 23, "#" * 22 + "."], MANY, False),
}
LONG = (["#" * 10] * 6, PENTOMINOES | {name.lower(): PENTOMINOES[name] for name in "ILX"}, True)
"""With spare tiles, so that it is a depth-first search, which threads can share."""

if __name__ == "__main__":
    for _ in sys.stdin:
        counts = {
            name: partial(count_solutions, *case, threads=1, distinct=True) for name, case in CASES.items()
        }
        print(
            json.dumps(
                {
                    f"ms for {name}": 1000 * min(timeit.repeat(each, repeat=3, number=1))
                    for name, each in counts.items()
                }
            ),
            flush=True,
        )
