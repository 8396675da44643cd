"""Game records as PGN, read as forgivingly as people type them."""

from parlour.trap.pgn.reader import read_games
from parlour.trap.pgn.record import Record, Step

__all__ = ["Record", "Step", "read_games"]
