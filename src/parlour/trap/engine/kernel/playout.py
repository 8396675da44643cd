"""A whole self-play game, for training. In Python, the loop would cost as much as the searches."""

from numba import int64

from parlour.native.jit import Array, Record, helper, inlined
from parlour.trap.engine.kernel.endings import is_small_ending
from parlour.trap.engine.kernel.lead import is_counted_out, leaders_win
from parlour.trap.engine.kernel.movegen import list_moves, threats
from parlour.trap.engine.kernel.moves import target_of
from parlour.trap.engine.kernel.packing import DECIDED, MAX_PLY, PASS, WIN
from parlour.trap.engine.kernel.position import gain, has_lost, make_move, play, save
from parlour.trap.engine.kernel.search import search_root

_STALE_PLIES = 70
_STRIDE = 163
"""A prime above any number of moves, so that its steps visit each once."""


@inlined
def _deepen(searches: Array, frames: Array, nodes: int) -> int:
    """Iterative deepening with a soft node limit, so that no node is wasted."""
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


@inlined
def _safe_random_move(frames: Array, pick: int, otherwise: int) -> int:
    """One that leaves nothing to take: a ball given away would teach nothing about how one is won."""
    root, after = frames[0], frames[1].position
    count = list_moves(root)
    for tried in range(count):
        move = int64(root.moves[(pick + tried * _STRIDE) % count])
        make_move(frames, int64(0), move)
        if not threats(after, after.side):
            return int(move)
    return otherwise


@helper
def play_out(
    searches: Array, frames: Array, random_moves: Array, positions: Array, found: Array, nodes: int
) -> int:
    """Play on from the root, and return the number of positions written.

    `found` gets each one's score, and the balls that its best move takes. Where `random_moves` is not 0, it
    picks a random move to play instead.
    """
    search, root = searches[0], frames[0]
    position = root.position
    for ply in range(len(positions)):
        save(position, positions[ply])
        if is_counted_out(search, position):
            found[ply, 0] = leaders_win(search, position, int64(0))
            return ply + 1
        found[ply, 0] = _deepen(searches, frames, nodes)
        if _is_over(search, position):
            return ply + 1
        move = int64(root.pv[0])
        found[ply, 1] = move == PASS or gain(position, position.side, target_of(move))
        if random_moves[ply]:
            move = _safe_random_move(frames, int64(random_moves[ply]), move)
        play(position, move)
        search.past = search.past + 1 if position.quiet else 0
    return len(positions)
