"""An immutable position on bitboards, with how balls slide and capture. `rules.py` says how a game ends."""

from collections.abc import Iterator
from functools import cache, partial
from typing import NamedTuple

from parlour.core.text import N_
from parlour.trap.moves import MOVES, PASS, SIZE, SQUARE_NAMES, IllegalMoveError, Move

LIGHT, DARK = 0, 1
BALLS = 9

# A side's balls are one integer of eighteen 9-bit lines: the ranks, then the files.
_LINE = (1 << SIZE) - 1
_RANKS = (1 << 81) - 1
_RANK_SHIFT = [square // SIZE * SIZE for square in range(81)]
_FILE_SHIFT = [81 + square % SIZE * SIZE for square in range(81)]
BALL_BITS = [1 << square | 1 << _FILE_SHIFT[square] + square // SIZE for square in range(81)]


def _set_bits(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


def _run(line: int, start: int, step: int) -> list[int]:
    """The unbroken set bits of a line, from `start` outwards."""
    places = []
    while 0 <= start < SIZE and line >> start & 1:
        places.append(start)
        start += step
    return places


def _slides(origin: int, place: int, step: int, occupied: int) -> tuple[Move, ...]:
    targets = _run(~occupied, place - 1, -1)[::-1] + _run(~occupied, place + 1, 1)
    return tuple(MOVES[origin][origin + (target - place) * step] for target in targets)


# A cache for each square, because one small number is the quickest key.
_ACROSS = [cache(partial(_slides, square, square % SIZE, 1)) for square in range(81)]
_ALONG = [cache(partial(_slides, square, square // SIZE, SIZE)) for square in range(81)]


@cache
def _taken(own: int, enemy: int, place: int) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """How far from `place` lie the balls that a ball landing there traps, and those it enters between."""
    runs = {step: _run(enemy, place + step, step) for step in (-1, 1)}
    shorter = min(len(run) for run in runs.values())
    trapped = [at for step, run in runs.items() if run and _run(own, run[-1] + step, step) for at in run]
    entered = [at for run in runs.values() for at in run[:shorter]]
    return tuple(at - place for at in trapped), tuple(at - place for at in entered)


_NEIGHBOURS = [
    sum(1 << other for other in range(81) if abs(other // 9 - square // 9) + abs(other % 9 - square % 9) == 1)
    for square in range(81)
]


class Capture(NamedTuple):
    """What a move takes, by the rule that takes it. A ball can be in both."""

    trapped: tuple[int, ...]
    entered: tuple[int, ...]

    def squares(self) -> list[int]:
        return sorted({*self.trapped, *self.entered})


NOTHING = Capture((), ())


@cache
def _path(move: Move) -> int | None:
    """The bits of the squares that a ball rolls onto, if the move is along a line."""
    origin, target = move
    along_rank = origin // SIZE == target // SIZE
    if along_rank == (origin % SIZE == target % SIZE):
        return None
    step = (1 if along_rank else SIZE) * (1 if target > origin else -1)
    return sum(1 << square for square in range(origin + step, target + step, step))


class Position(NamedTuple):
    light: int
    dark: int
    turn: int
    quiet_plies: int
    """Plies since the last capture."""
    move_number: int

    def balls(self, side: int) -> list[int]:
        return list(_set_bits(self[side] & _RANKS))

    def ball_count(self, side: int) -> int:
        return self[side].bit_count() // 2

    def side_at(self, square: int) -> int | None:
        return LIGHT if self.light >> square & 1 else DARK if self.dark >> square & 1 else None

    def capture(self, move: Move) -> Capture:
        """What a legal move takes."""
        target = move.to_square
        own, enemy = self[self.turn], self[1 - self.turn]
        if not enemy & _NEIGHBOURS[target] or move == PASS:
            return NOTHING
        rank, file = _RANK_SHIFT[target], _FILE_SHIFT[target]
        across = _taken(own >> rank & _LINE, enemy >> rank & _LINE, target % SIZE)
        along = _taken(own >> file & _LINE, enemy >> file & _LINE, target // SIZE)
        if across == along == NOTHING:
            return NOTHING
        trapped, entered = (
            tuple([target + offset for offset in sideways] + [target + SIZE * offset for offset in upwards])
            for sideways, upwards in zip(across, along, strict=True)
        )
        return Capture(trapped, entered)

    def moves(self) -> list[Move]:
        """Every slide, or else the pass. `Rules` knows whether the game is over."""
        occupied = self.light | self.dark
        moves: list[Move] = []
        own = self[self.turn] & _RANKS
        while own:  # `_set_bits` written out, because a generator costs a tenth of a whole move
            rest = own & own - 1
            square, own = (own ^ rest).bit_length() - 1, rest
            moves += _ACROSS[square](occupied >> _RANK_SHIFT[square] & _LINE)
            moves += _ALONG[square](occupied >> _FILE_SHIFT[square] & _LINE)
        return moves or [PASS]

    def is_stuck(self) -> bool:
        empty = ~(self.light | self.dark)
        return not any(_NEIGHBOURS[square] & empty for square in _set_bits(self[self.turn] & _RANKS))

    def check_move(self, move: Move) -> None:
        """Raise `IllegalMoveError`, with the reason, unless it is one of `moves`."""
        origin, target = move
        if move == PASS:
            if not self.is_stuck():
                raise IllegalMoveError(N_("Only a player with no move may pass."))
            return
        mover = self.side_at(origin)
        if mover is None:
            raise IllegalMoveError(N_("There is no ball on {square}."), square=SQUARE_NAMES[origin])
        if mover != self.turn:
            message = N_("The ball on {square} belongs to the other player.")
            raise IllegalMoveError(message, square=SQUARE_NAMES[origin])
        if (path := _path(move)) is None:
            raise IllegalMoveError(N_("A ball slides along its row or its column."))
        if in_the_way := path & (self.light | self.dark):
            nearest = (min if target > origin else max)(_set_bits(in_the_way))
            raise IllegalMoveError(N_("The ball on {square} is in the way."), square=SQUARE_NAMES[nearest])

    def play(self, move: Move) -> "Position":
        """The position after a legal move."""
        light, dark, turn, quiet_plies, move_number = self
        slide = BALL_BITS[move.from_square] ^ BALL_BITS[move.to_square]
        taken = self.capture(move)
        removed = 0 if taken is NOTHING else sum(BALL_BITS[square] for square in taken.squares())
        quiet_plies = 0 if removed else quiet_plies + 1
        if turn == LIGHT:
            return Position(light ^ slide, dark ^ removed, DARK, quiet_plies, move_number)
        return Position(light ^ removed, dark ^ slide, LIGHT, quiet_plies, move_number + 1)
