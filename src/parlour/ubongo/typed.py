"""Areas and tiles as people type them, or save them from a spreadsheet."""

import csv
import itertools
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from parlour.text import N_, InputError, excerpt
from parlour.ubongo.sets import TileSet
from parlour.ubongo.solver.puzzle import MOST_TILES

_SQUARES, _GAPS = "#Xx1Oo", ". 0-_\xa0"
_SEPARATORS = ",;\t"
_MARKS = frozenset(_SQUARES + _GAPS + _SEPARATORS + '"')
_MOST_LINES, _MOST_COLUMNS = 2_000, 2_000


class _Line(NamedTuple):
    number: int
    text: str

    @property
    def has_square(self) -> bool:
        return any(mark in _SQUARES for mark in self.text)

    @property
    def is_drawing(self) -> bool:
        return _MARKS.issuperset(self.text)

    @property
    def is_words(self) -> bool:
        """Mostly letters. A row with one stray key in it is not, and gets an error of its own."""
        *cells, _ = re.split(f"[{_SEPARATORS}]", self.text)
        if any(len(cell) == 1 and cell in _SQUARES for cell in cells):
            return False  # a spreadsheet's row with a note beside it
        strays = sum(char not in _MARKS for char in self.text)
        if strays and re.search(r"\b[A-Z][a-z]{2}", self.text):
            return True
        return strays >= 2 and strays > sum(char in "#.-_" for char in self.text.strip("#-_ "))


def _fault(template: str, line: _Line, column: int, **values: object) -> InputError:
    message = N_("Line {line}, column {column}: {reason}")
    return InputError(message, line=line.number, column=column + 1, reason=InputError(template, **values))


def _lines(lines: Iterable[str]) -> Iterator[_Line]:
    for number, text in enumerate(lines, 1):
        if number > _MOST_LINES or len(text) > _MOST_COLUMNS:
            raise InputError(N_("The file is too large for a drawing of at most 32 by 32 squares."))
        if not text.startswith("```"):  # as copied from a chat
            yield _Line(number, text)


def _without_comments(lines: list[_Line]) -> list[_Line]:
    # A spreadsheet's row that begins with an empty cell also begins with a semicolon.
    is_sheet = any(";" in line.text.strip()[1:] and line.is_drawing and line.has_square for line in lines)
    is_sheet = is_sheet or all(
        line.text.startswith(";") for line in lines if line.is_drawing and line.has_square
    )

    def is_comment(line: _Line) -> bool:
        is_row = (
            is_sheet and line.is_drawing and all(len(cell.strip(' "')) < 2 for cell in line.text.split(";"))
        )
        return line.text.lstrip().startswith(";") and not is_row

    return [line for line in lines if not is_comment(line)]


def _cells(line: _Line, separator: str) -> str:
    cells = [
        cell.strip() for cell in next(csv.reader([line.text], delimiter=separator, skipinitialspace=True), [])
    ]
    for column, cell in enumerate(cells):
        if len(cell) > 1:
            raise _fault(
                N_("A spreadsheet’s cell holds one square, not “{text}”."), line, column, text=excerpt(cell)
            )
    return "".join(cell or "." for cell in cells)


def _marks(lines: list[_Line]) -> list[str]:
    """One character a cell."""
    texts = [line.text for line in lines]
    if all(re.fullmatch(r'\s*("[^",;\t]*"|[^",;\t]*)[\s,;]*', text) for text in texts) and any(
        re.search(r"[^\s,;\"]{2}", text) for text in texts
    ):
        # Each row is a single cell, and the only tabs are indentation.
        texts = [text.rstrip(",;\t ").replace('"', "") for text in texts]
        indents = {text[: text.rfind("\t") + 1] for text in texts if text}
        if len(indents) > 1:
            line = next(line for line in lines if "\t" in line.text)
            raise _fault(N_("A tab has no fixed width. Use spaces or dots."), line, line.text.index("\t"))
        return [text[text.rfind("\t") + 1 :] for text in texts]
    separator = max(_SEPARATORS, key="".join(texts).count)
    return [_cells(line, separator) for line in lines] if separator in "".join(texts) else texts


def _without_spacing(rows: list[str]) -> list[str]:
    """Undo an indent that all rows share, and the spaces in `# # .`."""
    rows = [row.replace("\xa0", " ").rstrip() for row in rows]
    indent = min(len(row) - len(row.lstrip()) for row in rows if row)
    rows = [row[indent:] for row in rows]
    is_spaced = all(not row[1::2].strip() for row in rows) and max(map(len, rows)) > 1
    return [row[::2] for row in rows] if is_spaced else rows


def _drawing(lines: list[_Line]) -> list[str]:
    while lines and not lines[-1].has_square and lines[-1].is_drawing:
        lines.pop()
    lines = list(itertools.dropwhile(lambda line: not line.text.strip(_SEPARATORS + ' "'), lines))
    stray = N_("“{text}” is neither a square (# X 1 O) nor a gap (. 0 - _ or a space).")
    for line in lines:
        if match := re.search(f"[^{re.escape(''.join(sorted(_MARKS)))}]", line.text):
            raise _fault(stray, line, match.start(), text=excerpt(match.group()))
    if not lines:
        raise InputError(N_("The shape has no squares."))
    rows = _without_spacing(_marks(lines))
    for line, row in zip(lines, rows, strict=True):
        if odd := next((mark for mark in row if mark not in _SQUARES + _GAPS), None):
            raise _fault(stray, line, line.text.index(odd), text=excerpt(odd))
    # With X for squares, an O may well mean a gap.
    if (text := "".join(rows)).strip(_GAPS + "Oo") and (ring := re.search("[Oo]", text)):
        line = next(line for line in lines if ring.group() in line.text)
        message = N_("O stands beside other marks, so it could be a square or a gap. Use # and . instead.")
        raise _fault(message, line, line.text.index(ring.group()))
    width = max(map(len, rows))
    return ["".join("#" if mark in _SQUARES else "." for mark in row.ljust(width)) for row in rows]


def read_area(text_lines: Iterable[str]) -> list[str]:
    """The rows of a typed area, with `#` and `.`. Titles and blank lines above it count for nothing."""
    lines = _without_comments(list(_lines(text_lines)))
    start = 0
    for index, line in enumerate(lines):
        is_underline = index == start > 0 and re.fullmatch(r"\s*(-{3,}|={3,}|_{3,})\s*", line.text)
        if line.is_words or is_underline or line.text.lower().startswith("sep="):
            start = index + 1
        elif line.has_square or not line.is_drawing:
            break
    return _drawing(lines[start:])


_HEADING = re.compile(
    r"\s*(?:tile\s+)?(?P<name>\w{1,12})(?:\s+[x×*]\s*(?P<copies>[0-9]{1,3}))?\s*(?P<colon>:)?[\s,;]*", re.I
)
_FLIP = re.compile(r"\s*flip\s*[:=]?\s*(?P<answer>yes|no|true|false)[\s,;]*", re.I)


def _blocks(lines: list[_Line]) -> Iterator[tuple[re.Match[str] | None, list[_Line]]]:
    heading: re.Match[str] | None = None
    rows: list[_Line] = []
    for line in [*lines, _Line(0, "")]:
        match = (
            None
            if line.is_drawing and not line.text.rstrip().endswith(":")
            else _HEADING.fullmatch(line.text)
        )
        is_blank = not line.text.strip(_SEPARATORS + " ")
        if match or is_blank or line.is_words:
            if rows:
                yield heading, rows
            heading, rows = (heading if is_blank and not rows else match), []
        else:
            rows.append(line)


def read_tiles(text_lines: Iterable[str]) -> TileSet:
    """Drawings set apart by blank lines, each under an optional `name:` or `name x3:`."""
    lines = _without_comments(list(_lines(text_lines)))
    answers = [match["answer"].lower() for line in lines if (match := _FLIP.fullmatch(line.text))]
    blocks = list(_blocks([line for line in lines if not _FLIP.fullmatch(line.text)]))
    given = {heading["name"] for heading, _ in blocks if heading}
    letters = (first + second for first in ("", *"ABC") for second in "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    spare = (name for name in itertools.chain(letters, map(str, itertools.count())) if name not in given)
    tiles: dict[str, list[str]] = {}
    for heading, rows in blocks:
        name, copies = (heading["name"], int(heading["copies"] or 1)) if heading else (next(spare), 1)
        drawing = _drawing(rows)
        for _ in range(copies):
            _add_copy(tiles, name, drawing)
    if not tiles:
        raise InputError(N_("The file has no tiles."))
    return TileSet(tiles, flip=answers[-1:] in (["yes"], ["true"]))


def _add_copy(tiles: dict[str, list[str]], name: str, rows: list[str]) -> None:
    """A second A is called A2."""
    if len(tiles) == MOST_TILES:
        raise InputError(N_("The solver takes {most} tiles at most."), most=MOST_TILES)
    names = itertools.chain([name], (f"{name}{copy}" for copy in itertools.count(2)))
    tiles[next(free for free in names if free not in tiles)] = rows


def choose_tiles(text: str, tiles: Mapping[str, list[str]]) -> dict[str, list[str]]:
    """The tiles named as `ABD`, `a,b,d` or `A B D`. A name that comes twice gives two such tiles."""
    known = {name.upper(): name for name in tiles} | {name: name for name in tiles}
    chosen: dict[str, list[str]] = {}
    for word in re.findall(r"[^\s,;+]+", text):
        for part in [word] if word in known or word.upper() in known else word:
            if (name := known.get(part) or known.get(part.upper())) is None:
                message = N_("The set has no tile “{text}”. It has: {tiles}.")
                raise InputError(message, text=excerpt(part), tiles=" ".join(tiles))
            _add_copy(chosen, name, tiles[name])
    if not chosen:
        raise InputError(N_("Choose at least one tile."))
    return chosen
