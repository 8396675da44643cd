"""Retrograde analysis: solving an ending backwards from its wins, draw rules aside.

Light is the attacker. `plies[0]` holds its wins with light to move and `plies[1]` with dark to move,
by position index, 0 meaning none. Captures lead into smaller endings, which must be solved first.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from parlour.native.jit import Array, Record, compiled, helper
from parlour.trap.engine.kernel.endings import CHOOSE, PACKED, PAIRS, index_of, stored_plies
from parlour.trap.engine.kernel.layout import FRAME
from parlour.trap.engine.kernel.movegen import (
    count_slides,
    list_captures,
    list_moves,
    list_slides,
    most_taken,
    threats,
)
from parlour.trap.engine.kernel.moves import move_of, origin_of
from parlour.trap.engine.kernel.packing import PASS
from parlour.trap.engine.kernel.position import add_ball, clear, gain, make_move, slide, switch_side

_TASK = np.dtype([(name, np.int64) for name in ("attackers", "defenders", "smaller", "smaller_count")])
_LONGEST = 255


@helper
def _set_up(task: Record, position: Record, number: int, side: int) -> int:
    """Place a numbered position. Returns how many placements it stands for: 0 for an unused number."""
    pair = 1 if task.defenders == 2 else 0
    others = task.attackers if pair else task.defenders
    pair_class, rank = divmod(number, CHOOSE[others, 81])
    first, second = divmod(PAIRS[pair_class], 81)
    clear(position, side)
    add_ball(position, pair, PACKED[first])
    add_ball(position, pair, PACKED[second])
    square = 80
    for chosen in range(others, 0, -1):
        while CHOOSE[chosen, square] > rank:
            square -= 1
        if square in (first, second):
            return 0
        rank -= CHOOSE[chosen, square]
        add_ball(position, pair ^ 1, PACKED[square])
    canonical, fixed = index_of(position, 0)
    return 8 // fixed if canonical == number else 0


@helper
def _win_by_capture(task: Record, frames: Array) -> int:
    most = most_taken(threats(frames[0].position, 0))
    if most == 0 or task.defenders - most < 2:
        return min(most, 1)
    best = 0
    for index in range(list_captures(frames[0])):
        make_move(frames, 0, move_of(frames[0].moves[index]))
        after = stored_plies(task.smaller, task.smaller_count, frames[1].position, 0)
        if after and (best == 0 or after + 1 < best):
            best = after + 1
    return best


@helper
def _loss(task: Record, frames: Array, ply: int, plies: Array, known: int) -> int:
    """Plies to dark's loss if every move loses, trusting this ending's wins up to `known` plies."""
    longest = 0
    for index in range(list_moves(frames[ply])):
        make_move(frames, ply, frames[ply].moves[index])
        child = frames[ply + 1].position
        if child.count[0] < 2:
            return 0
        if child.count[0] < task.attackers:
            after = stored_plies(task.smaller, task.smaller_count, child, 0)
        else:
            after = plies[0, index_of(child, 0)[0]]
            after = after if after <= known else 0
        if after == 0:
            return 0
        longest = max(longest, after)
    return longest + 1


@helper
def _unmove(task: Record, frames: Array, plies: Array, distance: int) -> None:
    """Judge every position from which a quiet move leads to this one, which is won in `distance` plies."""
    position = frames[0].position
    mover = position.side ^ 1
    count = list_slides(frames[0], mover)
    if count_slides(position, mover) == 0:
        frames[0].moves[0], count = PASS, 1
    for index in range(count):
        move = frames[0].moves[index]
        if move != PASS and gain(position, mover, origin_of(move)):
            continue
        frames[1].position = position
        before = frames[1].position
        if move != PASS:
            slide(before, mover, move)
        switch_side(before)
        number = index_of(before, 0)[0]
        if mover == 0 and not 0 < plies[0, number] <= distance:
            plies[0, number] = distance + 1
        elif mover == 1 and plies[1, number] == 0:
            plies[1, number] = _loss(task, frames, 1, plies, distance)


@compiled
def _sweep(tasks: Array, frames: Array, plies: Array, distance: int, start: int, stop: int) -> int:
    """One pass over a range of indexes. Returns the placements won in exactly `distance` plies."""
    task, position = tasks[0], frames[0].position
    side = 0 if distance == 0 else (distance + 1) & 1
    placements = 0
    for number in range(start, stop):
        if distance == 0:
            if _set_up(task, position, number, 0):
                plies[0, number] = _win_by_capture(task, frames)
        elif distance == 1:
            # Wins in one are too many to step back from, so their losses are found going forwards.
            weight = _set_up(task, position, number, 1)
            if weight:
                plies[1, number] = _loss(task, frames, 0, plies, 1)
                placements += weight * (plies[0, number] == 1)
        elif plies[side, number] == distance:
            placements += _set_up(task, position, number, side)
            _unmove(task, frames, plies, distance)
    return placements


@dataclass(frozen=True)
class Ending:
    attackers: int
    defenders: int
    plies: NDArray[np.uint8]
    wins: Counter[int]
    """Placements won, by plies: odd with the attacker to move, even with the defender."""

    def entries(self) -> NDArray[np.int64]:
        """The wins as `stored_plies` reads them."""
        parts = []
        for side, plies in enumerate(self.plies):
            numbers = np.flatnonzero(plies > 1)
            kind = (self.attackers * 4 + self.defenders) * 2 + side
            parts.append((kind << 32 | numbers) << 8 | plies[numbers])
        return np.concatenate(parts)


def solve_ending(
    attackers: int, defenders: int, smaller: NDArray[np.int64], on_distance: Callable[[int, int], None]
) -> Ending:
    """Solve one ending, given the sorted entries of those that its captures lead to."""
    per_pair = int(CHOOSE[max(attackers, defenders), 81])
    plies = np.zeros((2, len(PAIRS) * per_pair), np.uint8)
    task = np.array([(attackers, defenders, smaller.ctypes.data, len(smaller))], _TASK)
    frames = np.zeros(3, FRAME)
    wins: Counter[int] = Counter()
    for distance in range(_LONGEST):
        starts = range(0, plies.shape[1], per_pair)
        found = sum(_sweep(task, frames, plies, distance, start, start + per_pair) for start in starts)
        if found:
            wins[distance] = found
            on_distance(distance, found)
        elif distance > 1 and plies.max() <= distance:
            return Ending(attackers, defenders, plies, wins)
    raise OverflowError(f"a win of over {_LONGEST} plies does not fit a byte")
