"""The rule `winning_lead`, as search and evaluation see it."""

from numba import int64

from parlour.native.jit import Record, inlined
from parlour.trap.engine.kernel.layout import HASH_MULTIPLIER
from parlour.trap.engine.kernel.network import LEAD_BONUS, LEAD_BONUS_PER_PLY
from parlour.trap.engine.kernel.packing import WIN
from parlour.trap.rules import LEAD_PLIES


@inlined
def lead_sign(search: Record, position: Record) -> int:
    """1 if the side to move has a winning lead, -1 if the other side has, and else 0."""
    lead = int64(position.count[position.side]) - int64(position.count[position.side ^ 1])
    sign: int = (int64(lead > 0) - int64(lead < 0)) * int64(0 < search.winning_lead <= abs(lead))
    return sign


@inlined
def is_counted_out(search: Record, position: Record) -> bool:
    return bool(position.quiet >= LEAD_PLIES and lead_sign(search, position))


@inlined
def leaders_win(search: Record, position: Record, ply: int) -> int:
    return lead_sign(search, position) * (WIN - ply)


@inlined
def lead_bonus(position: Record) -> int:
    return int(LEAD_BONUS + LEAD_BONUS_PER_PLY * position.quiet)


@inlined
def table_key(search: Record, position: Record) -> int:
    """With a winning lead, the same balls at another count are another position."""
    return int(position.key ^ lead_sign(search, position) * (int64(position.quiet) + 1) * HASH_MULTIPLIER)
