"""300 level starts against the C baseline at 50 ms a move. It resumes from the file that it is given."""

import json
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from benchmarks.peers import baseline
from parlour.trap.board import Board
from parlour.trap.engine import Limit
from parlour.trap.moves import Move
from parlour.trap.training.match import play_pairs
from parlour.trap.training.tally import Tally
from parlour.trap.training.uci_player import OWN_ENGINE, UciPlayer

SEEDS = range(5000, 5150)
"""One for each pair's opening. None was used in training."""
AT_ONCE = 2
"""A game keeps one core busy."""


class Watched:
    """A player whose slowest answer is noted."""

    def __init__(self, player: UciPlayer) -> None:
        self._player, self.new_game, self.slowest = player, player.new_game, 0.0

    def play(self, board: Board, limit: Limit) -> Move:
        began = time.perf_counter()
        move = self._player.play(board, limit)
        self.slowest = max(self.slowest, time.perf_counter() - began)
        return move


def play(results: Path, seeds: list[int]) -> None:
    with UciPlayer(OWN_ENGINE) as ours, baseline() as theirs, results.open("a") as file:
        for seed in seeds:
            one, other = Watched(ours), Watched(theirs)
            (pair,) = play_pairs(one, other, Limit(time=0.05), 1, seed, [0])
            facts = {
                "seed": seed,
                "points": pair.points,
                "ends": [game.forfeit or game.board.fen() for game in pair.games],
                "forfeits": sum(bool(game.forfeit) for game in pair.games),
                "slowest": [one.slowest, other.slowest],
            }
            file.write(json.dumps(facts) + "\n")
            file.flush()


def main(results: Path) -> None:
    results.touch()
    left = sorted(set(SEEDS) - {json.loads(line)["seed"] for line in results.read_text().splitlines()})
    with ProcessPoolExecutor(AT_ONCE) as processes:
        list(processes.map(play, [results] * AT_ONCE, [left[start::AT_ONCE] for start in range(AT_ONCE)]))
    done = [json.loads(line) for line in results.read_text().splitlines()]
    print(Tally([pair["points"] for pair in done]))
    print(f"forfeits: {sum(pair['forfeits'] for pair in done)}")
    ours, theirs = (1000 * max(pair["slowest"][side] for pair in done) for side in (0, 1))
    print(f"slowest answer: {ours:.0f} ms against {theirs:.0f}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
