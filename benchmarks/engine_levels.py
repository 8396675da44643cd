"""Each level against the one below, in both games, and level 1 against two simple players."""

import random
from concurrent.futures import ProcessPoolExecutor

from parlour.trap import describe
from parlour.trap.board import Board
from parlour.trap.engine import Engine, Limit
from parlour.trap.engine.levels import STRONGEST
from parlour.trap.moves import Move
from parlour.trap.rules import PRINTED_RULES, SHORT_GAME, Rules
from parlour.trap.training.match import Pair, Player, play_game
from parlour.trap.training.openings import opening
from parlour.trap.training.statistics import MatchStats

LIMIT = Limit(time=0.1)
"""Only level 10 uses it all. At a table it thinks fourteen times as long."""


class RandomMover:
    def __init__(self) -> None:
        self.rng = random.Random(1)

    def new_game(self) -> None:
        """It remembers nothing."""

    def play(self, board: Board, limit: Limit) -> Move:
        return self.rng.choice(board.legal_moves)


class Greedy(RandomMover):
    """Takes the most that it can, and otherwise leaves the least to be taken."""

    def play(self, board: Board, limit: Limit) -> Move:
        position = board.position

        def merit(move: Move) -> tuple[int, int, float]:
            replies = describe.capturing_moves(position.play(move)).values()
            loss = max((len(taken.squares()) for taken in replies), default=0)
            return len(board.captures(move)), -loss, self.rng.random()

        return max(board.legal_moves, key=merit)


def contest(first: Player, second: Player, pairs: int, rules: Rules = PRINTED_RULES) -> MatchStats:
    """From even starts, each once from either side."""
    rng, points = random.Random(1), []
    for _ in range(pairs):
        start = opening(rng, 0, rules)
        games = play_game((first, second), start.copy(), LIMIT), play_game((second, first), start, LIMIT)
        points.append(Pair(0, games).points)
    return MatchStats(points)


def at_level(level: int) -> Engine:
    return Engine(level=level, hash_mb=1 if level < STRONGEST else 16, seed=level)


def against_the_one_below(level: int) -> str:
    printed, short = (
        contest(at_level(level), at_level(level - 1), pairs if level < STRONGEST else 10, rules)
        for pairs, rules in ((30, PRINTED_RULES), (60, Rules(lose_at=SHORT_GAME)))
    )
    return f"level {level} against {level - 1}: as printed, {printed}; short, {short}"


def main() -> None:
    for name, player in (("a random mover", RandomMover()), ("a greedy player", Greedy())):
        print(f"level 1 against {name}: {contest(at_level(1), player, 30)}", flush=True)
    with ProcessPoolExecutor(2) as processes:
        for line in processes.map(against_the_one_below, range(STRONGEST, 1, -1)):
            print(line, flush=True)


if __name__ == "__main__":
    main()
