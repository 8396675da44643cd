"""A file of tiles, and a choice among them."""

import itertools
import re
import string
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from parlour.core.text import N_, InputError, excerpt
from parlour.ubongo import shapes
from parlour.ubongo.parsing.grid import is_rule, without_labels
from parlour.ubongo.parsing.lines import GAPS, SEPARATORS, Line, check_has_no_row, numbered
from parlour.ubongo.parsing.marks import drawn, legend_in
from parlour.ubongo.sets import TileSet
from parlour.ubongo.solver.puzzle import MAX_TILES

_FLIP = re.compile(r"\s*flip\w*[\s:=,;\"]*(?:(yes|y|true|on|1|allowed)|no|n|false|off|0)[\s,;.\"]*", re.I)
_COPIES = re.compile(
    r"(?:(?<![^\s(,:])|(?<=(?-i:[A-Z])))[x×*] ?(\d{1,4})\b"
    r"|\b(\d{1,4}) ?(?:[x×]|copies|times|pieces|pcs)(?!\w)|\((\d{1,4})\)|: ?(\d{1,4})[\s,;]*$",
    re.I,
)
_COUNT_IN_WORDS = re.compile(r"\b(twice|thrice|two|three|four|five|six|both|copies|times|each)\b", re.I)
_LONGEST_NAME = 24


class _Heading(NamedTuple):
    line: Line
    name: str
    copies: int | None
    has_colon: bool


def _heading(line: Line) -> _Heading:
    check_has_no_row(line)
    counts = [int("".join(groups)) for groups in _COPIES.findall(line.text)]
    text = _COPIES.sub(" ", line.text)
    is_spelled_out = re.search("[:(]", line.text) and _COUNT_IN_WORDS.search(text)
    if len(counts) > 1 or 0 in counts or is_spelled_out:
        raise line.error(N_("Give a tile’s number of copies once, as in “L x2:”."))
    words = re.findall(r"\w+", text)
    name = "_".join(words[1:] if len(words) > 1 and words[0].lower() == "tile" else words)
    return _Heading(line, name[:_LONGEST_NAME], counts[0] if counts else None, ":" in line.text)


def _letters(line: Line) -> set[str]:
    return set(line.text) - set(GAPS + SEPARATORS + '"')


def _is_row(line: Line, following: Line | None) -> bool:
    """A single letter is a name, unless the tile is drawn with that letter."""
    if line.is_words or ":" in line.text or (_COPIES.search(line.text) and not line.is_marks):
        return False
    if len(re.findall(r"\w", line.text)) > 1 and len(_letters(line)) == 1:
        return not line.text.strip().isdecimal() or line.is_marks
    if not re.fullmatch(r"\s*(?:\w+(?: \w+)?|\d+[.)])[\s,;]*", line.text):
        return True
    if following is not None and following.has_square and following.is_marks:
        return line.is_marks and (line.text.strip() != "1" or "1" in following.text)
    return line.is_marks or (following is not None and _letters(following) == _letters(line))


def _split_at_colon(line: Line) -> list[Line]:
    """A tile's first row may stand beside its name, as in `Domino: ##`."""
    name, colon, row = line.text.partition(":")
    beside = line._replace(text=" " * len(name + colon) + row)
    if beside.has_square and beside.is_marks and not row.strip(" ,;").isdecimal():
        return [line._replace(text=name + colon), beside]
    return [line]


def _parts(lines: list[Line]) -> Iterator[_Heading | list[Line]]:
    rows: list[Line] = []
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        goes_on = bool(rows) and _letters(line) == _letters(rows[-1])
        if not line.is_blank and (goes_on or _is_row(line, following)):
            rows.append(line)
            continue
        if rows:
            yield rows
        rows = []
        if not line.is_blank:
            yield _heading(line)
    if rows:
        yield rows


def _tiles_in(lines: list[Line]) -> Iterator[tuple[_Heading | None, list[Line]]]:
    parts = list(_parts([each for line in lines for each in _split_at_colon(line)]))
    for index, part in enumerate(parts):
        before, after = parts[index - 1] if index else None, parts[index + 1 : index + 2]
        if isinstance(part, list):
            heading = before if isinstance(before, _Heading) else None
            is_title = heading and "_" in heading.name and heading.line.number < part[0].number - 1
            yield (
                None if heading and is_title and not (heading.copies or heading.has_colon) else heading,
                part,
            )
        elif not (after and isinstance(after[0], list)):
            is_prose = (part.line.is_words and "_" in part.name) or index == 0
            if part.copies or not is_prose or (index and part.line.text.rstrip(" ,;").endswith(":")):
                raise part.line.error(
                    N_("“{text}” has no drawing under it."), text=excerpt(part.line.text.strip())
                )


def _may_flip(lines: list[Line]) -> bool:
    answers = set()
    for line in lines:
        match = _FLIP.fullmatch(line.text)
        answers.add(match and bool(match[1]))
        if match is None or len(answers) > 1:
            raise line.error(N_("Say “flip: yes” or “flip: no”, once, on a line of its own."))
    return True in answers


def _one_tile(rows: list[Line], legend: Mapping[str, bool]) -> list[str]:
    rows = without_labels(rows)
    drawing = drawn(rows, legend)
    letters = {mark.upper() for row in rows for mark in row.text if mark.isalnum() and mark not in legend}
    if len(letters - {"0"}) > 1 or len(shapes.parts(shapes.from_rows(drawing))) > 1:
        raise rows[0].error(
            N_("This drawing is not one tile. Draw each under the last, with a blank line between.")
        )
    return drawing


def read_tiles(text_lines: Iterable[str]) -> TileSet:
    """Drawings set apart by blank lines, each under an optional `name:` or `name x3:`."""
    lines = [line for line in numbered(text_lines) if not is_rule(line)]
    flips = [line for line in lines if re.search(r"\bflip", line.text, re.I)]
    legends = {line: legend_in(line) for line in lines if line.is_words and "=" in line.text}
    legend = {mark: says for each in legends.values() for mark, says in each.items()}
    said = {*flips, *(line for line, each in legends.items() if each)}
    may_flip = _may_flip(flips)
    found = list(_tiles_in([line._replace(text="") if line in said else line for line in lines]))
    given = {heading.name for heading, _ in found if heading}
    letters = (first + second for first in ("", *"ABC") for second in string.ascii_uppercase)
    spare = (name for name in itertools.chain(letters, map(str, itertools.count())) if name not in given)
    tiles: dict[str, list[str]] = {}
    for heading, rows in found:
        drawing, letter = _one_tile(rows, legend), re.search("[A-NP-WYZ]", rows[-1].text)
        name = (heading and heading.name) or (letter[0] if letter else next(spare))
        for _ in range((heading and heading.copies) or 1):
            _add_copy(tiles, name, drawing)
    if not tiles:
        raise InputError(N_("The file has no tiles."))
    return TileSet(tiles, may_flip)


def _add_copy(tiles: dict[str, list[str]], name: str, rows: list[str]) -> None:
    """A second A is called A2."""
    if len(tiles) == MAX_TILES:
        raise InputError(N_("The solver takes {most} tiles at most."), most=MAX_TILES)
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
