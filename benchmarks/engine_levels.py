"""Each level against the one below, from level starts, and level 1 against two simple players."""

import random

from parlour.trap import describe, rules
from parlour.trap.board import Board
from parlour.trap.engine import Engine, Limit
from parlour.trap.levels import STRONGEST
from parlour.trap.moves import Move
from parlour.trap.training.match import Player, play_pairs
from parlour.trap.training.tally import Tally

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


def contest(first: Player, second: Player, pairs: int) -> Tally:
    return Tally([pair.points for pair in play_pairs(first, second, LIMIT, pairs, seed=1, odds=[0])])


def at_level(level: int) -> Engine:
    return Engine(level=level, hash_mb=1 if level < STRONGEST else 16, seed=level)


def main() -> None:
    for name, player in (("a random mover", RandomMover()), ("a greedy player", Greedy())):
        print(f"level 1 against {name}: {contest(at_level(1), player, 30)}", flush=True)
    for level in range(2, STRONGEST + 1):
        tally = contest(at_level(level), at_level(level - 1), 30 if level < STRONGEST else 10)
        print(f"level {level} against {level - 1}: {tally}", flush=True)


if __name__ == "__main__":
    main()
