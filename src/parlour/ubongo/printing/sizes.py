"""How wide a printed square may be. Unlike the rest of the package, this loads no ReportLab."""

SQUARE_MM = 13.0
LEAST_SQUARE_MM, MOST_SQUARE_MM = 8, 25
