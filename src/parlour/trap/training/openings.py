"""Where test and training games start."""

import random

from parlour.trap.board import Board, board_after
from parlour.trap.fen import STARTING_FEN, format_fen, parse_fen
from parlour.trap.position import BALL_BITS, DARK, Position
from parlour.trap.rules import PRINTED_RULES, Rules

ODDS = (0, 2, 4)
_RANDOM_PLIES = 6


def opening(rng: random.Random, odds: int, rules: Rules = PRINTED_RULES) -> Board:
    """Dark gives `odds` balls, then come six random quiet moves that leave nothing to take."""
    while True:
        position = parse_fen(STARTING_FEN)
        given = rng.sample(position.balls(DARK), odds)
        position = position._replace(dark=position.dark - sum(BALL_BITS[square] for square in given))
        for _ in range(_RANDOM_PLIES):
            quiet = [move for move in PRINTED_RULES.legal_moves(position) if not any(position.capture(move))]
            position = position.play(rng.choice(quiet))
        if not any(any(position.capture(move)) for move in PRINTED_RULES.legal_moves(position)):
            return board_after(format_fen(position), (), rules)


def scattered(rng: random.Random) -> Board:
    """Balls strewn anywhere, so that training also meets what good play seldom reaches."""
    more = rng.randint(4, 9)
    fewer = rng.randint(2, more)
    balls = [BALL_BITS[square] for square in rng.sample(range(81), more + fewer)]
    return Board(format_fen(Position(sum(balls[:more]), sum(balls[more:]), rng.randrange(2), 0, 10)))
