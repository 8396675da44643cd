"""Trap: the board, game records and the engine. Names follow python-chess."""

from parlour.trap.board import Board, Outcome, Termination
from parlour.trap.moves import IllegalMoveError, InvalidMoveError, Move

__all__ = ["Board", "IllegalMoveError", "InvalidMoveError", "Move", "Outcome", "Termination"]
