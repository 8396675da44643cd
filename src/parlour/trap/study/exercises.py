"""Positions for paper. Each has one right move, which the rules alone can prove."""

import random
import re
from typing import Literal, NamedTuple, TypeAlias

from parlour.core.text import N_
from parlour.trap import describe
from parlour.trap.moves import SIZE, Move
from parlour.trap.position import BALL_BITS, LIGHT, Position
from parlour.trap.rules import PRINTED_RULES
from parlour.trap.study.goals import verdicts
from parlour.trap.study.lines import is_double_threat

Aim: TypeAlias = Literal["take", "trap", "enter", "most", "safe", "fork"]
"""To take anything, or in one of the two ways; to take the most; to leave the other side nothing to take;
to make two threats that cannot both be met."""
QUESTIONS: dict[Aim, str] = {
    "take": N_("Find the one move that takes something."),
    "trap": N_("Find the one move that closes a trap."),
    "enter": N_("Find the one move that steps between two balls."),
    "most": N_("Take as many balls as you can with one move."),
    "safe": N_("Find the one move after which black can take nothing."),
    "fork": N_("Find the one move that is sure to win a ball next time."),
}

_KINDS: dict[int, tuple[tuple[Aim, int], ...]] = {
    1: (("take", 3), ("take", 4)),
    2: (("most", 5), ("most", 6)),
    3: (("most", 8), ("safe", 5)),
}
"""By grade, the aims and numbers of balls a side, which take turns."""
_SANDWICH = re.compile("ox+o|xo+x")


class Exercise(NamedTuple):
    grade: int
    aim: Aim
    position: Position
    move: Move


def _scattered(balls: int, rng: random.Random) -> Position | None:
    """Light is to move. None if a ball lies sandwiched, since a beginner would take it for caught.

    Python promises a stable sequence only for `random()`.
    """
    order = sorted(
        range(SIZE * SIZE), key=lambda at: rng.random() * (3 + abs(at // SIZE - 4) + abs(at % SIZE - 4))
    )
    light, dark = order[: 2 * balls : 2], order[1 : 2 * balls : 2]
    marks = "".join("o" if at in light else "x" if at in dark else "." for at in range(SIZE * SIZE))
    lines = [line for at in range(SIZE) for line in (marks[at::SIZE], marks[at * SIZE : (at + 1) * SIZE])]
    if any(map(_SANDWICH.search, lines)):
        return None
    return Position(sum(BALL_BITS[at] for at in light), sum(BALL_BITS[at] for at in dark), LIGHT, 0, 1)


def _only_safe_move(position: Position) -> Move | None:
    safe = (
        move
        for move in PRINTED_RULES.legal_moves(position)
        if not describe.capturing_moves(position.play(move))
    )
    first = next(safe, None) if describe.threats(position) else None
    return first if first and next(safe, None) is None else None


def _only_fork(position: Position) -> Move | None:
    if describe.capturing_moves(position) or describe.threats(position):
        return None
    doubles = [move for move in position.moves() if is_double_threat(position, move)]
    return doubles[0] if len(doubles) == 1 and verdicts(position, "fork").right == doubles else None


def _only_move(position: Position, aim: Aim, grade: int) -> Move | None:
    if aim == "fork":
        return _only_fork(position)
    if aim == "safe":
        return _only_safe_move(position)
    taken = {move: len(each.squares()) for move, each in describe.capturing_moves(position).items()}
    most = max(taken.values(), default=0)
    best = [move for move in taken if taken[move] == most]
    is_fit = len(taken) >= grade and most >= grade if aim == "most" else len(taken) == 1
    if not is_fit or len(best) > 1:
        return None
    capture = position.capture(best[0])
    return None if (aim == "trap" and capture.entered) or (aim == "enter" and capture.trapped) else best[0]


def exercise_of(aim: Aim, balls: int, grade: int, seed: str) -> Exercise:
    rng = random.Random(seed)
    while True:
        if (position := _scattered(balls, rng)) and (move := _only_move(position, aim, grade)):
            return Exercise(grade, aim, position, move)


def exercise(grade: int, number: int, seed: int) -> Exercise:
    """`number` is its place on the sheet."""
    return exercise_of(*_KINDS[grade][number % 2], grade, f"{seed} {grade} {number}")
