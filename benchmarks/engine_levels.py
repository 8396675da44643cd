"""Each level against the two below it, in the pages' two games, and the ratings that fit the results."""

import statistics
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

from parlour.trap.board import board_after
from parlour.trap.engine import Engine, Limit
from parlour.trap.engine.levels import STRONGEST
from parlour.trap.engine.stale_moves import stale_moves
from parlour.trap.fen import STARTING_FEN
from parlour.trap.rules import SHORT_GAME, WHOLE_GAME, Rules
from parlour.trap.training.beginner import Beginner
from parlour.trap.training.match import Player

LIMIT = Limit(nodes=100_000)
"""Only level 10 uses them all. At a table it searches some twenty times as many."""
BEGINNER, FIRST_RATING = 0, 400
GAMES = {9: 60, STRONGEST: 30}
"""A pairing, by the stronger level. The others are quicker, and play `USUAL_GAMES`."""
USUAL_GAMES = 120


class Pairing(NamedTuple):
    stronger: int
    weaker: int
    rules: Rules


class Game(NamedTuple):
    points: float
    """The stronger level's."""
    plies: int
    stale: int


def player_at(level: int, seed: int) -> Player:
    return Beginner(seed) if level == BEGINNER else Engine(level=level, hash_mb=1, seed=seed)


def contest(pairing: Pairing) -> list[Game]:
    """From the usual start, with light and dark in turn."""
    players = [player_at(level, seed) for seed, level in enumerate(pairing[:2], 10 * pairing.stronger)]
    games = []
    for number in range(GAMES.get(pairing.stronger, USUAL_GAMES)):
        board, side, stale = board_after(STARTING_FEN, (), pairing.rules), number % 2, 0
        for player in players:
            player.new_game()
        while (outcome := board.outcome()) is None:
            move = (player := players[board.turn != side]).play(board, LIMIT)
            stale += isinstance(player, Engine) and move in stale_moves(board)
            board.push(move)
        games.append(
            Game(0.5 if outcome.winner is None else outcome.winner == side, len(board.move_stack), stale)
        )
    return games


def fitted(results: dict[Pairing, list[Game]]) -> list[float]:
    """Elo ratings by maximum likelihood. One draw more in each pairing keeps a clean sweep finite."""
    ratings = [0.0] * (STRONGEST + 1)
    for _ in range(5_000):
        for (stronger, weaker, _rules), games in results.items():
            expected = (len(games) + 1) / (1 + 10 ** ((ratings[weaker] - ratings[stronger]) / 400))
            surplus = sum(game.points for game in games) + 0.5 - expected
            ratings[stronger] += surplus / 10
            ratings[weaker] -= surplus / 10
    return [rating - ratings[1] + FIRST_RATING for rating in ratings]


def summary(games: list[Game]) -> str:
    draws, plies = [game.plies for game in games if game.points == 0.5], [game.plies for game in games]
    return (
        f"{statistics.mean(game.points for game in games):.0%} of {len(games)}; {len(draws)} drawn"
        f"{f', the first at ply {min(draws)}' if draws else ''}; median {statistics.median(plies):g} plies, "
        f"95% within {statistics.quantiles(plies, n=20)[-1]:.0f}, longest {max(plies)}; "
        f"{sum(game.stale for game in games)} stale moves of {sum(plies)}"
    )


def main() -> None:
    pairings = [
        Pairing(level, level - gap, rules)
        for level in range(STRONGEST, 0, -1)
        for gap in (1, 2)
        for rules in (WHOLE_GAME, Rules(lose_at=SHORT_GAME))
        if level >= gap
    ]
    results = {}
    with ProcessPoolExecutor(2) as processes:
        for pairing, games in zip(pairings, processes.map(contest, pairings), strict=True):
            results[pairing], name = games, "whole" if pairing.rules == WHOLE_GAME else "short"
            print(f"{pairing.stronger} against {pairing.weaker}, {name}: {summary(games)}", flush=True)
    apart = [
        each for each in pairings if each.weaker == each.stronger - 2 > BEGINNER and each.rules == WHOLE_GAME
    ]
    print(f"whole games two levels apart: {summary([game for each in apart for game in results[each]])}")
    print("ratings, the beginner's first:", *(f"{rating:.0f}" for rating in fitted(results)))


if __name__ == "__main__":
    main()
