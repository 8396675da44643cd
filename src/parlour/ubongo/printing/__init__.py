"""A deck and its tiles as a vector PDF, to cut out. Only the modules within load ReportLab."""

SQUARE_MM = 13.0
LEAST_SQUARE_MM, MOST_SQUARE_MM = 8, 25
