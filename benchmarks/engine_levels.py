"""Each level against the one below, in both games, and level 1 against two simple players."""

import random
from concurrent.futures import ProcessPoolExecutor

from parlour.trap import describe
from parlour.trap import position as rules
from parlour.trap.board import Board
from parlour.trap.engine import Engine, Limit
from parlour.trap.engine.levels import STRONGEST
from parlour.trap.moves import Move
from parlour.trap.outcome import SHORT_GAME
from parlour.trap.training.match import Pair, Player, play_game
from parlour.trap.training.openings import opening
from parlour.trap.training.statistics import Tally

LIMIT = Limit(time=0.1)
"""Only level 10 uses it all. At a table it thinks fourteen times as long."""


class RandomMover:
    def __init__(self) -> None:
        self.chance = random.Random(1)

    def new_game(self) -> None:
        """It remembers nothing."""

    def play(self, board: Board, limit: Limit) -> Move:
        return self.chance.choice(board.legal_moves)


class Greedy(RandomMover):
    """Takes the most that it can, and otherwise leaves the least to be taken."""

    def play(self, board: Board, limit: Limit) -> Move:
        position = board.position

        def merit(move: Move) -> tuple[int, int, float]:
            replies = describe.capturing_moves(rules.play(position, move)).values()
            loss = max((len(taken.squares()) for taken in replies), default=0)
            return len(board.captures(move)), -loss, self.chance.random()

        return max(board.legal_moves, key=merit)


def contest(first: Player, second: Player, pairs: int, lose_at: int = 1) -> Tally:
    """From level starts, each once from either side."""
    chance, points = random.Random(1), []
    for _ in range(pairs):
        start = opening(chance, 0, lose_at)
        games = play_game((first, second), start.copy(), LIMIT), play_game((second, first), start, LIMIT)
        points.append(Pair(0, games).points)
    return Tally(points)


def at_level(level: int) -> Engine:
    return Engine(level=level, hash_mb=1 if level < STRONGEST else 16, seed=level)


def against_the_one_below(level: int) -> str:
    printed, short = (
        contest(at_level(level), at_level(level - 1), pairs if level < STRONGEST else 10, lose_at)
        for pairs, lose_at in ((30, 1), (60, SHORT_GAME))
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
