"""What can be asked of a printout. Unlike the rest of the package, this loads no ReportLab."""

PARTS = ("cards", "tiles", "rules", "answers", "board")
"""The board stands for all that the other games add."""
SQUARE_MM = 13.0
MIN_SQUARE_MM, MAX_SQUARE_MM = 8, 25
