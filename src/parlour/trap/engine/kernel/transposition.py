"""The transposition table, which threads share without locks.

A slot is two words: the data, and the data XOR the key, so a torn write matches no key.
"""

from parlour.native.bits import load_word, prefetch, store_word
from parlour.native.jit import Record, inlined
from parlour.trap.engine.kernel.packing import DECIDED, NO_MOVE

LOWER_BOUND, UPPER_BOUND, EXACT = 1, 2, 3
_BUCKET_BYTES = 32


@inlined
def _bucket(search: Record, key: int) -> int:
    return int(search.table + (key & search.table_mask) * _BUCKET_BYTES)


@inlined
def prefetch_entry(search: Record, key: int) -> None:
    """A cache miss takes longer than all that comes before the probe."""
    prefetch(_bucket(search, key))


@inlined
def probe(search: Record, key: int) -> int:
    """The entry for a key, or 0."""
    address = _bucket(search, key)
    for slot in (address, address + 16):
        entry: int = load_word(slot)
        if load_word(slot + 8) ^ entry == key:
            return entry
    return 0


@inlined
def entry_move(entry: int) -> int:
    return entry & 0xFFFF if entry else NO_MOVE


@inlined
def entry_depth(entry: int) -> int:
    return entry >> 16 & 255


@inlined
def entry_bound(entry: int) -> int:
    return entry >> 24 & 3


@inlined
def entry_score(entry: int, ply: int) -> int:
    score = entry >> 40
    return score - ply if score > DECIDED else score + ply if score < -DECIDED else score


@inlined
def store(search: Record, key: int, move: int, depth: int, bound: int, score: int, ply: int) -> None:
    # A win is stored by its distance from here, since the position may come up at another ply.
    score = score + ply if score > DECIDED else score - ply if score < -DECIDED else score
    address = _bucket(search, key)
    kept = load_word(address)
    # Two-tier replacement: the first slot is depth-preferred, and the second is always replaced.
    is_other = load_word(address + 8) ^ kept != key
    if is_other and kept >> 32 & 255 == search.generation and entry_depth(kept) > depth:
        address += 16
    entry = score << 40 | search.generation << 32 | bound << 24 | depth << 16 | move
    store_word(address, entry)
    store_word(address + 8, entry ^ key)
