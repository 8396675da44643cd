"""Random play beside python-chess, and how reading records grows with their number."""

import io
import random
import tracemalloc
from collections.abc import Callable
from functools import partial
from typing import Any

import chess

from benchmarks.peers import timed
from parlour.trap import Board
from parlour.trap.pgn import Record, read_games

MOVES = 100_000


def random_game(new_board: Callable[[], Any], rng: random.Random) -> Any:
    board = new_board()
    while not board.is_game_over():
        board.push(rng.choice(list(board.legal_moves)))
    return board


def random_play(new_board: Callable[[], Any]) -> int:
    rng, played = random.Random(1), 0
    while played < MOVES:
        played += len(random_game(new_board, rng).move_stack)
    return played


def count_games(text: bytes) -> int:
    return sum(1 for _ in read_games(io.BytesIO(text)))


def main() -> None:
    ours, theirs = (
        moves / seconds
        for seconds, moves in (timed(partial(random_play, each), 5) for each in (Board, chess.Board))
    )
    print(f"random play: {ours:,.0f} against {theirs:,.0f} moves a second, {ours / theirs:.1f}×")
    game = f"{Record.from_board(random_game(Board, random.Random(1)))}\n".encode()
    for count in (100, 1_000):
        text = game * count
        seconds, _ = timed(partial(count_games, text))
        tracemalloc.start()
        count_games(text)
        print(f"reading {count} games: {seconds:.2f} s, {tracemalloc.get_traced_memory()[1] / 1e6:.2f} MB")
        tracemalloc.stop()


if __name__ == "__main__":
    main()
