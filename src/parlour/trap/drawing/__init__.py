"""Trap as SVG, as pixels and on paper."""
