"""The command that mines puzzles."""

import pytest

from parlour.trap.study.puzzles import load_puzzles, read_puzzles
from tests.support.clusters import dask_cluster
from tests.support.processes import run


@pytest.mark.long
def test_mining_adds_only_what_is_missing_here_and_on_a_cluster(tmp_path):
    pytest.importorskip("distributed", reason="a cluster needs the train extra")
    shipped = load_puzzles()
    long_endings = [each for each in shipped if each.theme == "ending" and len(each.moves) >= 7][:2]
    known = [each for each in shipped if each not in long_endings]
    (file := tmp_path / "puzzles.txt").write_text("".join(f"{each}\n" for each in known))
    run("trap", "puzzles", file, "--count", len(known) + 1, "--workers", 1)
    with dask_cluster(tmp_path, 1) as (address, _):
        run("trap", "puzzles", file, "--count", len(known) + 2, "--workers", 1, "--scheduler", address)
    *same, one, other = read_puzzles(file)
    assert same == known
    assert [(each.theme, len(each.moves) >= 7, each.grade) for each in (one, other)] == [
        ("ending", True, 5)
    ] * 2
