"""The short game, `lose_at`, wherever a game is played, read or written."""

import random

import pytest

from parlour.trap import Board, describe
from parlour.trap.engine import Engine, Limit
from parlour.trap.engine.levels import LEVELS
from parlour.trap.engine.perft import partial_counts
from parlour.trap.pgn import Record, read_games
from parlour.trap.rules import Rules
from parlour.trap.training.openings import opening
from tests.support.processes import run

SIX_LEFT = "xxxxx4/9/9/2ox5/9/9/9/9/oo2oooo1 o 0 9"


def test_the_fourth_ball_wins_the_short_game_and_not_the_printed_one():
    short, printed = Board(SIX_LEFT, lose_at=5), Board(SIX_LEFT)
    for board in (short, printed):
        board.push_uci("e1e6")
    assert (short.result(), short.legal_moves, printed.result()) == ("1-0", [], "*")
    with pytest.raises(ValueError, match="over"):
        short.copy().push_uci("a9a8")


@pytest.mark.parametrize("lose_at", [0, 9, "5", True, 2.0])
def test_a_goal_out_of_range_is_refused(lose_at):
    with pytest.raises(ValueError, match="1 to 8"):
        Board(lose_at=lose_at)


def test_a_record_keeps_its_goal_and_ends_with_it():
    (board := Board(SIX_LEFT, lose_at=5)).push_uci("e1e6")
    text = str(Record.from_board(board))
    assert '[LoseAt "5"]' in text
    assert [record.board().lose_at for record in read_games(text)] == [5]
    with pytest.raises(ValueError, match="over"):
        list(read_games(text.replace("e1e6", "e1e6 a9a8")))
    with pytest.raises(ValueError, match="not “nine”"):
        list(read_games(text.replace('"5"', '"nine"')))


def paths(board, depth):
    total = int(depth == 0)
    for move in board.legal_moves if depth else ():
        board.push(move)
        total += paths(board, depth - 1)
        board.pop()
    return total


def test_perft_and_uci_stop_at_the_goal():
    fen = "x7x/9/9/2ox5/9/9/9/9/o3o4 o 0 9"
    count = paths(Board(fen, lose_at=2), 3)
    short, printed = (
        sum(partial_counts(Board(fen).position, 3, rules)) for rules in (Rules(lose_at=2), Rules())
    )
    assert count == short < printed
    assert run("trap", "perft", 3, "--fen", fen, "--lose-at", 2).stdout == f"{count}\n"
    said = run(
        "trap", "engine", stdin=f"position fen {SIX_LEFT}\nsetoption name LoseAt value 5\ngo depth 3\n"
    ).stdout
    assert "score mate 1" in said
    assert "bestmove e1e6" in said


def test_the_engine_takes_one_ball_that_wins_over_safety():
    """Dark could answer by stepping between c4 and c6."""
    fen = "x7x/9/9/2ox5/7x1/2o6/9/9/o3o3o o 0 9"
    line = Engine().analyse(Board(fen, lose_at=3), Limit(depth=4))[0]
    assert (line.mate, str(line.moves[0])) == (1, "e1e6")
    assert Engine().analyse(Board(fen), Limit(depth=4))[0].mate is None


def test_a_small_ending_is_judged_by_the_goal():
    board = Board("9/9/9/2ox5/9/9/9/9/x3o3x o 0 1", lose_at=2)
    assert (board.result(), Engine().analyse(board, Limit(depth=2))) == ("0-1", [])
    three_each = Board("x7x/9/9/2ox5/9/9/9/9/o3o4 o 0 9", lose_at=2)
    assert Engine().analyse(three_each, Limit(depth=3))[0].mate == 1


@pytest.mark.parametrize("level", range(1, 10))
def test_a_level_loses_a_ball_only_by_overlooking_it(level, monkeypatch):
    """With its eyes open, neither its style nor its misjudgement leaves a ball to be taken for nothing."""
    monkeypatch.setitem(LEVELS, level, LEVELS[level]._replace(blindness=0))
    engine, rng = Engine(level=level, hash_mb=1, seed=level), random.Random(level)
    for _ in range(25):
        board = Board(opening(rng, 0).fen(), lose_at=5)
        if describe.threats(board.position):
            continue
        board.push(engine.play(board, Limit(time=5)))
        for capture in describe.capturing_moves(board.position):
            board.push(capture)
            assert describe.capturing_moves(board.position), board.fen()
            board.pop()


def test_a_table_ends_at_its_goal_and_refuses_a_lost_start(server):
    table = server.table(fen=SIX_LEFT, lose_at=5)
    assert table.act(0, "move", move="e1e6")["winners"] == [0]
    for options in (
        {"fen": SIX_LEFT, "lose_at": 6},
        {"lose_at": 9},
        {"lose_at": 5, "odds": {"seat": 0, "balls": 4}},
        {"odds": {"seat": 0, "seconds": 60}},
    ):
        answer = server.http.post(
            "/api/tables", json={"game": "trap", "seats": ["human"] * 2, "options": options}
        )
        assert answer.status_code == 422, options


def test_odds_follow_the_player_through_a_rematch(server):
    table = server.table(clock={"seconds": 600}, odds={"seat": 0, "balls": 2, "seconds": 60})
    assert table.state()["fen"].startswith("xxxxxxxxx/9/9/9/9/9/9/9/1ooooooo1 ")
    table.act(0, "resign")
    again = server.http.get(f"/api/tables/{table.act(0, 'rematch')['rematch']}").json()
    assert again["seats"][1]["name"] == table.view()["seats"][0]["name"]
    assert again["state"]["fen"].startswith("1xxxxxxx1/9/9/9/9/9/9/9/ooooooooo ")
    assert again["state"]["clock"]["left"] == [600_000, 60_000]
