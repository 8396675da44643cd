import math
import random
import threading
from pathlib import Path

import numpy as np
import pytest

from parlour.trap import Board, Move
from parlour.trap.engine import Engine, Limit, driver
from parlour.trap.engine.backends import clock
from parlour.trap.engine.driver import engine_with
from parlour.trap.engine.ending_file import load_endings
from parlour.trap.engine.kernel.network import shipped_network
from parlour.trap.engine.limits import time_budget
from parlour.trap.engine.perft import partial_counts
from parlour.trap.fen import STARTING_FEN, parse_fen
from parlour.trap.rules import PRINTED_RULES
from parlour.trap.training.endings import SHIPPED_ENDINGS, merged, solve_endings
from parlour.trap.training.openings import scattered

ENDINGS = [line.split() for line in Path(__file__).with_name("endings.txt").read_text().splitlines()[1:]]


@pytest.fixture(scope="module")
def engine():
    return Engine(hash_mb=4, seed=1)


@pytest.mark.parametrize(
    ("fen", "counts"),
    [
        (STARTING_FEN, [1, 63, 3717, 254219, 16599273, 1173375027]),
        ("8x/9/9/9/xxxx1xxx1/9/9/9/o3o4 o 0 1", [1, 21, 1488, 32490, 2465435, 55480476]),
        ("x7x/9/4o4/4x1x2/2ox1xo2/2x6/7o1/1o7/4o4 x 0 1", [1, 74, 4888, 349509, 22222069]),
        ("xxo6/oo7/9/9/9/9/9/9/9 x 0 1", [1, 1, 35, 189, 7180, 130724]),
    ],
)
def test_perft(fen, counts):
    assert [
        sum(partial_counts(parse_fen(fen), depth, PRINTED_RULES)) for depth in range(len(counts))
    ] == counts


@pytest.mark.parametrize(("plies", "placement"), ENDINGS)
def test_small_endings_are_exact(engine, plies, placement):
    (line,) = engine.analyse(Board(f"{placement} o 0 1"), Limit(depth=2))
    assert max(line.mate or 0, 0) == (int(plies) + 1) // 2


def test_the_longest_ending_is_won_on_time_against_best_defence(engine):
    board = Board("9/9/9/9/9/2o6/2x6/9/3xoo3 o 0 1")
    while not board.is_game_over():
        board.push(engine.play(board, Limit(depth=2)))
    assert (board.result(), len(board.move_stack)) == ("1-0", 21)


@pytest.mark.long
def test_rebuilding_the_endings_gives_the_known_counts_and_the_shipped_file():
    solved = list(solve_endings(SHIPPED_ENDINGS, lambda _line: None))
    wins = [[ending.wins[plies] for plies in range(1, 27, 2) if ending.wins[plies]] for ending in solved]
    assert wins[0] == [280512, 10400, 1368, 972, 612, 288]
    assert wins[1] == [17181384, 978974, 261800, 299652, 78320, 41264, 20696, 13980, 2736, 3384, 688, 184]
    assert np.array_equal(merged(solved), load_endings())


@pytest.mark.parametrize("level", range(1, 11))
def test_every_level_plays_legal_lines_and_varies_its_opening(level):
    rng, player = random.Random(level), Engine(level=level, hash_mb=1, seed=level)
    for _ in range(30):
        board = scattered(rng)
        for move in player.analyse(board, Limit(nodes=2_000))[0].moves:
            board.push(move)
    assert len({player.play(Board(), Limit(nodes=3_000)) for _ in range(12)}) > 2


def test_multipv_gives_different_moves_best_first(engine):
    lines = engine.analyse(Board("x7x/9/9/9/oxxx5/9/9/9/4o3o o 0 9"), Limit(depth=5), multipv=3)
    assert str(lines[0].moves[0]) == "e1e5"
    assert len({line.moves[0] for line in lines}) == 3
    assert lines[0].score > lines[1].score >= lines[2].score


def test_a_leader_plays_on_and_wins():
    players = [engine_with(shipped_network(), seed=1) for _ in range(2)]
    board = Board("x7x/9/9/4x4/9/9/9/9/ooooooooo o 0 9")
    while not board.is_game_over():
        board.push(players[board.turn].play(board, Limit(nodes=(20_000, 2_000)[board.turn])))
    assert board.result() == "1-0"


def test_the_draw_by_quiet_plies_is_seen_unless_endless(engine):
    fen = "xxx6/9/9/9/9/9/9/9/ooooooooo o 99 60"
    drawn, endless = (
        engine.analyse(Board(fen, endless=each), Limit(depth=4))[0].score for each in (False, True)
    )
    assert abs(drawn) <= 10 < 100 < endless


def test_stop_ends_a_search_on_two_threads():
    engine, started = Engine(threads=2, hash_mb=1), threading.Event()
    search = threading.Thread(
        target=lambda: engine.analyse(Board(), Limit(), on_depth=lambda _: started.set())
    )
    search.start()
    started.wait()
    engine.stop()
    search.join(30)
    assert not search.is_alive()


def test_search_reads_the_clock_itself_and_so_needs_no_other_thread_to_be_on_time(monkeypatch):
    monkeypatch.setattr(driver, "time_budget", lambda _limit: (math.inf, 0))
    monkeypatch.delattr(threading, "Timer")
    (line,) = Engine(hash_mb=1).analyse(Board(), Limit(nodes=100_000))
    assert (line.depth, line.nodes < 500) == (1, True)


def test_with_no_clock_to_read_a_timer_ends_the_search(monkeypatch):
    monkeypatch.setattr(clock, "ADDRESS", 0)
    monkeypatch.setattr(driver, "time_budget", lambda _limit: (math.inf, 0.01))
    assert Engine(hash_mb=1).analyse(Board(), Limit(nodes=10**8))[0].nodes < 10**8


@pytest.mark.parametrize(
    ("level", "lose_at", "fen", "is_thrifty"),
    [
        (10, 1, "xxxxxxxxx/9/9/9/9/9/9/9/ooooooooo o 0 9", True),
        (10, 1, "xxxxxxxxx/9/9/9/9/9/9/9/oooooooo1 x 0 9", True),
        (10, 1, "xxxxxxxxx/9/9/9/9/9/9/9/oooooooo1 o 0 9", False),
        (10, 5, "xxxxxxxxx/9/9/9/9/9/9/9/ooooooooo o 0 9", False),
        (9, 1, "xxxxxxxxx/9/9/9/9/9/9/9/ooooooooo o 0 9", False),
    ],
)
def test_only_the_strongest_level_shuns_trades_and_only_where_they_cost_it_a_win(
    level, lose_at, fen, is_thrifty
):
    player, board = Engine(level=level, hash_mb=1), Board(fen, lose_at=lose_at)
    assert (
        player._trade_aversion(board, to_play=True) > 0,
        player._trade_aversion(board, to_play=False),
    ) == (is_thrifty, 0)


def test_it_sooner_draws_than_plays_on_a_ball_behind(engine):
    board = Board("1xxxxx3/9/7x1/9/9/1o4x2/1o5ox/x6o1/o2ooo2o x 99 90")
    (line,) = engine.analyse(board, Limit(depth=4), to_play=True)
    assert board.captures(Move.from_uci("g4g3")) and not board.captures(line.moves[0])
    assert abs(line.score) < 20


@pytest.mark.parametrize("quiet", [0, 80])
def test_shunning_trades_does_not_show_in_the_score(engine, quiet):
    board = Board(f"xxxxxxxxx/9/9/9/9/9/9/9/ooooooooo o {quiet} 90")
    played, studied = (engine.analyse(board, Limit(depth=2), to_play=each)[0].score for each in (True, False))
    assert abs(played - studied) <= 2


@pytest.mark.parametrize("left", [0, 0.01, 0.5, 600])
def test_a_move_never_gets_the_whole_clock(left):
    soft, hard = time_budget(Limit(clock=left, increment=30))
    assert 0 <= soft <= hard <= left / 3


def test_fewer_moves_to_go_get_more_time_each_but_never_all():
    budgets = [time_budget(Limit(clock=60, remaining_moves=moves)) for moves in (None, 10, 1)]
    assert budgets[0] < budgets[1] < budgets[2]
    assert budgets[2][1] < 55


def test_short_searches_that_resume_reach_the_depth_of_one_long_one():
    board, engine = Board("2x6/6x2/1o7/4x2o1/2o6/5o3/o2x3o1/4o4/7x1 o 0 30"), Engine(hash_mb=4)
    depths = [engine.analyse(board, Limit(nodes=10_000), multipv=3, resume=True)[0].depth for _ in range(60)]
    engine.new_game()
    assert depths == sorted(depths)
    assert depths[-1] >= engine.analyse(board, Limit(nodes=300_000), multipv=3)[0].depth > depths[0] + 2
    assert engine.analyse(board.mirror(), Limit(nodes=10_000), multipv=3, resume=True)[0].depth < depths[-1]


def test_a_search_refuses_no_lines_and_a_level_that_was_set_out_of_range():
    searcher = Engine(hash_mb=1)
    with pytest.raises(ValueError, match="multipv must be at least 1"):
        searcher.analyse(Board(), Limit(depth=1), multipv=0)
    searcher.level = 11
    with pytest.raises(ValueError, match="from 1 to 10, not 11"):
        searcher.play(Board(), Limit(depth=1))
