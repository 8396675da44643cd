"""`winning_lead`, wherever a game is played, read or written."""

import random

import pytest

from parlour.trap import Board, Termination
from parlour.trap.engine import Engine, Limit
from parlour.trap.pgn import Record, read_games
from parlour.trap.training.openings import scattered
from tests.support.processes import run
from tests.support.referees import TrapReferee

FOUR_TO_TWO = "x7x/9/9/9/9/9/9/9/oo1o1o3 o {} 50"
TO_AND_FRO = ["a1a2", "a9a8", "a2a1", "a8a9"] * 2


def played(fen, moves, **rules):
    board = Board(fen, **rules)
    for move in moves:
        board.push_uci(move)
    return board


@pytest.mark.parametrize(("quiet", "moves"), [(39, ["a1a2"]), (38, ["a1a2", "a9a8"]), (0, TO_AND_FRO)])
def test_the_leader_wins_a_stalled_game_and_no_move_follows(quiet, moves):
    fen = FOUR_TO_TWO.format(quiet)
    assert not played(fen, moves[:-1], winning_lead=2).is_game_over()
    board = played(fen, moves, winning_lead=2)
    assert (board.outcome().termination, board.result(), board.legal_moves) == (Termination.LEAD, "1-0", [])
    with pytest.raises(ValueError, match="over"):
        board.push(played(fen, moves).legal_moves[0])
    for rules in ({}, {"winning_lead": 3}):
        assert played(fen, moves, **rules).result() == ("1/2-1/2" if moves == TO_AND_FRO else "*")


def test_random_games_end_as_a_referee_says():
    rng, endings = random.Random(1), set()
    for _ in range(60):
        lead, fen = rng.randint(1, 4), scattered(rng).fen().replace(" 0 ", " 30 ")
        board, referee = Board(fen, winning_lead=lead), TrapReferee(fen)
        while not board.is_game_over():
            back = [move for move in board.legal_moves if move[::-1] in board.move_stack[-2:]]
            board.push(move := rng.choice(back if back and rng.random() < 0.5 else board.legal_moves))
            referee.play(str(move))
            ahead = sum(1 if mark == "o" else -1 for mark in referee.balls.values())
            is_stalled = referee.quiet >= 40 or referee.history.count(referee.history[-1]) >= 3
            by_lead = is_stalled and abs(ahead) >= lead and ("1-0" if ahead > 0 else "0-1")
            assert board.result() == (referee.winner() or by_lead or referee.result())
        endings.add(board.outcome().termination)
    assert endings >= {Termination.LEAD, Termination.REPETITION}


@pytest.mark.parametrize("lead", [0, 9, "2", True, 2.0])
def test_a_lead_out_of_range_is_refused(lead):
    with pytest.raises(ValueError, match="1 to 8"):
        Board(winning_lead=lead)


def test_a_record_keeps_the_rule_and_ends_with_it():
    text = str(Record.from_board(board := played(FOUR_TO_TWO.format(0), TO_AND_FRO, winning_lead=2)))
    assert '[WinningLead "2"]' in text
    assert [record.end() for record in read_games(text)] == [board]
    for bad, cause in (
        (text.replace("a8a9 1-0", "a8a9 b1b2"), "over"),
        (text.replace('Lead "2"', 'Lead "two"'), "not “two”"),
        ('[Variant "endless"]\n' + text, "endless"),
    ):
        with pytest.raises(ValueError, match=cause):
            list(read_games(bad))


def test_a_table_counts_down_and_says_why_it_ended(server):
    table = server.table(fen=FOUR_TO_TWO.format(38), winning_lead=2)
    state = table.act(0, "move", move="a1a2")["state"]
    assert (state["plies_to_win"], state["plies_to_draw"]) == (1, None)
    view = table.act(1, "move", move="a9a8")
    assert (view["winners"], view["state"]["reason"]) == ([0], "lead")
    for options in (
        {"winning_lead": 9},
        {"winning_lead": 2, "endless": True},
        {"winning_lead": 2, "fen": FOUR_TO_TWO.format(40)},
    ):
        for path, more in (("tables", {"seats": ["human"] * 2}), ("rooms", {})):
            assert (
                server.http.post(f"/api/{path}", json={"game": "trap", "options": options} | more).status_code
                == 422
            )


def test_search_sees_the_count_and_the_third_repetition():
    engine = Engine(hash_mb=1)

    def best(board, depth=6):
        return engine.analyse(board, Limit(depth=depth))[0]

    assert best(Board(FOUR_TO_TWO.format(37), winning_lead=2)).mate == 2
    # What it has learnt near the end of the count does not hold at the start.
    early = best(Board(FOUR_TO_TWO.format(0), winning_lead=2))
    assert (early.mate, early.score > 300) == (None, True)
    assert best(Board(FOUR_TO_TWO.format(37), winning_lead=3)).mate is None
    twice = played(
        FOUR_TO_TWO.format(0).replace(" o ", " x "), ["a9a8", "a1a2", "a8a9", "a2a1"] * 2, endless=True
    )
    line = best(played(twice.root().fen(), map(str, twice.move_stack[:-1]), winning_lead=2))
    assert (line.mate, str(line.moves[0])) == (1, "a2a1")


def test_the_side_behind_gives_a_ball_to_stop_the_count():
    board = Board("x8/9/9/1xo6/9/9/3x5/9/oooo1o3 x 39 50", winning_lead=2)
    for level in (8, 10):
        assert board.captures(Engine(level=level, hash_mb=1).play(board, Limit(depth=4))) == ["c6"]


def test_a_lead_of_one_does_not_trust_the_tablebase():
    fen = "x7x/9/9/9/9/9/9/9/oo1o5 o 0 50"
    scores = [
        Engine(hash_mb=1).analyse(Board(fen, winning_lead=lead), Limit(depth=4))[0].score for lead in (1, 2)
    ]
    assert (scores[0] > 200, scores[1]) == (True, 0)


def test_uci_has_the_option():
    said = run(
        "trap",
        "engine",
        stdin=f"uci\nsetoption name WinningLead value 2\nposition fen {FOUR_TO_TWO.format(39)}\ngo depth 2\n",
    ).stdout
    assert "option name WinningLead type spin default 0 min 0 max 8" in said
    assert "score mate 1" in said
