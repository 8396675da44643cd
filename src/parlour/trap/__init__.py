"""Trap: the board, game records and the engine. Names follow python-chess."""

from parlour.trap.board import Board
from parlour.trap.moves import IllegalMoveError, InvalidMoveError, Move
from parlour.trap.rules import Outcome, Termination

__all__ = ["Board", "IllegalMoveError", "InvalidMoveError", "Move", "Outcome", "Termination"]
