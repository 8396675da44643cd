"""A puzzle's solution: a line in which each of the solver's moves is clearly the best."""

from collections.abc import Sequence

from parlour.trap import describe
from parlour.trap.board import Board
from parlour.trap.engine import Engine, Limit, Line
from parlour.trap.engine.endings import is_solved
from parlour.trap.moves import Move
from parlour.trap.study.answers import TOLERANCE
from parlour.trap.study.lines import balls_won

MINING_NODES = 100_000
VERIFYING_NODES = 10 * MINING_NODES
MINING_MARGIN, VERIFYING_MARGIN = 65, 50
"""How far the best move must be ahead of the next. The miner asks more, so that less is thrown away."""
MAX_MOVES = 6
_SLOWER_BY = 2
"""Another way to win must take at least so many moves more."""
_LOPSIDED = 600
STARTER_WAYS = 3
"""A starter can be solved by so many moves, so that a beginner will mostly see one."""


def two_best(engine: Engine, board: Board, nodes: int) -> list[Line]:
    return engine.analyse(board, Limit(depth=1) if is_solved(board) else Limit(nodes=nodes), multipv=2)


def is_only_move(lines: Sequence[Line], margin: int) -> bool:
    if len(lines) < 2 or (lines[0].mate or 0) < 0:
        return False
    best, second = lines
    if best.mate:
        return not 0 < (second.mate or 0) < best.mate + _SLOWER_BY
    return best.score - second.score >= margin and abs(best.score) < _LOPSIDED


def equal_moves(board: Board, move: Move) -> list[Move]:
    """It, and any other that takes the same balls or, like it, wins."""

    def effect(each: Move) -> object:
        return board.rules.winner(board.position.play(each)) is not None or board.captures(each)

    captures = describe.capturing_moves(board.position)
    return [each for each in captures if effect(each) == effect(move)] if move in captures else [move]


def is_starter(engine: Engine, board: Board, move: Move, nodes: int) -> bool:
    """Whether it is one of several equal captures, all good, and all clearly better than any other move."""
    ways = equal_moves(board, move)
    if len(ways) < STARTER_WAYS or not (others := [each for each in board.legal_moves if each not in ways]):
        return False
    if board.rules.winner(board.position.play(move)) is not None:
        return True
    *good, rival = (
        engine.analyse(board, Limit(nodes=nodes), root_moves=each)[0] for each in [*zip(ways), others]
    )
    scores = [line.score for line in good]
    are_alike = max(scores) - min(scores) <= TOLERANCE and all(
        balls_won(board.position, line.moves[:4]) > 0 for line in good
    )
    return (
        are_alike
        and not good[0].mate
        and is_only_move([min(good, key=lambda line: line.score), rival], VERIFYING_MARGIN)
    )


def solution(engine: Engine, board: Board) -> list[Move] | None:
    """It ends with a win, a gain that lasts, or the one good defence. Only its last move may have equals."""
    board, start, found = board.copy(), board.position, None
    for _ in range(MAX_MOVES):
        best = (lines := two_best(engine, board, MINING_NODES))[0]
        is_only, is_first = is_only_move(lines, MINING_MARGIN), not board.move_stack
        if (is_first and not is_only) or (best.mate or 0) > MAX_MOVES:
            break
        rest = [*board.move_stack, *best.moves[:4]]
        takes = board.captures(best.moves[0])
        board.push(best.moves[0])
        if outcome := board.outcome():
            return board.move_stack if outcome.winner == start.turn else found
        gains = min(balls_won(start, board.move_stack), balls_won(start, rest))
        is_gain = takes and gains > 0 and (is_only or not found)
        is_defence = is_first and not takes and gains == 0 and describe.threats(start)
        if (is_gain or is_defence) and not best.mate:
            found = board.move_stack.copy()
        if not is_only:
            break
        board.push(best.moves[1] if best.moves[1:] else two_best(engine, board, MINING_NODES)[0].moves[0])
        if board.is_game_over():
            break
    return found


def is_verified(engine: Engine, board: Board, moves: Sequence[Move]) -> bool:
    """By a search ten times as large as the miner's."""
    if len(moves) == 1 and is_starter(engine, board, moves[0], VERIFYING_NODES):
        return True
    board = board.copy()
    for ply, move in enumerate(moves):
        if ply % 2 == 0:
            lines = two_best(engine, board, VERIFYING_NODES)
            if 0 < ply == len(moves) - 1:
                return any(
                    line.moves[0] == move and line.score >= lines[0].score - TOLERANCE for line in lines
                )
            if lines[0].moves[0] != move or not is_only_move(lines, VERIFYING_MARGIN):
                return False
        board.push(move)
    return True
