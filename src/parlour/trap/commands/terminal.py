"""A game of Trap in the terminal."""

import re
import sys
from collections.abc import Sequence

from parlour.core.terminal import say
from parlour.trap.board import Board
from parlour.trap.moves import PASS, Move
from parlour.trap.pgn import Record

_SIDES = ("Light (o)", "Dark (x)")


def picture(board: Board) -> str:
    ranks = [f"{9 - index}  {rank}" for index, rank in enumerate(str(board).splitlines())]
    return "\n".join([*ranks, "   a b c d e f g h i"])


def _play(board: Board, move: Move) -> None:
    side, taken = _SIDES[board.turn], board.captures(move)
    board.push(move)
    taking = f", taking {', '.join(taken)}" if taken else ""
    print(f"{side} must pass." if move == PASS else f"{side} plays {move}{taking}.")


def _take_turn(board: Board, people: Sequence[int]) -> bool:
    """False if the person has had enough."""
    print(f"\n{picture(board)}")
    while True:
        print(f"{_SIDES[board.turn]} to move: ", end="", flush=True)
        line = sys.stdin.readline()
        typed = re.sub(r"[\s-]|(?<=\d)x", "", line.lower())
        try:
            if not line or typed in ("quit", "resign"):
                return False
            if typed == "moves":
                print(*board.legal_moves)
            elif typed == "undo":
                while board.move_stack and (board.pop() == PASS or board.turn not in people):
                    pass
                return True
            else:
                _play(board, Move.from_uci(typed))
                return True
        except ValueError as error:
            print(error)


def play_game(board: Board, people: Sequence[int], level: int) -> None:
    from parlour.trap.engine import Engine

    if len(people) < 2:
        say("The computer is getting ready. The first time, that takes a little while.")
        engine = Engine(level=level)
    print("Type a move such as a1a5, or: moves, undo, quit.")
    while not board.is_game_over():
        if board.legal_moves == [PASS]:
            _play(board, PASS)
        elif board.turn not in people:
            _play(board, engine.play(board))
        elif not _take_turn(board, people):
            break
    if outcome := board.outcome():
        print(f"\n{picture(board)}")
        print("The game is drawn." if outcome.winner is None else f"{_SIDES[outcome.winner]} wins.")
    print(f"\n{Record.from_board(board)}")
