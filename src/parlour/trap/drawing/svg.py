"""A board, or a part of one, as SVG: for notebooks and the diagrams in the rules."""

from collections.abc import Sequence

from parlour.trap.moves import PASS, SIZE, Move

_SQUARE = 36
_LIGHT = 'fill="#fff6df" stroke="#7a5a2e"'
_DARK = 'fill="#33211a" stroke="#120a06"'


def _centre(index: int) -> int:
    return index * _SQUARE + _SQUARE // 2


def _square(symbol: str, x: int, y: int) -> str:
    if symbol == ".":
        return f'<circle cx="{x}" cy="{y}" r="6" fill="#b9884c"/>'
    ball = f'<circle cx="{x}" cy="{y}" r="14" {_LIGHT if symbol in "oO" else _DARK} stroke-width="1.5"/>'
    cross = f'<path d="M{x - 7} {y - 7}l14 14m0-14l-14 14" stroke="#ff5d47" stroke-width="4"/>'
    return ball + cross if symbol.isupper() else ball


def board_svg(rows: Sequence[str], move: Move | None = None) -> str:
    """Draw rows of `o`, `x` and `.`, the last being rank 1. A capital is a ball that is taken."""
    width, height = len(rows[0]) * _SQUARE, len(rows) * _SQUARE
    parts = [f'<rect width="{width}" height="{height}" rx="10" fill="#dfb577"/>']
    if move is not None and move != PASS:
        (x, y), (to_x, to_y) = ((_centre(at % SIZE), height - _centre(at // SIZE)) for at in move)
        parts.append(
            f'<path d="M{x} {y}L{to_x} {to_y}" stroke="#1f7a5c" stroke-width="8" stroke-linecap="round"/>'
            f'<circle cx="{to_x}" cy="{to_y}" r="17.5" fill="#1f7a5c"/>'
        )
    parts += [
        _square(symbol, _centre(column), _centre(row))
        for row, line in enumerate(rows)
        for column, symbol in enumerate(line)
    ]
    size = f'viewBox="0 0 {width} {height}" width="{width}" height="{height}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{"".join(parts)}</svg>'
