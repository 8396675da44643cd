"""The command that mines puzzles."""

import pytest

from parlour.trap.study.puzzles import load_puzzles, read_puzzles
from parlour.trap.training import mining
from tests.support.clusters import dask_cluster
from tests.support.processes import run


@pytest.mark.long
def test_mining_adds_only_what_is_missing_here_and_on_a_cluster(tmp_path):
    pytest.importorskip("distributed", reason="a cluster needs the train extra")
    quotas, known = mining._missing([], 100), []
    for puzzle in load_puzzles():
        if quotas[kind := mining._kind_of(puzzle)] > (kind == "long ending"):
            quotas[kind] -= 1
            known.append(puzzle)
    file = tmp_path / "puzzles.txt"
    with dask_cluster(tmp_path, 1) as (address, _):
        for more in ([], ["--scheduler", address]):
            file.write_text("".join(f"{each}\n" for each in known))
            run("trap", "puzzles", file, "--count", 100, "--workers", 1, *more)
            *same, new = read_puzzles(file)
            assert (same, new.theme, len(new.moves) >= 7, new.grade) == (known, "ending", True, 5)
