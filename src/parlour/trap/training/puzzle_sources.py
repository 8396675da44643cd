"""Positions that may hold a puzzle. Each source gives one job's worth."""

import random
from collections.abc import Iterator

import numpy as np

from parlour.trap import describe
from parlour.trap.engine import Engine, Limit
from parlour.trap.engine.backends.native import NativeBackend
from parlour.trap.engine.ending_file import load_endings
from parlour.trap.engine.kernel.endings import CHOOSE, PAIRS, SYMMETRIES
from parlour.trap.engine.kernel.packing import DECIDED, unpack_position
from parlour.trap.position import BALL_BITS, LIGHT, Position
from parlour.trap.training.beginner import Beginner
from parlour.trap.training.match import Player
from parlour.trap.training.openings import opening, scattered
from parlour.trap.training.selfplay import play_out
from parlour.trap.training.solutions import MAX_MOVES

Game = list[Position]
"""The candidates of one game, which gives one puzzle of a kind at most."""

_CASUAL_GAMES, _DRIFTING_GAMES, _ENDINGS = 6, 150, 30
_CASUAL_PLIES, _DRIFTING_NODES = 100, 300
_SLIP = 70
_SCATTERED_RATE = 0.3
_THREE_TO_MOVE = (3 * 4 + 2) * 2
"""The high bits of an `entry_key`."""


def casual_games(rng: random.Random) -> Iterator[Game]:
    """Weak players leave things to take, and threats to meet."""
    for _ in range(_CASUAL_GAMES):
        board = opening(rng, rng.randint(0, 2))
        players: list[Player] = [
            Engine(level=level, hash_mb=1, seed=rng.getrandbits(32))
            if level
            else Beginner(rng.getrandbits(32))
            for level in (rng.randint(0, 6), rng.randint(1, 6))
        ]
        rng.shuffle(players)
        while not board.is_game_over() and len(board.move_stack) < _CASUAL_PLIES:
            board.push(players[board.turn].play(board, Limit(depth=2)))
        yield [
            each for each in board.positions[:-1] if describe.capturing_moves(each) or describe.threats(each)
        ]


def drifting_games(rng: random.Random) -> Iterator[Game]:
    """An aimless move leaves nothing to take, so if it loses something, that takes a combination."""
    backend = NativeBackend(threads=1, hash_mb=1)
    for _ in range(_DRIFTING_GAMES):
        start = scattered(rng) if rng.random() < _SCATTERED_RATE else opening(rng, rng.randint(0, 2))
        positions, scores, *_ = play_out(
            backend, start.position, start.rules, _DRIFTING_NODES, rng.getrandbits(60)
        )
        before, now = scores[:-2], scores[1:-1]
        plies = 1 + np.flatnonzero((before + now >= _SLIP) & (now > 0) & (abs(before) < DECIDED))
        yield [unpack_position(positions[ply].tolist()) for ply in plies]


def _three_against_two(number: int, rng: random.Random) -> Position:
    """A position of the tablebase by its index, turned and coloured by chance. The three are to move."""
    pair_class, rank = divmod(number, int(CHOOSE[3, 81]))
    three = []
    for chosen in (3, 2, 1):
        three.append(int(np.searchsorted(CHOOSE[chosen], rank, side="right")) - 1)
        rank -= int(CHOOSE[chosen, three[-1]])
    image, side = SYMMETRIES[rng.randrange(len(SYMMETRIES))], rng.randrange(2)
    own, enemy = (sum(BALL_BITS[image[at]] for at in each) for each in (three, divmod(PAIRS[pair_class], 81)))
    return Position(own, enemy, side, 0, 1) if side == LIGHT else Position(enemy, own, side, 0, 1)


def won_endings(rng: random.Random, fewest_moves: int, most_moves: int = MAX_MOVES) -> Iterator[Game]:
    entries = load_endings()
    entries = entries[entries >> 40 == _THREE_TO_MOVE]
    for _ in range(_ENDINGS):
        of_length = entries[entries & 255 == 2 * rng.randint(fewest_moves, most_moves) - 1]
        yield [_three_against_two(int(of_length[rng.randrange(len(of_length))]) >> 8 & 0xFFFF_FFFF, rng)]
