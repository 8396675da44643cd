"""Each sentence of a review, checked by a referee that shares no code with it."""

import copy
import random
import re

import pytest

from parlour.trap import Board
from parlour.trap.engine import Engine, Limit, Line
from parlour.trap.moves import Move
from parlour.trap.rules import PRINTED_RULES
from parlour.trap.study import review
from parlour.trap.training.openings import opening, scattered
from tests.support.referees import TrapReferee

MARKS = {"light": "o", "dark": "x"}


def lead(referee, mark):
    return sum(1 if ball == mark else -1 for ball in referee.balls.values())


def after(referee, moves):
    referee = copy.deepcopy(referee)
    return referee, [referee.play(str(move)) for move in moves]


def check(difference, referee, played, best, reply):
    sentence, mover, other = str(difference.sentence), referee.turn, "ox".replace(referee.turn, "")
    assert not re.search(r"[a-i][1-9]", sentence)
    assert [MARKS[name] for name in re.findall("light|dark", sentence)] in ([], [other])
    assert (str(difference.played[0]), difference.better[0]) == (played, best.moves[0])
    (ours, taken), (theirs, better) = (after(referee, line) for line in difference[2:])
    won, won_by_better = (lead(end, mover) - lead(referee, mover) for end in (ours, theirs))
    if "draw" in sentence:
        assert ours.result() == "1/2-1/2" != theirs.result()
    elif "at once, and this move does not" in sentence:
        assert (bool(theirs.winner()), ours.winner()) == (True, None)
    elif "forces a win" in sentence:
        assert best.mate > 0 <= (reply.mate or 0)
    elif "force a win" in sentence:
        assert reply.mate > 0 <= (best.mate or 0)
    elif re.search("takes first|in danger|lets .* (step|close)", sentence):
        assert taken[1]
        instead, answer = after(referee, best.moves[:1])[0], str(reply.moves[0])
        assert not (answer in instead.moves() and set(after(instead, [answer])[1][0]) >= set(taken[1]))
        if "takes first" in sentence:
            assert (bool(better[0]), taken[0]) == (True, [])
        waited = copy.deepcopy(referee)
        waited.turn = other
        at_risk = {square for move in waited.moves() for square in after(waited, [move])[1][0]}
        assert "takes first" in sentence or ("in danger" in sentence) == (set(taken[1]) <= at_risk)
    elif "takes nothing" in sentence:
        assert (bool(better[0]), taken[0]) == (True, [])
    elif "only" in sentence:
        assert f"takes {len(better[0])} balls, and this move only {len(taken[0])}." in sentence
    elif "loses none" in sentence:
        assert won < 0 <= lead(after(referee, best.moves)[0], mover) - lead(referee, mover)
    else:
        assert "wins none" in sentence
        assert (
            won_by_better > 0 >= lead(after(referee, [played, *reply.moves])[0], mover) - lead(referee, mover)
        )
    if "two threats" in sentence:
        again = after(referee, difference.played[:2] if "lets" in sentence else best.moves[:1])[0]
        again.turn = "ox".replace(again.turn, "")
        assert len({move[2:] for move in again.moves() if after(again, [move])[1][0]}) >= 2


def game(seed):
    """Careless players, who often go back on their last move."""
    rng = random.Random(seed)
    board = scattered(rng) if seed % 2 else opening(rng, seed % 7)
    board = Board(board.fen())
    while not board.is_game_over() and len(board.move_stack) < 24:
        moves = board.legal_moves
        back = [move for move in moves if move[::-1] in board.move_stack[-2:]]
        board.push(rng.choice(back if back and rng.random() < 0.6 else moves))
    return board


@pytest.mark.long
def test_every_sentence_is_true(monkeypatch):
    monkeypatch.setattr(review, "_NODES_PER_POSITION", 4_000)
    monkeypatch.setattr(review, "_MAX_MOMENTS", 99)
    kinds = set()
    for board in map(game, range(60)):
        fen, moves = board.root().fen(), list(map(str, board.move_stack))
        lines = [review.assess(fen, moves[:ply], PRINTED_RULES) for ply in range(len(moves) + 1)]
        for moment in review.moments(board, lines):
            referee = after(TrapReferee(fen), moves[: moment.ply])[0]
            assert "ox"[moment.side] == referee.turn
            check(moment.difference, referee, moves[moment.ply], *lines[moment.ply : moment.ply + 2])
            kinds.add(moment.difference.sentence.template)
    assert len(kinds) >= 10, kinds


def test_two_balls_are_not_better_placed_than_eight():
    fen = "x8/8o/9/7x1/4x4/4x4/3x1x3/2x3o2/4x4 x 0 1"
    moves, board = "f3g3 g2f2 g3f3 f2g2 e4g4 g2i2 h6i6 i8h8 e1i1 i2d2 e5e2", Board(fen)
    lines = [review.assess(fen, [], PRINTED_RULES)]
    for move in moves.split():
        board.push_uci(move)
        lines.append(review.assess(fen, list(map(str, board.move_stack)), PRINTED_RULES))
    assert all(review.advantage(line, ply % 2 == 0) < -0.1 for ply, line in enumerate(lines))
    assert review.assess(fen, [], PRINTED_RULES) == lines[0]


@pytest.mark.parametrize(("rounds", "is_drawn"), [(1, False), (2, True)])
def test_only_a_third_occurrence_is_scored_as_a_draw(rounds, is_drawn):
    board = Board("xxx6/9/9/9/9/9/9/9/ooooooooo o 0 9")
    for move in ("a1a2 a9a8 a2a1 a8a9 " * rounds).split()[:-1]:
        board.push_uci(move)
    assert (abs(Engine(hash_mb=1).analyse(board, Limit(depth=3))[0].score) <= 10) == is_drawn


def test_a_move_is_not_called_better_if_it_allows_the_same_capture():
    board = Board("x2x5/9/9/9/9/9/2o1o4/9/o7o o 0 5")
    for move in ("a1a2", "d9d3"):
        board.push_uci(move)

    def moments_if_best_is(move):
        best, reply = (tuple(map(Move.from_uci, each.split())) for each in (move, "d9d3"))
        lines = [Line(best, 0, 1, 1), Line(reply, 200, 1, 1), Line((Move.from_uci("a2a3"),), -200, 1, 1)]
        return [str(each.difference.sentence) for each in review.moments(board, lines)]

    assert moments_if_best_is("i1i2") == []
    assert moments_if_best_is("c3c4") == [
        "A ball was in danger: the better move deals with that, and this move does not."
    ]


def test_a_quick_loss_with_nothing_to_praise_gets_no_praise():
    moves, board = ["c1c3", "a9a8", "e1e3", "d9d3"], Board(lose_at=7)
    for move in moves:
        board.push_uci(move)
    lines = review.assess_quickly(board.root().fen(), moves, board.rules, range(5))
    assert (review.best_move(board, lines, 0), review.best_move(board, lines, 1).ply) == (None, 3)
