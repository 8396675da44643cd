import random
import re

import pytest

from parlour.trap import Board, IllegalMoveError, InvalidMoveError, Move, Termination
from parlour.trap.fen import STARTING_FEN
from parlour.trap.training.openings import scattered
from tests.support.referees import TrapReferee


def after_landing(rank):
    """Light slides up to the star on rank 5."""
    file = rank.index("*")
    home = "." * file + "o" + "." * (8 - file)
    board = Board(f"xx6o/9/9/9/{rank}/9/9/9/{home} o 0 1".replace("*", "1").replace(".", "1"))
    board.push_uci(f"{'abcdefghi'[file]}1{'abcdefghi'[file]}5")
    return str(board).splitlines()[4].replace(" ", "")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        pytest.param("..ox*....", "..o.o....", id="one ball is trapped"),
        pytest.param("oxxx*....", "o...o....", id="a whole run is trapped"),
        pytest.param("ox.x*....", "ox.xo....", id="a gap saves a run"),
        pytest.param("...x*x...", "....o....", id="entering takes both"),
        pytest.param("xxxx*xxx.", "x...o....", id="entering takes the same number from each side"),
        pytest.param("oxx*x....", "o..o.....", id="trapping and entering count together"),
        pytest.param(".oxx*xxx.", ".o..o..x.", id="each kind takes its own share"),
        pytest.param("...x*.x..", "...xo.x..", id="a space of two is not entered"),
        pytest.param("..xo*x...", "..xoox...", id="sliding into a sandwich is safe"),
        pytest.param("oxxo....*", "oxxo....o", id="a standing sandwich takes nothing"),
        pytest.param("x*.......", "xo.......", id="the edge traps nothing"),
    ],
)
def test_captures_along_a_rank(before, after):
    assert after_landing(before) == after


def test_the_rank_and_the_file_capture_together():
    board = Board("x7x/9/4o4/4x4/2ox1xo2/9/9/9/4o4 o 0 1")
    assert board.captures(board.legal_moves[board.legal_moves.index((4, 40))]) == ["d5", "f5", "e6"]


def test_a_stuck_side_passes_and_nobody_else_may():
    board = Board("xxo6/oo7/9/9/9/9/9/9/9 x 0 1")
    assert [str(move) for move in board.legal_moves] == ["0000"]
    board.push_uci("0000")
    assert board.fen() == "xxo6/oo7/9/9/9/9/9/9/9 o 1 2"
    with pytest.raises(IllegalMoveError, match="may pass"):
        board.push_uci("0000")


def test_a_win_on_the_hundredth_quiet_ply_comes_before_the_draw():
    board = Board("x8/9/9/9/2ox5/9/9/9/4o4 o 99 1")
    board.push_uci("e1e5")
    assert (board.result(), board.legal_moves) == ("1-0", [])
    board.pop()
    board.push_uci("e1e2")
    assert board.outcome().termination == Termination.QUIET_PLIES


@pytest.mark.parametrize(("endless", "result"), [(False, "1/2-1/2"), (True, "*")])
def test_the_third_repetition_draws_unless_endless(endless, result):
    board = Board(endless=endless)
    for move in ["a1a2", "a9a8", "a2a1", "a8a9"] * 2:
        assert board.result() == "*"
        board.push_uci(move)
    assert board.result() == result


@pytest.mark.parametrize(
    ("move", "error", "words"),
    [
        ("a1", InvalidMoveError, "not a move"),
        ("a1j1", InvalidMoveError, "not a move"),
        ("a1b2", IllegalMoveError, "row or its column"),
        ("a1a9", IllegalMoveError, "a9 is in the way"),
        ("a1i1", IllegalMoveError, "b1 is in the way"),
        ("i1a1", IllegalMoveError, "h1 is in the way"),
        ("a9a8", IllegalMoveError, "other player"),
        ("e5e6", IllegalMoveError, "no ball on e5"),
    ],
)
def test_a_bad_move_says_why_and_changes_nothing(move, error, words):
    board = Board()
    with pytest.raises(error, match=words):
        board.push_uci(move)
    assert (board.fen(), board.move_stack) == (STARTING_FEN, [])


@pytest.mark.parametrize(
    ("fen", "words"),
    [
        ("", "4 fields"),
        ("9/9 o 0 1", "9 ranks"),
        (STARTING_FEN.replace("/9/", "/8/", 1), "Rank 8 of the FEN has 8 squares"),
        (STARTING_FEN.replace("x", "k", 1), "“k”"),
        (STARTING_FEN.replace(" o ", " w "), "side to move"),
        (STARTING_FEN.replace("/9/", "/o8/", 1), "at most 9"),
        (STARTING_FEN.replace("0 1", "-1 1"), "Plies since"),
        (STARTING_FEN.replace("0 1", "0 0"), "move number"),
    ],
)
def test_a_bad_fen_says_why(fen, words):
    with pytest.raises(ValueError, match=words):
        Board(fen)


@pytest.mark.parametrize("seed", range(40))
def test_random_play_agrees_with_the_referee(seed):
    rng = random.Random(seed)
    board = scattered(rng) if seed % 2 else Board()
    referee, fens = TrapReferee(board.fen()), [board.fen()]
    while not board.is_game_over():
        assert sorted(map(str, board.legal_moves)) == sorted(referee.moves())
        move = rng.choice(board.legal_moves)
        assert sorted(board.captures(move)) == referee.play(str(move))
        board.push(move)
        fens.append(board.fen())
        assert (TrapReferee(board.fen()).balls, board.result()) == (referee.balls, referee.result())
    while board.move_stack:
        assert board.fen() == fens.pop()
        board.pop()


def test_a_board_draws_itself_in_a_notebook():
    assert Board()._repr_svg_().count('r="14"') == 18


@pytest.mark.parametrize("move", [Move(99, 0), Move(5, 5), Move(-1, 8), Move(0, 81), "a1a5", None])
def test_what_is_no_move_is_refused_as_one(move):
    for use in (Board().push, Board().captures):
        with pytest.raises(InvalidMoveError, match=re.escape(repr(move))):
            use(move)
