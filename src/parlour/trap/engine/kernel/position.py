"""Making moves by copy-make, with incremental updates of the line codes and the Zobrist key."""

from numba import int64

from parlour.native.bits import count_bits, lowest_bit
from parlour.native.jit import Array, Record, helper, inlined
from parlour.trap.engine.kernel.layout import SIDE_KEY, ZOBRIST_KEYS
from parlour.trap.engine.kernel.line_tables import DIGIT, TAKEN
from parlour.trap.engine.kernel.moves import origin_of, target_of
from parlour.trap.engine.kernel.packing import FILES, PASS


@inlined
def _mark(position: Record, side: int, square: int, sign: int) -> None:
    rank, file = square >> 4, square & 15
    position.code[side, rank] += sign * DIGIT[file]
    position.code[side, FILES + file] += sign * DIGIT[rank]
    position.code[side ^ 1, rank] += 2 * sign * DIGIT[file]
    position.code[side ^ 1, FILES + file] += 2 * sign * DIGIT[rank]
    position.key ^= ZOBRIST_KEYS[side, square]


@helper
def clear(position: Record, side: int) -> None:
    """Empty the board, with `side` to move in the game as printed."""
    for owner in range(2):
        position.count[owner] = 0
        for line in range(18):
            position.code[owner, line] = 0
    position.side = side
    position.key = SIDE_KEY * side
    position.quiet = 0
    position.lose_at = 1


@helper
def add_ball(position: Record, side: int, square: int) -> None:
    _mark(position, side, square, 1)
    position.balls[side, position.count[side]] = square
    position.count[side] += 1


@helper
def _remove_ball(position: Record, side: int, square: int) -> None:
    _mark(position, side, square, -1)
    position.count[side] -= 1
    for slot in range(position.count[side]):
        if position.balls[side, slot] == square:
            position.balls[side, slot] = position.balls[side, position.count[side]]


@helper
def load(position: Record, packed: Array) -> None:
    """Set up a row of `pack_positions`."""
    clear(position, packed[18])
    for slot in range(18):
        if packed[slot] >= 0:
            add_ball(position, slot // 9, packed[slot])
    position.quiet = packed[19]


@inlined
def save(position: Record, packed: Array) -> None:
    for slot in range(18):
        side = slot // 9
        packed[slot] = position.balls[side, slot % 9] if slot % 9 < position.count[side] else -1
    packed[18], packed[19] = position.side, position.quiet


@inlined
def slide(position: Record, side: int, move: int) -> None:
    """Move a ball, taking nothing."""
    origin, target = origin_of(move), target_of(move)
    _mark(position, side, origin, -1)
    _mark(position, side, target, 1)
    for slot in range(16):
        square = position.balls[side, slot]
        position.balls[side, slot] = target if square == origin else square


@inlined
def gain(position: Record, side: int, square: int) -> int:
    """How many balls `side` takes by landing on a square."""
    rank, file = square >> 4, square & 15
    across = TAKEN[position.code[side, rank], file]
    along = TAKEN[position.code[side, FILES + file], rank]
    taken: int = count_bits(across << 9 | along)
    return taken


@inlined
def has_lost(position: Record, side: int) -> bool:
    return bool(position.count[side] <= position.lose_at)


@inlined
def switch_side(position: Record) -> None:
    position.side ^= 1
    position.key ^= SIDE_KEY


@helper
def play(position: Record, move: int) -> None:
    side = position.side
    position.quiet += 1
    if move != PASS:
        rank, file = move >> 4 & 15, move & 15
        across = int64(TAKEN[position.code[side, rank], file])
        along = int64(TAKEN[position.code[side, FILES + file], rank])
        slide(position, side, move)
        if across | along:
            position.quiet = 0
        while across:
            _remove_ball(position, side ^ 1, rank << 4 | lowest_bit(across))
            across &= across - 1
        while along:
            _remove_ball(position, side ^ 1, lowest_bit(along) << 4 | file)
            along &= along - 1
    switch_side(position)


@inlined
def make_move(frames: Array, ply: int, move: int) -> None:
    """Put the position after a move in the next frame."""
    frames[ply].played = move
    frames[ply + 1].position = frames[ply].position
    play(frames[ply + 1].position, move)
