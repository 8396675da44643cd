"""How the compiled search's state lies in memory. Nothing here needs the compiler."""

# A row of the stack: these, then the window, the pieces still in hand, and the pieces still to try.
CELL, PIECE, TILES, TOTAL, SLOT, WINDOW = range(6)
FINISHED, FOUND, PAUSED, OVERFLOWED = range(4)
DEPTH, GOAL, LISTING, STEPS = range(4)
