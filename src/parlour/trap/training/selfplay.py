"""The engine's games against itself, as positions with the value that each turned out to have."""

import random
from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from parlour.trap.engine.backends.native import NativeBackend
from parlour.trap.engine.deepening import SearchThread
from parlour.trap.engine.driver import CONTEMPT
from parlour.trap.engine.kernel.network import Weights, quantise
from parlour.trap.engine.kernel.packing import DECIDED, unpack_position
from parlour.trap.position import Position
from parlour.trap.rules import PRINTED_RULES, SHORT_GAME, WHOLE_GAME, WHOLE_GAME_LEAD, Rules
from parlour.trap.training.openings import opening, scattered

VALUE_SCALE = 400
"""A score is worth tanh(score / VALUE_SCALE), from -1 for a loss to 1 for a win."""
_LAMBDA = 0.75
_DISCOUNT = 0.998
_AIMLESS_MOVES, _OF_EVERY = 3, 8
"""One side drifts. Between equals a balanced game stays balanced, and hardly shows how a ball is won."""
_LONGEST_GAME = 1200
_RULES = (
    *[PRINTED_RULES, WHOLE_GAME, Rules(lose_at=SHORT_GAME)] * 7,
    *(Rules(lose_at=lose_at, winning_lead=WHOLE_GAME_LEAD) for lose_at in (3, 4)),
    Rules(lose_at=6),
    Rules(winning_lead=1),
    Rules(winning_lead=3),
)
_ODDS = (0, 0, 0, 0, 1, 2, 3, 4)
_SECOND_TRY_RATE, _SCATTERED_RATE = 0.6, 0.2
_BALLS_TO_TRY_AGAIN = 11


class Samples(NamedTuple):
    positions: NDArray[np.int32]
    values: NDArray[np.float32]
    lose_at: NDArray[np.int8]
    winning_lead: NDArray[np.int8]
    """0 for none."""

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        return cls._make(map(np.concatenate, zip(*parts, strict=True)))

    def chosen(self, which: NDArray[np.intp]) -> "Samples":
        return Samples._make(column[which] for column in self)


def _values(scores: NDArray[np.int32], random_moves: NDArray[np.int32]) -> NDArray[np.float32]:
    """TD(λ): a position's value blends its own search with what the rest of the game showed."""
    values = np.tanh(scores / VALUE_SCALE).tolist()
    lambdas = np.where((random_moves != 0) | (abs(scores) > DECIDED), 0, _LAMBDA).tolist()
    for ply in reversed(range(len(values) - 1)):
        values[ply] = (1 - lambdas[ply]) * values[ply] - lambdas[ply] * _DISCOUNT * values[ply + 1]
    return np.array(values, np.float32)


def _random_moves(rng: np.random.Generator) -> NDArray[np.int32]:
    """For each ply, 0 to play the best move, or a number that picks an aimless one."""
    move, side = np.divmod(np.arange(_LONGEST_GAME) + rng.integers(2 * _OF_EVERY), 2)
    random_moves = rng.integers(1, 1 << 30, _LONGEST_GAME, np.int32)
    random_moves[(side == 1) | (move % _OF_EVERY >= _AIMLESS_MOVES)] = 0
    return random_moves


class PlayedOut(NamedTuple):
    """By ply."""

    positions: NDArray[np.int32]
    scores: NDArray[np.int32]
    taken: NDArray[np.int32]
    """The balls that the best move takes."""
    random_moves: NDArray[np.int32]


def play_out(backend: NativeBackend, start: Position, rules: Rules, nodes: int, seed: int) -> PlayedOut:
    rng, (searcher,) = np.random.default_rng(seed), backend.searchers
    random_moves = _random_moves(rng)
    positions, found = np.zeros((_LONGEST_GAME, 20), np.int32), np.zeros((_LONGEST_GAME, 2), np.int32)
    settings = {**backend.shared(), "contempt": CONTEMPT}
    backend.clear()
    SearchThread(searcher).prepare([start], rules, settings, ())
    count = searcher.bound("play_out", random_moves, positions, found)(nodes)
    return PlayedOut(positions[:count], found[:count, 0], found[:count, 1], random_moves[:count])


def _play(
    backend: NativeBackend, start: Position, rules: Rules, nodes: int, seed: int
) -> tuple[Samples, bool]:
    """A game's quiet positions, and whether it was won."""
    positions, scores, taken, random_moves = play_out(backend, start, rules, nodes, seed)
    columns = (np.full(len(scores), rule, np.int8) for rule in (rules.lose_at, rules.winning_lead or 0))
    game = Samples(positions, _values(scores, random_moves), *columns)
    return game.chosen(np.flatnonzero(taken[:-1] == 0)), abs(scores[-1]) > DECIDED


def _first_try(rng: random.Random) -> tuple[Position, Rules]:
    rules = rng.choice(_RULES)
    if rules.wins_as_printed and rng.random() < _SCATTERED_RATE:
        return scattered(rng).position, rules
    return opening(rng, rng.choice([odds for odds in _ODDS if odds + rules.lose_at < 8])).position, rules


def _chances_in(game: Samples) -> list[int]:
    return list(np.flatnonzero((game.positions[:, :18] >= 0).sum(axis=1) >= _BALLS_TO_TRY_AGAIN))


def generate(weights: Weights, seed: int, count: int, nodes: int) -> Samples:
    """At least `count` quiet positions from games at `nodes` a move or a little more."""
    rng, backend = random.Random(seed), NativeBackend(threads=1, hash_mb=1)
    backend.network = quantise(weights)
    games, (start, rules) = [], _first_try(rng)
    while count > 0:
        game, is_won = _play(backend, start, rules, nodes, rng.getrandbits(60))
        games.append(game)
        count -= len(game.values)
        # There is most to learn where nobody won, so such a game is often taken up again, part of the way in.
        if not is_won and (plies := _chances_in(game)) and rng.random() < _SECOND_TRY_RATE:
            start = unpack_position(game.positions[rng.choice(plies)].tolist())._replace(quiet_plies=0)
        else:
            start, rules = _first_try(rng)
    return Samples.joined(games)
