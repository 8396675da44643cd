"""What each well-known heuristic gives a plain search in C, beside our solver, on areas with no symmetry."""

import subprocess
from functools import partial

from benchmarks.peers import built, timed
from benchmarks.solver import RUNS
from benchmarks.solver_cases import CASES, PENTOMINOES
from parlour.ubongo import count_solutions, shapes
from parlour.ubongo.shapes import Shape
from parlour.ubongo.solver.plan import directions

HEURISTICS = {
    "": "the first empty square",
    "n": "filtered by its neighbours",
    "r": "pruned by regions' sizes",
    "nr": "filtered and pruned",
    "c": "the most constrained square",
    "cr": "the most constrained square, and pruned",
}


def mask_of(cells: Shape, width: int) -> int:
    return sum(1 << row * width + column for row, column in cells)


def compare(rows: list[str]) -> None:
    area = shapes.from_rows(rows)
    area = shapes.image(area, directions(area)[0])
    _, width = shapes.extent(area)
    placements = "".join(
        f"{number} {mask_of(placed, width)}\n"
        for number, tile in enumerate(PENTOMINOES.values())
        for placed in shapes.placements(shapes.from_rows(tile), area, True)
    )
    ours, count = timed(partial(count_solutions, rows, PENTOMINOES, True, threads=1), RUNS)
    with built("backtracking") as program:
        for letters, name in HEURISTICS.items():
            command = [str(program), str(mask_of(area, width)), str(width), "5", letters]
            seconds, said = timed(
                partial(subprocess.check_output, command, input=placements, text=True), RUNS
            )
            covers, laid = map(int, said.split())
            assert covers == count
            print(
                f"  {name}: {laid / 1e6:.1f} million tiles laid, {seconds / ours:.1f}× our time", flush=True
            )


if __name__ == "__main__":
    for case in ("no symmetry, pentominoes", "no symmetry, with a hole"):
        print(case)
        compare(CASES[case][0])
