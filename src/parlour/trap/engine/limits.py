"""What a search is asked for, and what it finds."""

from dataclasses import dataclass

from parlour.trap.engine.kernel.packing import DECIDED, WIN
from parlour.trap.moves import Move

_SPARE_SECONDS = 0.03


@dataclass(frozen=True, kw_only=True)
class Limit:
    """When to stop: at whichever comes first."""

    time: float | None = None
    """Seconds for this move."""
    depth: int | None = None
    nodes: int | None = None
    clock: float | None = None
    """Seconds on the mover's clock, of which the engine spends a fair share."""
    increment: float = 0.0
    remaining_moves: int | None = None
    """Until the clock is filled up again."""
    mate: int | None = None
    """Stop on finding a win in so many moves, or once it is plain that there is none."""


def time_budget(limit: Limit) -> tuple[float, float]:
    """In seconds: the soft limit, after which no new depth is begun, and the hard limit."""
    soft = hard = float("inf")
    if limit.time is not None:
        # For unwinding, and for the answer to pass through processes that may each have to wait their turn.
        soft = hard = limit.time - min(0.01, limit.time / 6)
    if limit.clock is not None:
        usable = max(limit.clock - _SPARE_SECONDS, 0.0)
        share = usable / min(max(limit.remaining_moves or 40, 1), 40) + limit.increment * 0.7
        hard = min(hard, 2.5 * share, usable / min(max(limit.remaining_moves or 3, 1.2), 3))
        soft = min(soft, 0.6 * share, hard)
    return soft, hard


@dataclass(frozen=True)
class Line:
    """A principal variation (PV), with its score."""

    moves: tuple[Move, ...]
    score: int
    """For the side to move, in about hundredths of a ball."""
    depth: int
    nodes: int

    @property
    def mate(self) -> int | None:
        """Moves to a forced win, negative for a forced loss, or None."""
        if abs(self.score) < DECIDED:
            return None
        moves = (WIN - abs(self.score) + 1) // 2
        return moves if self.score > 0 else -moves
