"""A modelled beginner against each level, in the short game. It is a model, and no child."""

import random
import statistics
from collections import Counter

from parlour.trap import describe
from parlour.trap.board import Board
from parlour.trap.engine import Engine, Limit
from parlour.trap.moves import Move
from parlour.trap.rules import SHORT_GAME

GAMES = 200
SIGHT = 0.4


def beginners_move(board: Board, rng: random.Random) -> Move:
    """It sees each capture with a chance of 40%, plays the best that it sees, and else any move."""
    captures = describe.capturing_moves(board.position)
    seen = [move for move in captures if rng.random() < SIGHT]
    rng.shuffle(seen)
    return (
        max(seen, key=lambda move: len(captures[move].squares())) if seen else rng.choice(board.legal_moves)
    )


def contest(level: int, games: int = GAMES, seed: int = 1) -> tuple[Counter[str], float]:
    """The beginner's results, with light and dark in turn, and the median number of moves a side."""
    engine, rng = Engine(level=level, hash_mb=1, seed=seed), random.Random(seed)
    results: Counter[str] = Counter()
    lengths = []
    for game in range(games):
        board, side = Board(lose_at=SHORT_GAME), game % 2
        engine.new_game()
        while (outcome := board.outcome()) is None:
            board.push(
                beginners_move(board, rng) if board.turn == side else engine.play(board, Limit(time=1))
            )
        results["drawn" if outcome.winner is None else "won" if outcome.winner == side else "lost"] += 1
        lengths.append((len(board.move_stack) + 1) // 2)
    return results, statistics.median(lengths)


def main() -> None:
    for level in range(1, 6):
        results, moves = contest(level)
        shares = ", ".join(f"{name} {results[name] / GAMES:.1%}" for name in ("won", "drawn", "lost"))
        print(f"against level {level}: {shares}; median {moves:g} moves", flush=True)


if __name__ == "__main__":
    main()
