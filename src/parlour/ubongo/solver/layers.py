"""Meet in the middle: the first tiles by dynamic programming, a layer at a time, until they meet the tails.

Many starts leave the same shape. So the pieces that fit it are found once, for all the hands that reach it.
"""

from numba import int64

from parlour.native.bits import shift_down
from parlour.native.jit import Array, helper, inlined
from parlour.ubongo.solver.layout import (
    FINISHED,
    MAX_TAIL_TILES,
    MET,
    OVERFLOWED,
    PAUSED,
    PIECE_BITS,
    SHAPE,
    STEPS,
    Edges,
    Layer,
    Tails,
)  # fmt: skip
from parlour.ubongo.solver.plan import LookupTables
from parlour.ubongo.solver.tails import UNKNOWN, covers_in, prefetch_records, record_of
from parlour.ubongo.solver.windows import MIX, cell_in, list_edges

_SET = (1 << MAX_TAIL_TILES) - 1
_LOW = (1 << 32) - 1
_LARGEST_TOTAL = 1 << 59


@inlined
def _tiles_in(hands: Array) -> int:
    tiles = 0
    for index in range(len(hands)):
        tiles |= hands[index]
    return tiles & _SET


@helper
def link(tables: LookupTables, layer: Layer, edges: Edges, scratch: Array) -> int:
    """List the edges that leave a layer. Returns 0 if there is no room for them."""
    pieces, keys, shapes, links, most_hands = scratch[0], scratch[1], 0, 0, 0
    for parent in range(len(layer.keys)):
        hands = layer.hands[layer.starts[parent] : layer.starts[parent + 1]]
        count = list_edges(tables, layer.keys[parent], _tiles_in(hands), pieces, keys)
        if links + count >= len(edges.links):
            return 0
        most_hands += count * len(hands)
        for index in range(count):
            slot = shift_down(keys[index] * MIX, 36) & len(edges.heads) - 1
            shape = int64(edges.heads[slot]) & _LOW
            while shape and edges.shapes[shape, 0] != keys[index]:
                shape = edges.shapes[shape, 1] >> 32 & _LOW
            if not shape:
                shape = shapes = shapes + 1
                edges.shapes[shape, 0], edges.shapes[shape, 1] = keys[index], int64(edges.heads[slot]) << 32
                edges.heads[slot] = shape
            links += 1
            chain = edges.shapes[shape, 1]
            edges.links[links] = chain << 32 | parent << PIECE_BITS | pieces[index]
            edges.shapes[shape, 1] = chain & ~_LOW | links
    edges.sizes[0], edges.sizes[1] = shapes, most_hands
    return 1


@helper
def gather(tables: LookupTables, layer: Layer, edges: Edges, following: Layer, sums: Array) -> int:
    """Fill the next layer with the shapes that some hand reaches. Returns their number."""
    shapes = end = 0
    for shape in range(1, edges.sizes[0] + 1):
        key, edge, start = edges.shapes[shape, 0], edges.shapes[shape, 1] & _LOW, end
        overdue = tables.overdue[cell_in(key)]
        while edge:
            linked = edges.links[edge]
            parent, piece = (linked & _LOW) >> PIECE_BITS, linked & (1 << PIECE_BITS) - 1
            hands, copies = layer.hands[layer.starts[parent] : layer.starts[parent + 1]], tables.copies[piece]
            weight = tables.weights[cell_in(layer.keys[parent]), piece]
            for index in range(len(hands)):
                held = hands[index] & copies
                tiles = (hands[index] ^ held & -held) & _SET
                is_live = (held != 0) & (tiles & overdue == 0)
                before = sums[tiles]
                sums[tiles] = before + (hands[index] >> MAX_TAIL_TILES) * weight * is_live
                following.hands[end & _LOW] = tiles
                end += (before == 0) & is_live
            edge = linked >> 32 & _LOW
        for place in range(start, end):
            tiles = following.hands[place & _LOW] & _SET
            following.hands[place & _LOW], sums[tiles] = sums[tiles] << MAX_TAIL_TILES | tiles, 0
        following.keys[shapes], following.starts[shapes] = key, start
        shapes += end > start
    following.starts[shapes] = end
    return shapes


@inlined
def _matches(covers: Array, copies: int, ways: Array) -> int:
    """How many starts hold just the tiles of one of these covers, and one more of a kind."""
    total = 0
    for index in range(len(covers)):
        free = copies & ~covers[index]
        tiles = (covers[index] | free & ~(free >> 1)) & _SET
        total += ways[tiles] * (covers[index] >> MAX_TAIL_TILES) * (free != 0)
    return total


@helper
def meet(
    tables: LookupTables, layer: Layer, tails: Tails, ways: Array, scratch: Array, control: Array
) -> int:
    """Count the covers in which one more tile joins a layer to a tail, from where it last paused."""
    pieces, records = scratch[0], scratch[1]
    control[STEPS] = 0
    for shape in range(control[SHAPE], len(layer.keys)):
        control[SHAPE], key, hands = (
            shape,
            layer.keys[shape],
            layer.hands[layer.starts[shape] : layer.starts[shape + 1]],
        )
        count = list_edges(tables, key, _tiles_in(hands), pieces, records)
        prefetch_records(tails, records, count)
        for index in range(count):
            records[index] = record_of(tables, tails, control, records[index])
            if records[index] == UNKNOWN:
                return PAUSED
        for index in range(len(hands)):
            ways[hands[index] & _SET] = hands[index] >> MAX_TAIL_TILES
        for index in range(count):
            start, end = covers_in(tails, records[index])
            found = _matches(tails.records[start:end], tables.copies[pieces[index]], ways)
            control[MET] += found * tables.weights[cell_in(key), pieces[index]]
        for index in range(len(hands)):
            ways[hands[index] & _SET] = 0
        if control[MET] > _LARGEST_TOTAL:
            return OVERFLOWED
    return FINISHED
