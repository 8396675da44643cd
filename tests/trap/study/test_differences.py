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


def check(sentence, referee, played, best, reply):
    mover, (then, (took,)) = referee.turn, after(referee, [played])
    (named,) = [MARKS[name] for name in re.findall("light|dark", sentence)] or [None]
    squares = set(re.findall(r"\b[a-i][1-9]\b", sentence))
    start, line = (then, reply) if sentence.startswith("This lets") else (referee, best)
    end, taken = after(start, line.moves)
    assert named in (None, start.turn) or "better placed" in sentence
    if re.search("between|trap", sentence):
        assert squares
        assert squares <= set(taken[0])
        assert start is then or set(taken[0]) - set(took)
        instead, answer = after(referee, best.moves[:1])[0], str(reply.moves[0])
        is_still_open = answer in instead.moves() and set(after(instead, [answer])[1][0]) >= set(taken[0])
        assert not (start is then and is_still_open)
    elif "force a win" in sentence:
        assert reply.mate > 0
    elif "win a ball" in sentence:
        assert str(line.moves[0]) in sentence
        assert lead(end, start.turn) > lead(start, start.turn)
    elif "two threats" in sentence:
        again = after(then, reply.moves[:1])[0]
        again.turn = then.turn
        assert len({move[2:] for move in again.moves() if after(again, [move])[1][0]}) >= 2
    elif "draw" in sentence:
        assert then.result() == "1/2-1/2"
    elif "better placed" in sentence:
        assert (named, reply.score > 0, lead(then, named) >= 0) == (then.turn, True, True)
    elif "still ahead" in sentence:
        assert (0 < -reply.score < best.score, lead(then, mover) >= 0) == (True, True)
    else:
        assert ("stronger move" in sentence, best.score > -reply.score) == (True, True)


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
            check(str(moment.reason), referee, moves[moment.ply], *lines[moment.ply : moment.ply + 2])
            kinds.add(moment.reason.template)
    assert len(kinds) >= 10, kinds


def test_two_balls_are_not_better_placed_than_eight():
    fen = "x8/8o/9/7x1/4x4/4x4/3x1x3/2x3o2/4x4 x 0 1"
    moves, board = "f3g3 g2f2 g3f3 f2g2 e4g4 g2i2 h6i6 i8h8 e1i1 i2d2 e5e2", Board(fen)
    lines = [review.assess(fen, [], PRINTED_RULES)]
    for move in moves.split():
        board.push_uci(move)
        lines.append(review.assess(fen, list(map(str, board.move_stack)), PRINTED_RULES))
    assert all(review.advantage(line, ply % 2 == 0) < -0.1 for ply, line in enumerate(lines))
    assert not any("light better" in str(moment.reason) for moment in review.moments(board, lines))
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
        return [str(each.reason) for each in review.moments(board, lines)]

    assert moments_if_best_is("i1i2") == []
    assert moments_if_best_is("c3c4") == ["This lets dark step between c3 and e3."]


def test_a_quick_loss_with_nothing_to_praise_gets_no_praise():
    moves, board = ["c1c3", "a9a8", "e1e3", "d9d3"], Board(lose_at=7)
    for move in moves:
        board.push_uci(move)
    lines = review.assess_quickly(board.root().fen(), moves, board.rules, range(5))
    assert (review.best_move(board, lines, 0), review.best_move(board, lines, 1).ply) == (None, 3)
