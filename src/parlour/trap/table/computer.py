"""A computer's turn. Only a worker process runs this, so only there is the engine imported."""

import time
from typing import NamedTuple

from parlour.trap.board import board_after
from parlour.trap.rules import Rules
from parlour.trap.table.actions import TimedSlide

_MOVE_SECONDS = 1.4


def warm_up() -> None:
    from parlour.trap.engine.shared import engine_at

    engine_at()


class Turn(NamedTuple):
    fen: str
    moves: tuple[str, ...]
    rules: Rules
    level: int
    clock: float | None
    increment: float

    def play(self, seed: int, share: float) -> TimedSlide:
        from parlour.trap.engine.driver import reseed
        from parlour.trap.engine.limits import Limit, time_budget
        from parlour.trap.engine.shared import engine_at

        reseed(engine := engine_at(self.level), seed)
        began = time.monotonic()
        limit = Limit(time=_MOVE_SECONDS * share, clock=self.clock, increment=self.increment)
        move = engine.play(board_after(self.fen, self.moves, self.rules), limit)
        # What it took beyond its own limit was the machine's doing, such as being suspended.
        seconds = min(time.monotonic() - began, time_budget(limit)[1])
        return TimedSlide(move=move.uci(), spent=round(1000 * seconds))
