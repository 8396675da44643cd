"""Moves that get nowhere. Search charges for them, so that a computer neither repeats nor shuffles."""

from parlour.trap.board import Board
from parlour.trap.engine.kernel.packing import PAST_PLIES
from parlour.trap.moves import Move
from parlour.trap.position import BALL_BITS


def stale_moves(board: Board) -> list[Move]:
    """Those that take nothing, and put the mover's balls as they have stood since the last capture.

    None is stale for a side that is behind, since it may play for a draw, or that has no other.
    """
    now, side, moves = board.position, board.turn, board.legal_moves
    if now.ball_count(side) < now.ball_count(1 - side):
        return []
    before = {each[side] for each in board.positions[-1 - min(now.quiet_plies, PAST_PLIES) :]}
    stale = [
        move
        for move in moves
        if now[side] ^ BALL_BITS[move.from_square] ^ BALL_BITS[move.to_square] in before
        and not any(now.capture(move))
    ]
    return stale if len(stale) < len(moves) else []
