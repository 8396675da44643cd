import random
import re

import pytest

from parlour.trap import Board
from parlour.trap.engine.uci.parsing import PositionCache
from parlour.trap.engine.uci.player import OWN_ENGINE, UciPlayer
from parlour.trap.fen import STARTING_FEN
from parlour.trap.rules import Rules
from tests.support.processes import run


@pytest.fixture(scope="module")
def uci():
    with UciPlayer(OWN_ENGINE) as player:
        yield player


def test_the_options_are_listed(uci):
    assert re.findall(r"option name (\w+)", "\n".join(uci.ask("uci", "uciok"))) == [
        "Hash",
        "Threads",
        "MultiPV",
        "Level",
        "LoseAt",
        "WinningLead",
        "Endless",
        "Ponder",
    ]


@pytest.mark.parametrize(
    "go",
    [
        "depth 3",
        "nodes 500",
        "movetime 20",
        "wtime 90 btime 90 winc 0 binc 0",
        "infinite\nstop",
        "mate 1",
        "wtime 300 btime 300 movestogo 1",
        "ponder btime 200\nponderhit",
        "ponder depth 2\nstop",
        "joho depth 2",
        "depth x",
        "movetime",
        "searchmoves a1a1 depth 2",
    ],
)
@pytest.mark.long
def test_every_kind_of_go_ends_in_a_legal_move(uci, go):
    *infos, best = uci.ask(f"position startpos moves e1e5\ngo {go}", "bestmove")
    assert re.fullmatch(
        r"info depth \d+ multipv 1 score cp -?\d+ nodes \d+ nps \d+ time \d+ pv .+", infos[-1]
    )
    board = Board()
    board.push_uci("e1e5")
    assert best.split()[1] in map(str, board.legal_moves)


def test_a_game_that_grows_shrinks_or_is_refused_gives_the_board_of_a_fresh_replay():
    rng, replayer, board, kept = random.Random(1), PositionCache(), Board(), []
    for _ in range(200):
        if board.move_stack and rng.random() < 0.3:
            board.pop()
        else:
            board.push(rng.choice(board.legal_moves))
        moves, rules = [*map(str, board.move_stack)], Rules(endless=rng.random() < 0.1)
        kept.append((replayed := replayer.board_after(STARTING_FEN, moves, rules), board.fen()))
        assert (replayed.move_stack, replayed.rules) == (board.move_stack, rules)
        with pytest.raises(ValueError, match="a1a1"):
            replayer.board_after(STARTING_FEN, [*moves, str(board.legal_moves[0]), "a1a1"], rules)
    assert all(replayed.fen() == fen for replayed, fen in kept)


def test_endless_turns_the_draw_rules_off(uci):
    question = "position fen xxx6/9/9/9/9/9/9/9/ooooooooo o 99 60\ngo depth 3"
    for endless in (True, False):
        info = uci.ask(f"setoption name Endless value {endless}\n{question}", "bestmove")[-2]
        assert (int(re.search(r"cp (-?\d+)", info)[1]) > 100) == endless


def test_a_win_is_reported_in_moves(uci):
    *_, info, _ = uci.ask("position fen 9/9/9/9/9/9/9/8o/ox5x1 o 0 1\ngo depth 2", "bestmove")
    assert "score mate 6 " in info


def test_a_stuck_side_passes_and_a_finished_game_has_no_move(uci):
    assert uci.ask("position fen xxo6/oo7/9/9/9/9/9/9/9 x 0 1\ngo depth 2", "bestmove")[-1] == "bestmove 0000"
    assert uci.ask("position fen x8/9/9/9/9/9/9/9/oo7 x 0 1\ngo depth 2", "bestmove") == ["bestmove (none)"]


@pytest.mark.parametrize(
    "line",
    [
        "nonsense",
        "position",
        "position fen 9 o",
        "position startpos moves a1b2",
        "setoption",
        "setoption name Level value 11",
        "go perft 99",
    ],
)
def test_a_bad_line_gets_an_info_string(uci, line):
    answer = uci.ask(f"{line}\nisready", "readyok")
    assert len(answer) == 2
    assert answer[0].startswith("info string ")


def test_piped_commands_run_to_their_end_in_a_new_process_with_a_warm_cache(uci):
    done = run(
        "trap", "engine", stdin="setoption name MultiPV value 2\nposition startpos\ngo depth 4\ngo perft 3\n"
    )
    assert "info depth 4 multipv 2" in done.stdout
    assert done.stdout.endswith("Nodes searched: 254219\n")


def test_searchmoves_limits_the_choice_at_every_level(uci):
    for level in (1, 10):
        question = f"setoption name Level value {level}\nposition fen x7x/9/9/9/oxxx5/9/9/9/4o3o o 0 9"
        for moves in ("i1i2 i1h1", "e1e5"):
            best = uci.ask(f"{question}\ngo searchmoves {moves} depth 3", "bestmove")[-1]
            assert best.split()[1] in moves.split()


def test_pondering_gives_no_move_until_it_is_told(uci):
    said = uci.ask("setoption name Ponder value true\nposition startpos\ngo ponder depth 3", "info depth 3")
    said += uci.ask("joho isready", "readyok")
    assert not any(line.startswith("bestmove") for line in said)
    assert re.fullmatch(r"bestmove \w+ ponder \w+", uci.ask("ponderhit", "bestmove")[-1])
    uci.ask("setoption name Ponder value false\nisready", "readyok")


def test_go_after_a_refused_position_does_not_answer_for_the_one_before(uci):
    assert (
        uci.ask("position startpos\nposition startpos moves a1b2\ngo depth 1", "bestmove")[-1]
        == "bestmove (none)"
    )


@pytest.mark.parametrize(
    ("option", "error"),
    [
        ("Levle=3", "no option “Levle”"),
        ("Level=99", "Level runs from 1 to 10"),
        ("level=three", "level runs from 1 to 10"),
        ("Ponder=yes", "Ponder is true or false"),
    ],
)
def test_a_match_refuses_an_option_that_the_engine_would_ignore(option, error):
    done = run("trap", "match", OWN_ENGINE, OWN_ENGINE, "--nodes", 50, "--first-option", option)
    assert (done.returncode, done.stdout) == (2, "")
    assert error in done.stderr
