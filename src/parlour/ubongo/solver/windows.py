"""What the compiled searches ask of a window: which pieces fit, what they leave, and whether that is dead."""

from parlour.native.bits import lowest_bit, shift_down
from parlour.native.jit import Array, inlined
from parlour.ubongo.solver.layout import CELL_BITS
from parlour.ubongo.solver.plan import LookupTables

MIX = 0x2545F4914F6CDD1D
"""For multiplicative hashing."""


@inlined
def has_pocket(tables: LookupTables, cell: int, window: int) -> bool:
    """Whether one or two empty cells are shut in, and no tile is so small."""
    empty, starts, width = ~window, tables.row_starts[cell], tables.width
    left, right, above, below = empty << 1 & ~starts, (empty & ~starts) >> 1, empty << width, empty >> width
    any_open = left | right | above | below
    ends = empty & ~(left & right | above & below | (left | right) & (above | below))
    pairs = ends & (right & ends >> 1 | ends >> width)
    return bool(empty & ~any_open & tables.isolated_bits | pairs & tables.paired_bits != 0)


@inlined
def _fitting(tables: LookupTables, cell: int, window: int, part: int) -> int:
    pieces: int = tables.fits[cell, part]
    for byte in range(len(tables.byte_places)):
        pieces &= tables.clear[byte, window >> (tables.byte_places[byte] & 63) & 255, part]
    return pieces


@inlined
def key_of(tables: LookupTables, cell: int, window: int) -> int:
    """What remains of the area, in one word. Nothing at all is 0."""
    return int((window ^ tables.walls[cell, 0]) << CELL_BITS | cell)


@inlined
def cell_in(key: int) -> int:
    return key & (1 << CELL_BITS) - 1


@inlined
def window_in(tables: LookupTables, key: int) -> int:
    return int(shift_down(key, CELL_BITS) ^ tables.walls[cell_in(key), 0])


@inlined
def list_edges(tables: LookupTables, key: int, tiles: int, pieces: Array, keys: Array) -> int:
    """Each piece of some tiles that fits a shape, with the key of what it leaves. Returns their number."""
    count, cell, window, end = 0, cell_in(key), window_in(tables, key), len(tables.fits)
    for part in range(tables.fits.shape[1]):
        fitting = _fitting(tables, cell, window, part)
        while fitting:
            piece = part * 64 + lowest_bit(fitting)
            fitting &= fitting - 1
            after, rest = cell, window | tables.covers[piece, 0]
            while rest & 1 and after < end:
                step = min(lowest_bit(~rest), 63)
                after = min(after + step, end)
                rest = shift_down(rest, step) | tables.walls[after, 0]
            pieces[count], keys[count] = piece, key_of(tables, after, rest) if after < end else 0
            count += (tables.copies[piece] & tiles != 0) & (not has_pocket(tables, after, rest))
    return count
