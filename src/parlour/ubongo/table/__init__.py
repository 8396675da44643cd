"""Ubongo Mini at a table."""

from parlour.ubongo.table.game import Ubongo

__all__ = ["Ubongo"]
