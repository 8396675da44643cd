"""Trap at a table."""

from parlour.trap.table.game import Trap

__all__ = ["Trap"]
