"""Ubongo Mini: the tile sets, the solver and the cards."""

from parlour.ubongo.cards.deck import deck
from parlour.ubongo.drawing.svg import Tiling
from parlour.ubongo.sets import SETS
from parlour.ubongo.solver import count_solutions, fits, solve, why_unsolvable

__all__ = ["SETS", "Tiling", "count_solutions", "deck", "fits", "solve", "why_unsolvable"]
