"""`probe`, and leads that are known not to win."""

import random

from parlour.trap import Board
from parlour.trap.engine import Engine, Limit, probe
from parlour.trap.fen import format_fen
from parlour.trap.training.puzzle_sources import won_endings

FREE_PAIR = "x7x/9/9/9/9/9/9/9/oo1o1o3 o 0 1"


def test_a_verdict_follows_from_those_of_the_moves():
    for (position,) in [*won_endings(random.Random(1), 2)][:10]:
        board = Board(format_fen(position._replace(quiet_plies=99)), endless=True)
        winner, plies = probe(Board(board.fen()))
        assert winner == board.turn
        for left in range(plies, 0, -1):
            after = {}
            for move in board.legal_moves:
                board.push(move)
                after[move] = probe(board) or (board.outcome().winner, 0)
                board.pop()
            lengths = {move: plies for move, (side, plies) in after.items() if side == winner}
            assert board.turn == winner or len(lengths) == len(after)
            board.push(best := (min if board.turn == winner else max)(lengths, key=lengths.get))
            assert lengths[best] == left - 1
        assert board.outcome().winner == winner


def test_only_the_shipped_endings_have_a_verdict():
    three = FREE_PAIR.replace("1o3", "5")
    assert probe(Board(three)) == probe(Board(three, winning_lead=2)) == (None, None)
    outside = [Board(), Board(FREE_PAIR), Board(three, lose_at=2), Board(three, winning_lead=1)]
    assert [probe(board) for board in outside] == [None] * 4


def test_four_balls_against_two_free_ones_are_no_advantage_unless_the_lead_wins():
    engine, limit = Engine(hash_mb=1), Limit(depth=6)
    for board in (Board(FREE_PAIR), Board(FREE_PAIR).mirror(), Board(FREE_PAIR.replace(" o ", " x "))):
        assert [line.score for line in engine.analyse(board, limit, multipv=2)] == [0, 0]
    assert engine.analyse(Board(FREE_PAIR, winning_lead=2), limit)[0].score > 300
    assert engine.analyse(Board("8x/9/9/2ox5/9/9/9/9/oo2o4 o 0 1"), limit)[0].mate == 1
