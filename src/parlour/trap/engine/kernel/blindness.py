"""What a weak level fails to see. Like a person, it overlooks a square, and long slides most."""

from parlour.native.jit import Record, inlined
from parlour.trap.engine.kernel.layout import HASH_MULTIPLIER
from parlour.trap.engine.kernel.moves import length_of, target_of

_USUAL_LENGTH = 4
"""A slide this long is missed as often as the level's blindness says."""
_LENGTH_DAMPING = 8
"""So the shortest slide is missed three quarters as often, and the longest a third more."""


@inlined
def overlooks(search: Record, side: int, capture: int) -> bool:
    """The salt is drawn once a search, so what is missed at one node is missed at all."""
    if search.blindness == 0:
        return False
    percent = ((target_of(capture) * 2 + side + search.salt) * HASH_MULTIPLIER >> 40) % 100
    usual, this = _LENGTH_DAMPING + _USUAL_LENGTH, _LENGTH_DAMPING + length_of(capture)
    return bool(percent * usual < search.blindness * this)
