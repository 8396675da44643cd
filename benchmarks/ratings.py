"""How soon a player of fixed strength is placed, and how many puzzles they then solve. All are models."""

import random
import statistics
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor

from benchmarks.engine_levels import BEGINNER, LIMIT, player_at
from parlour.trap.board import Board
from parlour.trap.engine.levels import RATINGS, STRONGEST
from parlour.trap.moves import Move
from parlour.trap.rules import SHORT_GAME
from parlour.trap.study import ratings
from parlour.trap.study.answers import judge
from parlour.trap.study.puzzles import Puzzle, load_puzzles, nearest_puzzles
from parlour.trap.training.match import Player, play_game

GAMES, PUZZLES, SETTLING, NEAREST = 15, 200, 30, 40
RUNS_BY_ODDS, RUNS_BY_PLAY = 1_000, 20
PLAYING_LEVELS = range(1, 9)
"""The two strongest would take too long."""


def placed(points_against: Callable[[int], float]) -> int:
    """The level nearest to a new player's rating, after some games of **Adapts to me**."""
    skill = ratings.first_skill("games")
    for _ in range(GAMES):
        level = ratings.fitting("games", skill)
        skill = ratings.updated("games", skill, level, points_against(level))
    return ratings.nearest_level(skill.rating)


def wins_by_odds(rating: float, other: float, rng: random.Random) -> bool:
    return rng.random() < 1 / (1 + 10 ** ((other - rating) / 400))


def share_placed_by_odds(level: int, runs: int = RUNS_BY_ODDS) -> float:
    rng = random.Random(level)
    found = [placed(lambda other: wins_by_odds(RATINGS[level], RATINGS[other], rng)) for _ in range(runs)]
    return statistics.mean(abs(each - level) <= 1 for each in found)


def share_placed_by_play(level: int) -> float:
    """The level itself plays the short game, with light."""
    player, rivals = player_at(level, 0), {each: player_at(each, each) for each in RATINGS}

    def points_against(other: int) -> float:
        result = play_game((player, rivals[other]), Board(lose_at=SHORT_GAME), LIMIT).result
        return {"1-0": 1.0, "0-1": 0.0}.get(result, 0.5)

    return statistics.mean(abs(placed(points_against) - level) <= 1 for _ in range(RUNS_BY_PLAY))


def share_solved(solves: Callable[[Puzzle], bool], rng: random.Random) -> float:
    """Of new puzzles near to what fits, once the rating has settled."""
    skill, left, results = ratings.first_skill("puzzles"), load_puzzles().copy(), []
    for _ in range(SETTLING + PUZZLES):
        left.remove(puzzle := rng.choice(nearest_puzzles(left, ratings.fitting("puzzles", skill), NEAREST)))
        results.append(solves(puzzle))
        skill = ratings.updated("puzzles", skill, puzzle.rating, results[-1])
    return statistics.mean(results[SETTLING:])


def solves(player: Player, puzzle: Puzzle) -> bool:
    board, moves = Board(puzzle.fen), [*map(Move.from_uci, puzzle.moves)]
    for ply, move in enumerate(moves):
        if ply % 2 == 0 and (played := player.play(board, LIMIT)) != move:
            return judge(board, played, moves[ply:]).verdict == "good"
        board.push(move)
    return True


def share_solved_by_play(level: int) -> float:
    player = player_at(level, 1)
    return share_solved(lambda puzzle: solves(player, puzzle), random.Random(level))


def main() -> None:
    def report(title: str, shares: dict[int, float]) -> None:
        print(f"{title}:", ", ".join(f"{level}: {share:.0%}" for level, share in shares.items()), flush=True)

    report("within one level, by the odds", {level: share_placed_by_odds(level) for level in RATINGS})
    with ProcessPoolExecutor(2) as pool:
        shares = pool.map(share_placed_by_play, PLAYING_LEVELS)
        report("within one level, by play", dict(zip(PLAYING_LEVELS, shares, strict=True)))
        solvers = range(BEGINNER, STRONGEST)
        report("puzzles solved", dict(zip(solvers, pool.map(share_solved_by_play, solvers), strict=True)))


if __name__ == "__main__":
    main()
