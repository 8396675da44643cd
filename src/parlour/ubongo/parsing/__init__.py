"""Areas and tiles as people type them, or save them from a spreadsheet.

A line is left out only if it cannot be a row. One that might be is read as one, or refused by its number.
"""

from parlour.ubongo.parsing.area import read_area
from parlour.ubongo.parsing.tiles import choose_tiles, read_tiles

__all__ = ["choose_tiles", "read_area", "read_tiles"]
