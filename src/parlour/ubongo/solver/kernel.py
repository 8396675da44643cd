"""The compiled backtracking search. Its whole state is an explicit stack, so it can pause and resume."""

from parlour.native.bits import lowest_bit, shift_down
from parlour.native.jit import Array, helper, inlined
from parlour.ubongo.solver.layout import (
    CELL,
    DEPTH,
    FINISHED,
    FOUND,
    GOAL,
    LISTING,
    OVERFLOWED,
    PAUSED,
    PIECE,
    SLOT,
    STEPS,
    TAIL_TILES,
    TILES,
    TOTAL,
    WINDOW,
    Tails,
)
from parlour.ubongo.solver.plan import LookupTables
from parlour.ubongo.solver.tails import UNKNOWN, tail_count
from parlour.ubongo.solver.windows import MIX, has_pocket

_LARGEST_TOTAL = 1 << 59
_MIN_TILES_TO_MEMOISE = 5
"""With fewer tiles to go, searching again is quicker than looking up."""


@inlined
def _advance(tables: LookupTables, stack: Array, depth: int, cell: int, words: int) -> int:
    """Slide a row's window up to the first empty cell, and return that cell, or else the area's end."""
    while True:
        step = min(lowest_bit(~stack[depth, WINDOW]), 63)
        cell += step
        if cell >= len(tables.fits):
            return len(tables.fits)
        for word in range(words):
            above = stack[depth, WINDOW + word + 1] << 1 << 63 - step if word + 1 < words else 0
            slid = shift_down(stack[depth, WINDOW + word], step) | above
            stack[depth, WINDOW + word] = slid | tables.walls[cell, word]
        if not stack[depth, WINDOW] & 1:
            return cell


@inlined
def _list_pieces(tables: LookupTables, stack: Array, depth: int, cell: int, words: int, sets: int) -> int:
    """Note the pieces that fit at a row's cell. Returns 0 if there are none."""
    found = 0
    for part in range(sets):
        pieces = stack[depth, WINDOW + words + part] & tables.fits[cell, part]
        for byte in range(len(tables.byte_places)):
            place = tables.byte_places[byte]
            word = stack[depth, WINDOW + (place >> 6 & 31 if words > 1 else 0)]
            pieces &= tables.clear[byte, word >> (place & 63) & 255, part]
        stack[depth, WINDOW + words + sets + part] = pieces
        found |= pieces
    return found


@inlined
def _next_piece(stack: Array, depth: int, words: int, sets: int) -> int:
    for part in range(sets):
        pieces = stack[depth, WINDOW + words + sets + part]
        if pieces:
            stack[depth, WINDOW + words + sets + part] = pieces & pieces - 1
            piece: int = part * 64 + lowest_bit(pieces)
            return piece
    return -1


@inlined
def _memo_get(memo: Array, stack: Array, depth: int, words: int) -> int:
    """The memoised count for a row's state, or -1. Notes the state's slot either way."""
    digest = (stack[depth, TILES] * MIX + stack[depth, CELL]) * MIX
    for word in range(words):
        digest = (digest ^ digest >> 29 ^ stack[depth, WINDOW + word]) * MIX
    slot = digest >> 36 & len(memo) - 1
    stack[depth, SLOT] = slot
    is_same = memo[slot, 1] == stack[depth, CELL] and memo[slot, 2] == stack[depth, TILES]
    for word in range(words):
        is_same &= memo[slot, 3 + word] == stack[depth, WINDOW + word]
    return int(memo[slot, 0]) if is_same else -1


@inlined
def _memo_put(memo: Array, stack: Array, depth: int, words: int) -> None:
    slot = stack[depth, SLOT]
    memo[slot, 0], memo[slot, 1] = stack[depth, TOTAL], stack[depth, CELL]
    memo[slot, 2] = stack[depth, TILES]
    for word in range(words):
        memo[slot, 3 + word] = stack[depth, WINDOW + word]


@inlined
def _run(
    tables: LookupTables,
    tails: Tails,
    stack: Array,
    memo: Array,
    control: Array,
    budget: int,
    words: int,
    sets: int,
) -> int:
    depth, goal, is_listing = control[DEPTH], control[GOAL], control[LISTING]
    status = PAUSED
    control[STEPS] = 0
    while control[STEPS] < budget:
        control[STEPS] += 1
        depth &= 127  # tells the compiler that the index is not negative
        piece = _next_piece(stack, depth, words, sets)
        if piece < 0:
            if depth == 0:
                status = FINISHED
                break
            if depth + _MIN_TILES_TO_MEMOISE <= goal:
                _memo_put(memo, stack, depth, words)
            total = stack[depth, TOTAL]
            depth -= 1
        else:
            stack[depth, PIECE] = piece
            child = depth + 1
            in_hand = stack[depth, TILES] & tables.copies[piece]
            tiles = stack[depth, TILES] ^ in_hand & -in_hand
            total = 1
            for word in range(words):
                stack[child, WINDOW + word] = stack[depth, WINDOW + word] | tables.covers[piece, word]
            cell = _advance(tables, stack, child, stack[depth, CELL], words) & 2047
            is_dead, is_covered = tiles & tables.overdue[cell] != 0, cell == len(tables.fits)
            if not is_covered:
                used_up = -(in_hand & in_hand - 1 == 0)
                for part in range(WINDOW + words, WINDOW + words + sets):
                    stack[child, part] = stack[depth, part] & ~(
                        tables.siblings[piece, part - WINDOW - words] & used_up
                    )
                is_dead |= has_pocket(tables, cell, stack[child, WINDOW])
                is_dead |= _list_pieces(tables, stack, child, cell, words, sets) == 0
            if is_dead:
                continue
            stack[child, CELL], stack[child, TILES], stack[child, TOTAL] = cell, tiles, 0
            if child < goal and not is_covered:
                total = UNKNOWN
                if goal - child == control[TAIL_TILES]:
                    cell, window = stack[child, CELL], stack[child, WINDOW]
                    total = tail_count(tables, tails, control, cell, window, tiles)
                if total == UNKNOWN and child + _MIN_TILES_TO_MEMOISE <= goal:
                    total = _memo_get(memo, stack, child, words)
                if total < 0 or (is_listing and total):
                    depth = child
                    continue
            elif is_listing:
                stack[depth, TOTAL] += 1
                status = FOUND
                break
        stack[depth, TOTAL] += total * tables.weights[stack[depth, CELL], stack[depth, PIECE]]
        if stack[depth, TOTAL] > _LARGEST_TOTAL:
            status = OVERFLOWED
            break
    control[DEPTH] = depth
    return status


@helper
def run(tables: LookupTables, tails: Tails, stack: Array, memo: Array, control: Array, budget: int) -> int:
    """Search for up to `budget` steps. The common sizes get copies of their own, with no inner loops."""
    words, sets = tables.covers.shape[1], tables.fits.shape[1]
    if words == 1 and sets == 1:
        return _run(tables, tails, stack, memo, control, budget, 1, 1)
    return _run(tables, tails, stack, memo, control, budget, words, sets)


@helper
def begin(tables: LookupTables, stack: Array, tiles: int) -> int:
    """Set the stack's first row to the empty area. Returns 0 if no piece fits there."""
    words, sets = tables.covers.shape[1], tables.fits.shape[1]
    for word in range(words):
        stack[0, WINDOW + word] = tables.walls[0, word]
    for part in range(sets):
        stack[0, WINDOW + words + part] = -1
    stack[0, CELL], stack[0, TILES] = _advance(tables, stack, 0, 0, words), tiles
    return _list_pieces(tables, stack, 0, stack[0, CELL], words, sets)
