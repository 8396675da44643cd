"""Polyomino tiling: an exact cover of an area by tiles."""

from parlour.ubongo.solver.questions import count_solutions, explain, fits, solve, why_unsolvable

__all__ = ["count_solutions", "explain", "fits", "solve", "why_unsolvable"]
