"""Ubongo Mini as SVG, as pixels and on paper."""
