import random
import subprocess
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from parlour.trap import Board, describe
from parlour.trap.engine import Limit
from parlour.trap.engine.backends.native import NativeBackend
from parlour.trap.engine.kernel.layout import pack_positions
from parlour.trap.engine.kernel.network import load_weights
from parlour.trap.engine.kernel.packing import unpack_position
from parlour.trap.engine.uci.player import OWN_ENGINE
from parlour.trap.pgn import read_games
from parlour.trap.rules import LEAD_PLIES, PRINTED_RULES, WHOLE_GAME
from parlour.trap.training import selfplay
from parlour.trap.training.match import play_game
from parlour.trap.training.openings import opening
from parlour.trap.training.statistics import SPRT_BOUND, MatchStats
from tests.support.clusters import dask_cluster
from tests.support.processes import PARLOUR, run
from tests.support.server import until

TINY = ["--positions", "4000", "--nodes", "200", "--steps", "10", "--test-pairs", "2"]


def test_an_opening_gives_its_odds_and_takes_nothing():
    placement, *rest = opening(random.Random(1), 4).fen().split()
    assert (placement.count("o"), placement.count("x"), rest) == (9, 5, ["o", "6", "4"])


def test_aimless_moves_in_self_play_never_leave_a_ball_to_take(monkeypatch):
    monkeypatch.setattr(selfplay, "_random_moves", lambda rng: rng.integers(1, 1 << 30, 200, np.int32))
    game, is_won = selfplay._play(NativeBackend(1, 1), Board().position, PRINTED_RULES, nodes=1, seed=1)
    positions = [unpack_position(packed) for packed in game.positions.tolist()]
    assert len({position[:2] for position in positions}) > 60 and not is_won
    assert not any(map(describe.capturing_moves, positions))


def test_self_play_counts_a_winning_lead_out():
    start = Board(f"xxxxx4/9/9/9/9/9/9/9/2ooooooo o {LEAD_PLIES - 4} 60").position
    game, is_won = selfplay._play(NativeBackend(1, 1), start, WHOLE_GAME, nodes=1, seed=1)
    assert is_won and game.values.round().tolist() == [1, -1, 1, -1]
    assert game.winning_lead.tolist() == [WHOLE_GAME.winning_lead] * 4


def test_in_self_play_one_side_drifts_for_three_moves_in_eight():
    strays = selfplay._random_moves(np.random.default_rng(1)).reshape(-1, 2)
    assert sorted((strays != 0).mean(axis=0)) == [0, 3 / 8]


def test_elo_and_the_sequential_test():
    tally = MatchStats([(1, 0.5)] * 40 + [(0.5, 0.5), (1, 1)] * 5)
    elo, low, high = tally.elo()
    assert round(elo) == 191
    assert 150 < low < elo < high < 240
    assert tally.likelihood_ratio(0, 20) > SPRT_BOUND
    assert MatchStats([(0.5, 0), (0.5, 0.5)] * 50).likelihood_ratio(0, 20) < -SPRT_BOUND


def test_an_illegal_move_forfeits_the_game():
    class Cheat:
        def new_game(self):
            pass

        def play(self, board, limit):
            return Board().legal_moves[0]

    played = play_game([Cheat(), Cheat()], Board(), Limit())
    assert (played.result, played.forfeit) == ("1-0", "There is no ball on a1.")


@pytest.mark.long
def test_a_match_between_two_commands(tmp_path):
    pgn = tmp_path / "match.pgn"
    settings = [
        "--second-option",
        "Level=1",
        "--nodes",
        "3000",
        "--games",
        "4",
        "--odds",
        "0",
        "--sprt",
        "0",
        "50",
    ]
    done = run("trap", "match", OWN_ENGINE, OWN_ENGINE, *settings, "--pgn", pgn)
    assert "In all: 4 wins, 0 draws, 0 losses" in done.stdout
    assert "SPRT: " in done.stdout
    assert [record.result() for record in read_games(pgn.read_text())] == ["1-0", "0-1"] * 2


@pytest.mark.long
def test_a_match_of_short_games(tmp_path):
    settings = ["--second-option", "Level=1", "--nodes", "3000", "--games", "2", "--lose-at", "5"]
    done = run("trap", "match", OWN_ENGINE, OWN_ENGINE, *settings, "--pgn", pgn := tmp_path / "match.pgn")
    assert "In all: 2 wins, 0 draws, 0 losses" in done.stdout
    assert [record.board().lose_at for record in read_games(pgn.read_text())] == [5, 5]


@pytest.mark.long
def test_a_run_of_the_first_release_resumes(tmp_path):
    pytest.importorskip("torch", reason="training tests need the train extra")
    from parlour.trap.training.generations import Plan, train

    shipped, rng = load_weights(), random.Random(1)
    parts = ("sight", "mix", "counts", "threats", "output")
    np.savez(
        tmp_path / "weights-000.npz", **{name: shipped[name] for name in shipped if name.startswith(parts)}
    )
    for shard in range(8):
        positions = pack_positions([opening(rng, 0).position for _ in range(5)])
        np.savez(tmp_path / f"samples-001-{shard}.npz", positions=positions, values=np.zeros(5, np.float32))
    with ThreadPoolExecutor(1) as pool:
        best = load_weights(train(tmp_path, Plan(1, 40, 50, 10, 1, False), pool, print))
    assert best.keys() == shipped.keys()
    assert all(np.isfinite(each).all() for each in load_weights(tmp_path / "weights-001.npz").values())


@pytest.mark.long
def test_training_survives_a_lost_dask_worker_and_then_resumes_locally(tmp_path):
    pytest.importorskip("torch", reason="training tests need the train extra")
    pytest.importorskip("distributed", reason="training tests need the train extra")
    with dask_cluster(tmp_path, 2) as (address, workers):
        command = [*PARLOUR, "trap", "train", "run", "--generations", "1", "--scheduler", address, *TINY]
        training = subprocess.Popen(
            command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, cwd=tmp_path
        )
        try:
            until(lambda: list(tmp_path.glob("run/samples-*.npz")), 240)
            workers[0].kill()
            assert training.wait(240) == 0
        finally:
            training.kill()
            training.wait()
    made = {path: path.stat().st_mtime_ns for path in tmp_path.glob("run/*-001*")}
    assert len(made) == 10
    done = run("trap", "train", tmp_path / "run", "--generations", "2", "--workers", "1", *TINY)
    assert "generation 2: fitted" in done.stderr
    assert made == {path: path.stat().st_mtime_ns for path in made}
