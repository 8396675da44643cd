"""A computer that is not behind neither repeats nor shuffles."""

import pytest

from parlour.trap import Board, Move
from parlour.trap.engine import Engine, Limit
from parlour.trap.engine.stale_moves import stale_moves
from parlour.trap.fen import format_fen
from parlour.trap.study.puzzles import load_puzzles


def played(fen, moves):
    board = Board(fen)
    for move in moves.split():
        board.push_uci(move)
    return board


def test_a_move_is_stale_if_it_puts_the_balls_back_for_a_side_that_is_not_behind():
    def stale(fen, moves):
        return sorted(map(str, stale_moves(played(fen, moves))))

    level = "xxx6/9/9/9/9/9/9/9/ooo6 o 0 9"
    assert stale(level, "a1a4 a9a8 a4a3 b9b8") == ["a3a1", "a3a4"]
    assert stale(level.replace("xxx6", "xxxx5"), "a1a4 a9a8") == []


@pytest.mark.parametrize("level", range(1, 11))
def test_no_level_shuffles_against_a_player_who_does(level):
    board, engine = (
        Board("x1xxxxxxx/9/9/9/9/9/9/9/o1ooooooo o 0 9", endless=True),
        Engine(level=level, hash_mb=1, seed=1),
    )
    seen = {tuple(board.pieces(0))}
    for reply in ["a9b9", "b9a9"] * 6:
        board.push(
            engine.play(
                board,
                Limit(depth=3),
            )
        )
        assert tuple(board.pieces(0)) not in seen or not board.position.quiet_plies
        seen.add(tuple(board.pieces(0)))
        if board.is_game_over():
            break
        board.push(
            min(
                board.legal_moves,
                key=lambda move, wanted=reply: (str(move) != wanted, len(board.captures(move))),
            )
        )
    assert len(seen) > 3


def test_it_still_goes_back_when_nothing_else_wins():
    """The winning move of an ending is made a way back: the ball has just come from there."""
    engine, tried = Engine(hash_mb=1), 0
    for puzzle in [each for each in load_puzzles() if each.theme == "ending"][:9]:
        start, winning = Board(puzzle.fen).position, Move.from_uci(puzzle.moves[0])
        if engine.analyse(Board(puzzle.fen), Limit(depth=1), multipv=2)[1].mate:
            continue
        for step in (there := start.play(winning)).moves():
            board = Board(format_fen(there.play(step)))
            for move in (Move(*winning[::-1]), Move(*step[::-1])):
                if board.is_legal(move):
                    board.push(move)
            if board.position[:3] == start[:3] and winning in stale_moves(board):
                tried += 1
                (line,) = engine.analyse(board, Limit(depth=2), to_play=True)
                assert (line.moves[0], line.mate) == (winning, (len(puzzle.moves) + 1) // 2)
                break
    assert tried
