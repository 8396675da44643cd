"""A solution, and how it draws itself."""

import colorsys
from html import escape

from parlour.ubongo.shapes import Cell, extent, outline

_SQUARE = 32
_GOLDEN_TURN = 0.381966


def tile_colour(index: int) -> str:
    """A light colour that differs well from those of the neighbouring indexes."""
    channels = colorsys.hls_to_rgb((0.58 + index * _GOLDEN_TURN) % 1, 0.66 + 0.08 * (index % 3 - 1), 0.7)
    return "#" + "".join(f"{round(channel * 255):02x}" for channel in channels)


class Tiling(dict[str, list[Cell]]):
    """A solution: by tile name, the cells that the tile covers. It draws itself in a notebook."""

    def grid(self) -> list[list[str | None]]:
        """The tile on each cell, row by row."""
        names = {cell: name for name, cells in self.items() for cell in cells}
        height, width = extent(names) if names else (0, 0)
        return [[names.get((row, column)) for column in range(width)] for row in range(height)]

    def svg(self) -> str:
        height, width = extent([(0, 0), *(cell for cells in self.values() for cell in cells)])
        parts = []
        for index, (name, cells) in enumerate(self.items()):
            squares = "".join(f"M{column} {row}h1v1h-1z" for row, column in cells)
            edges = "".join(f"M{x} {y}L{to_x} {to_y}" for (y, x), (to_y, to_x) in outline(frozenset(cells)))
            row, column = cells[len(cells) // 2]
            parts.append(
                f'<path d="{squares}" fill="{tile_colour(index)}"/>'
                f'<path d="{edges}" stroke="#222" stroke-width=".08" stroke-linecap="round"/>'
                f'<text x="{column + 0.5}" y="{row + 0.65}" font-size=".42">{escape(name)}</text>'
            )
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-.1 -.1 {width + 0.2} {height + 0.2}" '
            f'width="{width * _SQUARE}" height="{height * _SQUARE}" font-family="sans-serif" '
            f'text-anchor="middle">{"".join(parts)}</svg>'
        )

    _repr_svg_ = svg
