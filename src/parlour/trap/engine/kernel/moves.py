"""The fields of a packed move. In a move list, its priority sits in the high bits, so that it sorts."""

from parlour.native.jit import inlined


@inlined
def origin_of(move: int) -> int:
    return move >> 8 & 255


@inlined
def target_of(move: int) -> int:
    return move & 255


@inlined
def length_of(move: int) -> int:
    return abs((move >> 12 & 15) - (move >> 4 & 15)) + abs((move >> 8 & 15) - (move & 15))


@inlined
def with_priority(move: int, priority: int) -> int:
    return priority << 16 | move


@inlined
def move_of(scored: int) -> int:
    return scored & 0xFFFF


@inlined
def priority_of(scored: int) -> int:
    return scored >> 16
