"""Tails: the last few tiles, by dynamic programming in place of search, as in an endgame table.

Millions of starts leave the same few shapes, each time with other tiles in hand. So a shape is solved once,
for all sets of tiles together, from the shapes that each piece leaves of it. Its record is its key, a word
with the previous record of its hash above the length, and then a word for each set that covers it: in how
many ways, above the set's bits.
"""

from numba import int64

from parlour.native.bits import count_bits, prefetch, shift_down
from parlour.native.jit import Array, helper, inlined
from parlour.ubongo.solver.layout import MAX_TAIL_DEPTH, MAX_TAIL_TILES, STEPS, TAIL_END, TAIL_TILES, Tails
from parlour.ubongo.solver.plan import LookupTables
from parlour.ubongo.solver.windows import MIX, cell_in, key_of, list_edges

UNKNOWN = -1
_SET = (1 << MAX_TAIL_TILES) - 1
_LENGTH = (1 << 32) - 1
_MAX_STEPS = 700_000
"""A little over one slice of search, so that a time limit is looked at. What is solved by then is kept."""
_COVERS_PER_STEP = 16


@inlined
def _slot(tails: Tails, key: int) -> int:
    return shift_down(key * MIX, 40) & len(tails.heads) - 1  # type: ignore[no-any-return]


@inlined
def _known(tails: Tails, key: int) -> int:
    """The record with a key, or 0."""
    record = int64(tails.heads[_slot(tails, key)])
    while record and tails.records[record & _LENGTH] != key:
        record = tails.records[(record & _LENGTH) + 1] >> 32
    return int(record)


@inlined
def _add(tables: LookupTables, tails: Tails, cell: int, edge: int, end: int, most: int) -> int:
    """Count a piece with each cover of what it leaves, up to `most` tiles. New sets are listed from `end`."""
    piece, record = edge >> 32 & _LENGTH, edge & _LENGTH
    copies, weight = tables.copies[piece], tables.weights[cell, piece]
    for index in range(tails.records[record + 1] & _LENGTH):
        cover = tails.records[record + 2 + index & _LENGTH]
        # Search takes a kind's lowest bit first, so the last tile to be laid has its highest.
        free = copies & ~cover & -int64(count_bits(cover & _SET) < most)
        tiles = (cover | free & ~(free >> 1)) & _SET
        before = tails.sums[tiles]
        tails.sums[tiles] = before + (cover >> MAX_TAIL_TILES) * weight * (free != 0)
        tails.records[end & _LENGTH] = tiles
        end += (before == 0) & (free != 0)
    return end


@inlined
def prefetch_records(tails: Tails, keys: Array, count: int) -> None:
    """Cache misses are most of the work, so a shape's successors are fetched together."""
    for index in range(count):
        prefetch(int64(tails.heads.ctypes.data) + 4 * _slot(tails, keys[index]))
    for index in range(count):
        prefetch(int64(tails.records.ctypes.data) + 8 * tails.heads[_slot(tails, keys[index])])


@helper
def _solved(tables: LookupTables, tails: Tails, control: Array, key: int, depth: int) -> int:
    """A new record for a shape, or `UNKNOWN` if there is no room or time for it."""
    if depth == MAX_TAIL_DEPTH:
        control[TAIL_END] = len(tails.records)
    if control[TAIL_END] + len(tails.sums) + 3 > len(tails.records) or control[STEPS] > _MAX_STEPS:
        return UNKNOWN
    edges, keys, count = tails.edges[depth], tails.keys[depth], 0
    listed = list_edges(tables, key, _SET, edges, keys)
    prefetch_records(tails, keys, listed)
    for index in range(listed):
        control[STEPS] += 1
        record = _known(tails, keys[index])
        if keys[index] != 0 and record == 0:
            record = _solved(tables, tails, control, keys[index], depth + 1)
        if record == UNKNOWN:
            return UNKNOWN
        edges[count] = edges[index] << 32 | record
        length = tails.records[record + 1] & _LENGTH
        control[STEPS] += length // _COVERS_PER_STEP
        count += length != 0

    start: int = control[TAIL_END]
    if start + len(tails.sums) + 3 > len(tails.records):
        return UNKNOWN
    end = start + 2
    for index in range(count):
        end = _add(tables, tails, cell_in(key), edges[index], end, control[TAIL_TILES])
    for place in range(start + 2, end):
        tiles = tails.records[place]
        tails.records[place], tails.sums[tiles] = tails.sums[tiles] << MAX_TAIL_TILES | tiles, 0
    slot = _slot(tails, key)
    tails.records[start], tails.records[start + 1] = key, int64(tails.heads[slot]) << 32 | end - start - 2
    tails.heads[slot], control[TAIL_END] = start, end
    return start


@inlined
def record_of(tables: LookupTables, tails: Tails, control: Array, key: int) -> int:
    record = _known(tails, key)
    return record if record or not key else _solved(tables, tails, control, key, int64(0))


@inlined
def covers_in(tails: Tails, record: int) -> tuple[int, int]:
    """Where a record's covers start and end."""
    return record + 2, record + 2 + (tails.records[record + 1] & _LENGTH)


@inlined
def tail_count(tables: LookupTables, tails: Tails, control: Array, cell: int, window: int, tiles: int) -> int:
    """In how many ways some tiles cover what is left, or `UNKNOWN`."""
    record = record_of(tables, tails, control, key_of(tables, cell, window))
    if record == UNKNOWN:
        return UNKNOWN
    start, end = covers_in(tails, record)
    covers, found = tails.records[start:end], 0
    for index in range(len(covers)):
        found |= covers[index] if covers[index] & _SET == tiles else 0
    return found >> MAX_TAIL_TILES
