"""What the evaluation sees of packed positions, written out for training."""

from numba import int64

from parlour.native.jit import Array, helper
from parlour.trap.engine.kernel.attacks import update_attacks
from parlour.trap.engine.kernel.evaluation import ball_rows, threat_class
from parlour.trap.engine.kernel.movegen import threats
from parlour.trap.engine.kernel.position import load


@helper
def describe_balls(frames: Array, packed: Array, balls: Array, summaries: Array) -> int:
    """A row of `balls` for each ball, the mover's first. Returns how many there are."""
    frame, count = frames[0], 0
    position = frame.position
    for row in range(len(packed)):
        load(position, packed[row])
        update_attacks(frame)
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
