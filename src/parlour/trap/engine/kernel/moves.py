"""The fields of a move in compiled code. In a list of moves, each has its rank above it, so that it sorts."""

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
def with_rank(move: int, rank: int) -> int:
    return rank << 16 | move


@inlined
def move_in(ranked: int) -> int:
    return ranked & 0xFFFF


@inlined
def rank_in(ranked: int) -> int:
    return ranked >> 16
