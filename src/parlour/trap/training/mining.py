"""Finding puzzles: screen, solve, verify and rate, as jobs that any worker can run."""

import functools
import itertools
import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from functools import partial
from typing import NamedTuple

from parlour.trap.board import Board
from parlour.trap.engine import Engine, Line
from parlour.trap.fen import format_fen
from parlour.trap.moves import Move
from parlour.trap.position import Position
from parlour.trap.study.lines import balls_won
from parlour.trap.study.puzzles import Puzzle
from parlour.trap.study.themes import Theme, is_ending, theme_of
from parlour.trap.training import puzzle_sources as sources
from parlour.trap.training.puzzle_ratings import rating_of
from parlour.trap.training.solutions import (
    MAX_MOVES,
    MINING_NODES,
    STARTER_WAYS,
    VERIFYING_MARGIN,
    equal_moves,
    is_only_move,
    is_starter,
    is_verified,
    solution,
    two_best,
)

_SCREENING_NODES = 8_000
_LONG_MOVES = 4


class Quota(NamedTuple):
    percent: int
    source: Callable[[random.Random], Iterator[sources.Game]]


_QUOTAS = {
    "starter": Quota(5, sources.casual_games),
    "trap": Quota(10, sources.casual_games),
    "enter": Quota(10, sources.casual_games),
    "defend": Quota(9, sources.casual_games),
    "finish": Quota(7, sources.casual_games),
    "sweep": Quota(7, sources.casual_games),
    "combination": Quota(24, sources.drifting_games),
    "forced win": Quota(11, sources.drifting_games),
    "ending": Quota(6, partial(sources.won_endings, fewest_moves=2, most_moves=_LONG_MOVES - 1)),
    "long ending": Quota(11, partial(sources.won_endings, fewest_moves=_LONG_MOVES)),
}
"""By kind. The first six take one move."""


def _kind(theme: Theme, plies: int) -> str:
    if plies == 1:
        return theme
    if theme == "ending":
        return "long ending" if plies >= 2 * _LONG_MOVES - 1 else "ending"
    return "forced win" if theme == "finish" else "combination"


@functools.cache
def _kind_of(puzzle: Puzzle) -> str:
    ways = equal_moves(Board(puzzle.fen), Move.from_uci(puzzle.moves[0])) if len(puzzle.moves) == 1 else []
    return "starter" if len(ways) >= STARTER_WAYS else _kind(puzzle.theme, len(puzzle.moves))


def _likely_kind(position: Position, line: Line) -> str:
    """From a quick search, so that no long one is spent on what is not wanted."""
    moves = line.moves if line.mate else line.moves[:1]
    if not line.mate and balls_won(position, line.moves[:9]) > max(balls_won(position, moves), 0):
        return "combination"
    if line.mate and len(moves) < 2 * line.mate - 1:  # the tablebase cut the line short
        return _kind("ending" if is_ending(position) else "finish", 2 * line.mate - 1)
    return _kind(theme_of(position, moves), len(moves))


def _candidate(judge: Engine, board: Board, kinds: set[str]) -> Sequence[Move] | None:
    """A solution that is likely to be of one of these kinds."""
    lines = two_best(judge, board, _SCREENING_NODES)
    if "starter" in kinds and is_starter(judge, board, lines[0].moves[0], MINING_NODES):
        return lines[0].moves[:1]
    if not is_only_move(lines, VERIFYING_MARGIN) or (lines[0].mate or 0) > MAX_MOVES:
        return None
    return solution(judge, board) if _likely_kind(board.position, lines[0]) in kinds else None


def _mine_some(kind: str, wanted: Counter[str], seed: str) -> list[Puzzle]:
    """One job. It draws on the source of one kind, and keeps all that is wanted of that source."""
    rng, found, source = random.Random(seed), [], _QUOTAS[kind].source
    judge, solver = Engine(hash_mb=16), Engine(hash_mb=1, seed=rng.getrandbits(32))
    for game in source(rng):
        left = {each for each in +wanted if _QUOTAS[each].source == source}
        for position in rng.sample(game, len(game)):
            board = Board(format_fen(position._replace(quiet_plies=0, move_number=1)))
            if not left or not (moves := _candidate(judge, board, left)):
                continue
            puzzle = Puzzle(board.fen(), tuple(map(Move.uci, moves)), theme_of(position, moves), 0)
            if (actual := _kind_of(puzzle)) in left and is_verified(judge, board, moves):
                found.append(puzzle._replace(rating=rating_of(solver, rng.getrandbits(32), board, moves)))
                left.remove(actual)
                wanted[actual] -= 1
    return found


def _missing(known: Sequence[Puzzle], count: int) -> Counter[str]:
    """By kind. The quotas are rounded so that they add up to `count`."""
    ends = [
        round(count * each / 100) for each in itertools.accumulate(each.percent for each in _QUOTAS.values())
    ]
    quotas = Counter(
        dict(zip(_QUOTAS, (end - start for start, end in itertools.pairwise([0, *ends])), strict=True))
    )
    return quotas - Counter(map(_kind_of, known))


def mine(known: Sequence[Puzzle], count: int, seed: int, pool: Executor, jobs: int) -> Iterator[Puzzle]:
    """New puzzles until, with those known, there are `count`. It hands out so many jobs at a time."""
    known = list(known)
    seen = {puzzle.fen for puzzle in known}
    for batch in itertools.count():
        if len(known) >= count:
            return
        wanted, name = _missing(known, count), f"{seed} {len(known)} {batch}"
        kinds = random.Random(name).choices(list(wanted), list(wanted.values()), k=jobs)
        for job in [
            pool.submit(_mine_some, kind, wanted.copy(), f"{name} {n}") for n, kind in enumerate(kinds)
        ]:
            for puzzle in job.result():
                if puzzle.fen not in seen and len(known) < count and _missing(known, count)[_kind_of(puzzle)]:
                    known.append(puzzle)
                    seen.add(puzzle.fen)
                    yield puzzle
