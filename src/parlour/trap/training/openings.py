"""Where test and training games start."""

import random

from parlour.trap import position as rules
from parlour.trap.board import Board
from parlour.trap.fen import STARTING_FEN, format_fen, parse_fen

ODDS = (0, 2, 4)
_RANDOM_PLIES = 6


def opening(chance: random.Random, odds: int, lose_at: int = 1) -> Board:
    """Dark gives `odds` balls, then come six random quiet moves that leave nothing to take."""
    while True:
        position = parse_fen(STARTING_FEN)
        given = chance.sample(position.balls(rules.DARK), odds)
        position = position._replace(dark=position.dark - sum(rules.BALL_BITS[square] for square in given))
        for _ in range(_RANDOM_PLIES):
            quiet = [move for move in rules.legal_moves(position) if not any(rules.capture(position, move))]
            position = rules.play(position, chance.choice(quiet))
        if not any(any(rules.capture(position, move)) for move in rules.legal_moves(position)):
            return Board(format_fen(position), lose_at=lose_at)


def scattered(chance: random.Random) -> Board:
    """Balls strewn anywhere, so that training also meets what good play seldom reaches."""
    more = chance.randint(4, 9)
    fewer = chance.randint(2, more)
    balls = [rules.BALL_BITS[square] for square in chance.sample(range(81), more + fewer)]
    return Board(format_fen(rules.Position(sum(balls[:more]), sum(balls[more:]), chance.randrange(2), 0, 10)))
