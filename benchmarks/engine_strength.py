"""600 balanced openings against the C baseline at 50 ms a move: `engine_strength RESULTS [COMMIT...]`.

Each commit plays the same openings, in turns with this tree. A run resumes from its file of results.
"""

import json
import os
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any
from unittest.mock import patch

from benchmarks.peers import ROOT, baseline, source_at
from parlour.trap.board import Board
from parlour.trap.engine import Limit
from parlour.trap.engine.uci.player import OWN_ENGINE, UciPlayer
from parlour.trap.moves import Move
from parlour.trap.training.match import play_pairs
from parlour.trap.training.statistics import MatchStats

SEEDS = range(9000, 9600)
"""One for each pair's opening. None was used in training or tuning."""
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


def play_pair(ours: UciPlayer, theirs: UciPlayer, seed: int) -> dict[str, object]:
    one, other = Watched(ours), Watched(theirs)
    (pair,) = play_pairs(one, other, Limit(time=0.05), 1, seed, [0])
    return {
        "seed": seed,
        "points": pair.points,
        "ends": [game.forfeit or game.board.fen() for game in pair.games],
        "forfeits": sum(bool(game.forfeit) for game in pair.games),
        "slowest": [one.slowest, other.slowest],
    }


def play(results: Path, sources: dict[str, Path], pairs: list[tuple[int, str]]) -> None:
    with ExitStack() as stack, baseline() as theirs, results.open("a") as file:
        players = {}
        for name, source in sources.items():
            with patch.dict(os.environ, PYTHONPATH=str(source)):
                players[name] = stack.enter_context(UciPlayer(OWN_ENGINE))
        for seed, name in pairs:
            file.write(json.dumps({"side": name, **play_pair(players[name], theirs, seed)}) + "\n")
            file.flush()


def report(name: str, pairs: list[dict[str, Any]]) -> None:
    ours, theirs = (1000 * max(pair["slowest"][side] for pair in pairs) for side in (0, 1))
    print(f"{name}: {MatchStats([pair['points'] for pair in pairs])}")
    print(f"  forfeits: {sum(pair['forfeits'] for pair in pairs)}")
    print(f"  slowest answer: {ours:.0f} ms against {theirs:.0f}")


def main(results: Path, commits: list[str]) -> None:
    def played() -> list[dict[str, Any]]:
        return [json.loads(line) for line in results.read_text().splitlines()]

    results.touch()
    with ExitStack() as stack, ProcessPoolExecutor(AT_ONCE) as processes:
        sources = {"this tree": ROOT / "src"} | {
            name: stack.enter_context(source_at(name)) for name in commits
        }
        done = {(pair["seed"], pair["side"]) for pair in played()}
        shares = [
            [pair for pair in product(SEEDS[start::AT_ONCE], sources) if pair not in done]
            for start in range(AT_ONCE)
        ]
        list(processes.map(partial(play, results, sources), shares))
    for name in sources:
        report(name, [pair for pair in played() if pair["side"] == name])


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
