"""The methods that python-chess's users look for."""

import pytest

from parlour.trap import Board, Move


def test_squares_and_sides():
    board = Board("x7x/9/9/9/9/9/9/9/o1o6 o 0 1")
    assert [board.piece_at(square) for square in (0, 1, 2, 72, 80)] == [0, None, 0, 1, 1]
    assert (board.pieces(0), board.pieces(1)) == ([0, 2], [72, 80])
    for wrong in (81, -1, "a1"):
        with pytest.raises(ValueError, match="0 to 80"):
            board.piece_at(wrong)
    for wrong in (2, True):
        with pytest.raises(ValueError, match="LIGHT"):
            board.pieces(wrong)


def test_is_legal_agrees_with_the_list_and_peek_changes_nothing():
    board = Board()
    with pytest.raises(IndexError):
        board.peek()
    played = board.push_uci("e1e5")
    every = [Move(origin, target) for origin in range(82) for target in range(82)]
    assert sorted(filter(board.is_legal, every)) == sorted(board.legal_moves)
    assert (board.peek(), board.move_stack) == (played, [played])


def test_a_mirror_is_the_same_game_for_the_other_side():
    board = Board("x7x/9/9/9/2ox5/9/9/9/4o3o o 7 12", lose_at=2, endless=True)
    other = board.mirror()
    assert (other.fen(), other.rules) == ("4x3x/9/9/9/2xo5/9/9/9/o7o x 7 12", board.rules)
    assert (other.captures(Move.from_uci("e9e5")), other.mirror().fen()) == (["d5"], board.fen())


def test_boards_are_equal_by_position_counters_and_rules():
    one, other = Board(), Board()
    for board, moves in ((one, "a1a2 a9a8 b1b2"), (other, "b1b2 a9a8 a1a2")):
        for move in moves.split():
            board.push_uci(move)
    assert one == other == Board(one.fen()) == eval(repr(one))
    fen = one.fen()
    others = [Board(fen.replace(" 3 ", " 4 ")), Board(fen.replace(" x ", " o ")), Board(fen, endless=True)]
    others += [Board(fen, lose_at=2), Board(fen, winning_lead=2), fen]
    assert all(one != each for each in others)
    assert all(eval(repr(each)) == each for each in others)
