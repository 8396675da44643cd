import random
import subprocess
import sys

import numpy as np
import pytest

from parlour.trap import Board
from parlour.trap.engine import Limit
from parlour.trap.pgn import read_games
from parlour.trap.training.match import play_game
from parlour.trap.training.openings import opening
from parlour.trap.training.tally import SPRT_BOUND, Tally
from parlour.trap.training.uci_player import OWN_ENGINE
from tests.support.server import PARLOUR, free_port, run, until

TINY = ["--positions", "4000", "--nodes", "200", "--steps", "10", "--test-pairs", "2"]


def test_an_opening_gives_its_odds_and_takes_nothing():
    placement, *rest = opening(random.Random(1), 4).fen().split()
    assert (placement.count("o"), placement.count("x"), rest) == (9, 5, ["o", "6", "4"])


def test_elo_and_the_sequential_test():
    tally = Tally([(1, 0.5)] * 40 + [(0.5, 0.5), (1, 1)] * 5)
    elo, low, high = tally.elo()
    assert round(elo) == 191
    assert 150 < low < elo < high < 240
    assert tally.likelihood_ratio(0, 20) > SPRT_BOUND
    assert Tally([(0.5, 0), (0.5, 0.5)] * 50).likelihood_ratio(0, 20) < -SPRT_BOUND


def test_an_illegal_move_forfeits_the_game():
    class Cheat:
        def new_game(self):
            pass

        def play(self, board, limit):
            return Board().legal_moves[0]

    played = play_game([Cheat(), Cheat()], Board(), Limit())
    assert (played.result, played.forfeit) == ("1-0", "There is no ball on a1.")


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


def test_the_quantised_evaluation_follows_the_trained_one():
    torch = pytest.importorskip("torch", reason="training tests need the train extra")
    from numba import njit

    from parlour.trap.engine import evaluation, layout, movegen, network, position
    from parlour.trap.training.fitting import Model, features
    from parlour.trap.training.openings import scattered

    evaluate, load, threats = evaluation.evaluate, position.load, movegen.threats

    @njit
    def score(searches, frames, packed):
        load(frames[0].position, packed)
        return evaluate(
            searches[0], frames[0].position, threats(frames[0].position, frames[0].position.side ^ 1)
        )

    chance, searches = random.Random(1), np.zeros(1, layout.SEARCH)
    searches["network"] = network.shipped_table().ctypes.data
    packed = layout.pack_positions([scattered(chance).positions[0] for _ in range(200)])
    with torch.no_grad():
        exact = Model(network.load_weights())(*features(packed)).numpy()
    quantised = np.array([score(searches, np.zeros(1, layout.FRAME), row) for row in packed])
    assert np.abs(exact - quantised).mean() < 4 < np.abs(exact).mean() / 20


def test_training_survives_a_lost_dask_worker_and_then_resumes_locally(tmp_path):
    pytest.importorskip("torch", reason="training tests need the train extra")
    pytest.importorskip("distributed", reason="training tests need the train extra")
    port, quiet = free_port(), {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, "cwd": tmp_path}
    dask, address = [sys.executable, "-m", "dask"], f"tcp://127.0.0.1:{port}"
    local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    worker = [*dask, "worker", address, "--nthreads", "1", "--no-nanny", *local]
    cluster = [
        subprocess.Popen(command, **quiet)
        for command in ([*dask, "scheduler", "--port", str(port), *local], worker, worker)
    ]
    try:
        cluster.append(
            subprocess.Popen(
                [*PARLOUR, "trap", "train", "run", "--generations", "1", "--scheduler", address, *TINY],
                **quiet,
            )
        )
        until(lambda: list(tmp_path.glob("run/samples-*.npz")), 240)
        cluster[1].kill()
        assert cluster[-1].wait(240) == 0
    finally:
        for process in cluster:
            process.kill()
            process.wait()
    made = {path: path.stat().st_mtime_ns for path in tmp_path.glob("run/*-001*")}
    assert len(made) == 10
    done = run("trap", "train", tmp_path / "run", "--generations", "2", "--workers", "1", *TINY)
    assert "generation 2: fitted" in done.stderr
    assert made == {path: path.stat().st_mtime_ns for path in made}
