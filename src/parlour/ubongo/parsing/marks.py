"""Which marks of a drawing are its squares."""

import re
import string
from collections.abc import Mapping

from parlour.core.text import N_, InputError, excerpt
from parlour.ubongo import shapes
from parlour.ubongo.parsing.grid import cells_in
from parlour.ubongo.parsing.lines import EITHER, GAPS, HOLLOW, SOLID, Line

Legend = Mapping[str, bool]
"""By mark, whether the file says that it is a square."""

_ENTRY = re.compile(r"(?<![^\s,;(])[\"'“]?([^\s=])[\"'”]? ?(?:=|:(?= )| is | means )\s*([^\W\d][^,;=]{1,60})")
_SAYS_GAP = re.compile(
    r"\b(gaps?|empty|blank|holes?|nothing|outside|no|not|none|wall|blocked|"
    r"leeg|gat|geen|niets|leer|lücke|loch|keine?|nichts|vide|trou|rien|pas)\b",
    re.I,
)
_SAYS_SQUARE = re.compile(
    r"square|tile|area|fill|cover|white|cell|card|vak|vlak|feld|fläche|case|carré", re.I
)
_LABELS = string.ascii_letters + "123456789"
_YES_AND_NO = [{"Y", "N"}, {"J", "N"}, {"W", "B"}, {"T", "F"}]


def legend_in(line: Line) -> Legend:
    """From words such as `X = square, O = empty`."""
    legend, at = {}, 0
    while match := _ENTRY.search(line.text, at):
        mark, meaning, at = match[1], re.sub(r"\s\S$", "", match[2].strip()), match.start(2) + 1
        if _SAYS_GAP.search(meaning) or _SAYS_SQUARE.search(meaning):
            legend[mark] = not _SAYS_GAP.search(meaning)
        elif mark in SOLID + HOLLOW + EITHER + GAPS + "X" and "=" in match[0]:
            message = N_("Is “{text}” a square or a gap? Say “square” or “gap”, or draw with # and . alone.")
            raise line.error(message, match.start(1), text=excerpt(mark))
    return legend


def _error_at(mark: str, template: str, lines: list[Line], rows: list[str]) -> InputError:
    line = next(line for line, row in zip(lines, rows, strict=True) if mark in row)
    return line.error(template, line.text.index(mark), text=excerpt(mark))


def _is_named_for_its_shape(tile: tuple[str, shapes.Shape]) -> bool:
    """As tetrominoes and pentominoes are, among which only the square is called O."""
    label, cells = tile
    if label.upper() == "O":
        return len(cells) == 4 and shapes.extent(shapes.normalised(cells)) == (2, 2)
    return label.upper() in "FIJLNPSTUVWXYZ" and len(cells) in (4, 5)


def _check_lettering(labels: list[str], lines: list[Line], rows: list[str]) -> None:
    """Letters or digits are squares if they draw tiles, or count the squares. Else they may be anything."""
    cells = {
        label: frozenset((r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark == label)
        for label in labels
    }
    in_order = "".join(mark for row in rows for mark in row if mark in labels)
    if len(labels) == 1 or (
        in_order[0] in "aA1" and in_order.lower() in string.ascii_lowercase + "123456789"
    ):
        return
    pair = {label.upper() for label in labels} if len(labels) == 2 else set()
    are_tiles = {len(each) for each in cells.values()} == {5} or (
        all(map(_is_named_for_its_shape, cells.items())) and pair != {"X", "O"}
    )
    may_mean_gap = (pair in _YES_AND_NO or pair & {"X", "O"}) and not are_tiles
    for label in sorted(labels, key=lambda label: (label in "Xx1", len(cells[label]))):
        if may_mean_gap or len(cells[label]) == 1 or len(shapes.parts(cells[label])) > 1:
            message = N_("“{text}” could be a square, a gap or part of a title. Draw with # and . instead.")
            raise _error_at(label, message, lines, rows)


def _squares(lines: list[Line], rows: list[str], legend: Legend) -> set[str]:
    marks = [mark for mark in dict.fromkeys("".join(rows)) if mark not in legend and mark not in GAPS]
    said = {mark for mark, is_square in legend.items() if is_square}
    filled = [mark for mark in marks if mark not in HOLLOW]
    is_plain = any(mark in SOLID + "⬛" for mark in [*filled, *said]) or set(filled) <= set("XxOo")
    allowed = SOLID + EITHER + "Xx" if is_plain else _LABELS
    if stray := next((mark for mark in filled if mark not in allowed), None):
        message = N_("“{text}” could be a square, a gap or part of a title. Draw with # and . instead.")
        if stray != "1":
            message = N_("“{text}” is neither a square (# X 1 O) nor a gap (. 0 - _ or a space).")
        raise _error_at(stray, message, lines, rows)
    if not is_plain:
        _check_lettering(filled, lines, rows)
    elif (either := [mark for mark in filled if mark in EITHER]) and len(either) < len({*filled, *said}):
        message = N_(
            "{text} stands beside other marks, so it could be a square or a gap. Use # and . instead."
        )
        raise _error_at(either[0], message, lines, rows)
    return {*filled, *said} or set(marks)


def drawn(lines: list[Line], legend: Legend) -> list[str]:
    """The rows, with `#` and `.`, down to the last that has a square."""
    rows = cells_in(lines) if lines else []
    squares = _squares(lines, rows, legend)
    while rows and squares.isdisjoint(rows[-1]):
        rows.pop()
    if not rows:
        raise InputError(N_("The shape has no squares."))
    width = max(map(len, rows))
    return ["".join("#" if mark in squares else "." for mark in row).ljust(width, ".") for row in rows]
