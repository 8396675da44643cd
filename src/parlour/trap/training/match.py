"""Playing two players against each other, each opening once from either side."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol

from parlour.trap.board import Board
from parlour.trap.engine import Limit
from parlour.trap.moves import Move
from parlour.trap.pgn import Record
from parlour.trap.rules import PRINTED_RULES, Rules, result_for
from parlour.trap.training.openings import ODDS, opening

_LIGHT_POINTS = {"1-0": 1.0, "1/2-1/2": 0.5, "0-1": 0.0}


class Player(Protocol):
    def new_game(self) -> None: ...

    def play(self, board: Board, limit: Limit, /) -> Move: ...


@dataclass(frozen=True)
class Played:
    board: Board
    result: str
    forfeit: str = ""
    """What the loser did wrong, if that decided the game."""

    def record(self, light: str, dark: str) -> Record:
        record = Record.from_board(self.board)
        record.headers |= {"White": light, "Black": dark, "Result": self.result}
        record.comment = self.forfeit
        return record


@dataclass(frozen=True)
class Pair:
    odds: int
    games: tuple[Played, Played]
    """With the first player as light, then as dark."""

    @property
    def points(self) -> tuple[float, float]:
        return _LIGHT_POINTS[self.games[0].result], 1 - _LIGHT_POINTS[self.games[1].result]


def play_game(players: Sequence[Player], board: Board, limit: Limit) -> Played:
    for player in players:
        player.new_game()
    while not board.is_game_over():
        try:
            board.push(players[board.turn].play(board, limit))
        except ValueError as error:
            return Played(board, result_for(1 - board.turn), str(error))
    return Played(board, board.result())


def play_pairs(
    first: Player,
    second: Player,
    limit: Limit,
    count: int,
    seed: int,
    odds: Sequence[int] = ODDS,
    rules: Rules = PRINTED_RULES,
) -> Iterator[Pair]:
    rng = random.Random(seed)
    for index in range(count):
        given = odds[index % len(odds)]
        start = opening(rng, given, rules)
        games = play_game((first, second), start.copy(), limit), play_game((second, first), start, limit)
        yield Pair(given, games)
