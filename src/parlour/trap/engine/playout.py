"""A whole game of the engine against itself, for training. Python would cost as much as the searches."""

from numba import int64

from parlour.native.jit import Array, Record, helper, inlined
from parlour.trap.engine.endings import is_small_ending
from parlour.trap.engine.movegen import list_moves
from parlour.trap.engine.moves import target_of
from parlour.trap.engine.packing import DECIDED, MAX_PLY, PASS, WIN
from parlour.trap.engine.position import gain, has_lost, play, save
from parlour.trap.engine.search import search_root

_STALE_PLIES = 70


@inlined
def _deepen(searches: Array, frames: Array, nodes: int) -> int:
    """The last depth is finished, so no node is wasted."""
    search = searches[0]
    search.nodes = score = 0
    search.generation = search.generation % 255 + 1
    for depth in range(1, MAX_PLY):
        score = search_root(searches, frames, depth, int64(-WIN), int64(WIN))
        if search.nodes >= nodes or abs(score) > DECIDED:
            break
    return score


@inlined
def _is_over(search: Record, position: Record) -> bool:
    is_known = has_lost(position, position.side) or is_small_ending(search, position)
    return bool(is_known or position.quiet >= _STALE_PLIES)


@helper
def play_out(
    searches: Array, frames: Array, strays: Array, positions: Array, found: Array, nodes: int
) -> int:
    """Play on from the root, and return the number of positions written.

    `found` gets each one's score, and the balls that its best move takes. Where `strays` is not 0, it
    picks the move that is played instead.
    """
    search, root = searches[0], frames[0]
    position = root.position
    for ply in range(len(positions)):
        save(position, positions[ply])
        found[ply, 0] = _deepen(searches, frames, nodes)
        if _is_over(search, position):
            return ply + 1
        move = int64(root.line[0])
        found[ply, 1] = move == PASS or gain(position, position.side, target_of(move))
        if strays[ply]:
            move = root.moves[strays[ply] % list_moves(root)]
        play(position, move)
        search.past = search.past + 1 if position.quiet else 0
    return len(positions)
