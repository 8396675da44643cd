"""Move generation, and finding what each side threatens."""

from numba import int64

from parlour.native.bits import count_bits, lowest_bit
from parlour.native.jit import Record, helper, inlined
from parlour.trap.engine.kernel.line_tables import (
    CAPTURE_SQUARES,
    MOBILITY,
    OWN,
    REACH,
    SLIDES,
    SQUARES,
    TAKEN,
)
from parlour.trap.engine.kernel.moves import target_of, with_priority
from parlour.trap.engine.kernel.packing import FILES, PASS
from parlour.trap.engine.kernel.position import gain


@helper
def list_slides(frame: Record, side: int) -> int:
    """Write a side's slides in `frame.moves`, and return their number."""
    position = frame.position
    count = 0
    for slot in range(position.count[side]):
        origin = int64(position.balls[side, slot])
        rank, file = origin >> 4, origin & 15
        across = int64(SLIDES[position.code[side, rank], file])
        along = int64(SLIDES[position.code[side, FILES + file], rank])
        # Branchless: writing every place and keeping some costs less than a mispredicted branch.
        for place in range(9):
            frame.moves[count & 255] = origin << 8 | rank << 4 | place
            count += across >> place & 1
        for place in range(9):
            frame.moves[count & 255] = origin << 8 | place << 4 | file
            count += along >> place & 1
    return count


@inlined
def list_moves(frame: Record) -> int:
    """Write the legal moves in `frame.moves`, and return their number."""
    count = list_slides(frame, frame.position.side)
    if count == 0:
        frame.moves[0] = PASS
        return 1
    return count


@inlined
def count_slides(position: Record, side: int) -> int:
    count = 0
    for line in range(18):
        count += MOBILITY[position.code[side, line]]
    return count


@inlined
def is_slide(position: Record, move: int) -> bool:
    """Whether a move from the transposition table is a legal slide here."""
    rank, file, to_rank, to_file = move >> 12, move >> 8 & 15, move >> 4 & 15, move & 15
    if rank > 8 or SQUARES[position.code[position.side, rank], file] != OWN:
        return False
    if rank == to_rank:
        return bool(SLIDES[position.code[position.side, rank], file] >> to_file & 1)
    return bool(SLIDES[position.code[position.side, FILES + file], rank] >> to_rank & 1)


@inlined
def _lines_with_captures(position: Record, side: int) -> int:
    lines = 0
    for line in range(18):
        lines |= (CAPTURE_SQUARES[position.code[side, line]] != 0) << line
    return lines


@inlined
def _crossing(line: int, place: int) -> tuple[int, int]:
    """The other line through a place on a line, and the same square's place on it."""
    return (FILES + place, line) if line < FILES else (place, line - FILES)


@helper
def threats(position: Record, side: int) -> int:
    """What `side` could take if it were to move: 16 times the most balls at once, plus the ways to do it."""
    ways = most = 0
    lines = _lines_with_captures(position, side)
    while lines:
        line = lowest_bit(lines)
        lines &= lines - 1
        code = position.code[side, line]
        places = int64(CAPTURE_SQUARES[code])
        while places:
            place = lowest_bit(places)
            places &= places - 1
            other, other_place = _crossing(line, place)
            other_code = position.code[side, other]
            reached = (REACH[code] >> place | REACH[other_code] >> other_place) & 1
            ways += reached
            most = max(most, reached * count_bits(TAKEN[code, place] << 9 | TAKEN[other_code, other_place]))
    return most << 4 | min(ways, 15)


@inlined
def most_taken(threat: int) -> int:
    return threat >> 4


@inlined
def ways_to_take(threat: int) -> int:
    return threat & 15


@inlined
def would_finish(position: Record, victim: int, threat: int) -> bool:
    """Whether carrying out a threat against a side would win the game."""
    return bool(position.count[victim] - most_taken(threat) <= position.lose_at)


@helper
def list_captures(frame: Record) -> int:
    """Write the capturing moves in `frame.moves`, each with its gain as priority, and return their number."""
    position = frame.position
    side = position.side
    count = 0
    for index in range(list_slides(frame, side)):
        move = frame.moves[index]
        taken = gain(position, side, target_of(move))
        frame.moves[count] = with_priority(move, taken)
        count += taken > 0
    return count
