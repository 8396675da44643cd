"""What the networks see of packed positions, written out for training."""

from numba import int64

from parlour.native.jit import Array, helper
from parlour.trap.engine.evaluation import ball_rows, threat_class
from parlour.trap.engine.movegen import list_slides, threats
from parlour.trap.engine.moves import origin_of, target_of
from parlour.trap.engine.packing import FILES
from parlour.trap.engine.policy import count_ways, stance_of, tactic_of
from parlour.trap.engine.position import descend, gain, load, switch_side
from parlour.trap.engine.survey import survey


@helper
def describe_balls(frames: Array, packed: Array, balls: Array, summaries: Array) -> int:
    """A row of `balls` for each ball, the mover's first. Returns how many there are."""
    frame, count = frames[0], 0
    position = frame.position
    for row in range(len(packed)):
        load(position, packed[row])
        survey(frame)
        for owner in range(2):
            side = position.side ^ owner
            summaries[row, owner] = position.count[side]
            for slot in range(position.count[side]):
                for index, each in enumerate(ball_rows(frame, int64(position.balls[side, slot]))):
                    balls[count, index] = each
                count += 1
        summaries[row, 2] = threat_class(threats(position, position.side ^ 1))
        summaries[row, 3] = min(position.quiet, 100)
    return count


@helper
def describe_moves(frames: Array, packed: Array, moves: Array) -> int:
    """A row of `moves` for each quiet move. Returns how many there are.

    It has the position's number, the stance, the move, its tactic, and three lines' codes before and after.
    """
    frame, child, count = frames[0], frames[1], 0
    position = frame.position
    for row in range(len(packed)):
        load(position, packed[row])
        side = position.side
        threatened = int64(threats(position, side ^ 1) != 0)
        for index in range(list_slides(frame, side)):
            move = int64(frame.moves[index])
            origin, target = origin_of(move), target_of(move)
            if gain(position, side, target):
                continue
            descend(frames, int64(0), move)
            switch_side(child.position)
            survey(child)
            moves[count, 0], moves[count, 1], moves[count, 2] = row, stance_of(position), move
            moves[count, 3] = tactic_of(threatened, count_ways(child))
            entered = FILES + (target & 15) if origin >> 4 == target >> 4 else target >> 4
            for which, line in enumerate((origin >> 4, FILES + (origin & 15), entered)):
                moves[count, 4 + which] = position.code[side, line]
                moves[count, 7 + which] = child.position.code[side, line]
            count += 1
    return count
