"""A modelled beginner against each level, in the short game. It is a model, and no child."""

import statistics
from collections import Counter

from parlour.trap.board import Board
from parlour.trap.engine import Engine, Limit
from parlour.trap.rules import SHORT_GAME
from parlour.trap.training.beginner import Beginner

GAMES = 200


def contest(level: int, games: int = GAMES, seed: int = 1) -> tuple[Counter[str], float]:
    """The beginner's results, with light and dark in turn, and the median number of moves a side."""
    engine, beginner = Engine(level=level, hash_mb=1, seed=seed), Beginner(seed)
    results: Counter[str] = Counter()
    lengths = []
    for game in range(games):
        board, side = Board(lose_at=SHORT_GAME), game % 2
        engine.new_game()
        while (outcome := board.outcome()) is None:
            board.push((beginner if board.turn == side else engine).play(board, Limit(time=1)))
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
