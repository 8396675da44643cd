"""The engine's games against itself, as positions with the value that each turned out to have."""

import math
import random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from parlour.trap import rules
from parlour.trap.board import Board
from parlour.trap.engine import Engine, Limit
from parlour.trap.engine.driver import engine_with
from parlour.trap.engine.layout import pack_positions
from parlour.trap.engine.network import Weights, bake
from parlour.trap.training.openings import ODDS, opening, scattered

VALUE_SCALE = 400
"""A score is worth tanh(score / VALUE_SCALE), from -1 for a loss to 1 for a win."""
_TRUST_IN_LATER = 0.88
_DISCOUNT = 0.998
_DRAWN_BALL = 0.08
"""Most games are drawn, so a ball of lead counts for a little even then."""
_RANDOM_MOVE_RATE = 0.02
_STALE_PLIES = 70


class Samples(NamedTuple):
    positions: NDArray[np.int32]
    values: NDArray[np.float32]


def _play(
    engine: Engine, board: Board, nodes: int, chance: random.Random
) -> list[tuple[rules.Position, float]]:
    steps = []
    while not board.is_game_over() and board.position.quiet_plies < _STALE_PLIES:
        position = board.position
        if position.ball_count(rules.LIGHT) + position.ball_count(rules.DARK) <= 5:
            break
        line = engine.analyse(board, Limit(nodes=nodes))[0]
        strays = chance.random() < _RANDOM_MOVE_RATE
        steps.append((position, line, strays))
        board.push(chance.choice(board.legal_moves) if strays else line.moves[0])

    last = board.position
    later = _DRAWN_BALL * (last.ball_count(last.turn) - last.ball_count(1 - last.turn))
    if last.winner() is not None:
        later = -1.0
    elif not board.is_game_over():
        later = math.tanh(engine.analyse(board, Limit(nodes=nodes))[0].score / VALUE_SCALE)
    samples = []
    # TD(λ): a position's value blends its own search with what the rest of the game showed.
    for position, line, strays in reversed(steps):
        searched = math.tanh(line.score / VALUE_SCALE)
        trust = 0 if strays or line.mate else _TRUST_IN_LATER
        later = (1 - trust) * searched - trust * _DISCOUNT * later
        if not any(rules.capture(position, line.moves[0])):
            samples.append((position, later))
    return samples


def generate(weights: Weights, seed: int, count: int, nodes: int) -> Samples:
    """At least `count` quiet positions from games at `nodes` a move."""
    chance = random.Random(seed)
    engine = engine_with(bake(weights), seed)
    samples: list[tuple[rules.Position, float]] = []
    while len(samples) < count:
        board = scattered(chance) if chance.random() < 0.4 else opening(chance, chance.randint(0, max(ODDS)))
        engine.new_game()
        samples += _play(engine, board, nodes, chance)
    positions, values = zip(*samples, strict=True)
    return Samples(pack_positions(positions), np.array(values, np.float32))
