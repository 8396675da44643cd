"""One drawing, with whatever people write above and below it."""

import itertools
import re
from collections.abc import Iterable

from parlour.core.text import N_
from parlour.ubongo import shapes
from parlour.ubongo.parsing.grid import is_rule, without_labels
from parlour.ubongo.parsing.lines import Line, check_has_no_row, could_be_a_word, limited, numbered
from parlour.ubongo.parsing.marks import drawn, legend_in

_UNDERLINE = re.compile(r"\s*(-{3,}|_{3,})[\s,;]*")


def _count_of_words(lines: list[Line], is_lettered: bool) -> int:
    """How many lines at the start are no part of the drawing."""
    count = 0
    for index, (line, following) in enumerate(zip(lines, [*lines[1:], None], strict=False)):
        is_apart = following is not None and (
            following.is_blank or bool(_UNDERLINE.fullmatch(following.text))
        )
        if line.is_words or (following and could_be_a_word(line) and (is_apart or not is_lettered)):
            is_heading = is_apart and re.match("#+ ", line.text)  # as in Markdown
            check_has_no_row(line._replace(text=line.text.lstrip("#")) if is_heading else line)
        elif not line.is_blank and not (
            index and _UNDERLINE.fullmatch(line.text) and lines[index - 1].is_words
        ):
            break
        count = index + 1
    return count


def _is_lettered(lines: list[Line]) -> bool:
    """Whether the squares may be letters, so that a word may be a row."""
    rows = [line for line in lines if not (line.is_blank or line.is_words or could_be_a_word(line))]
    return not rows or not all(line.is_marks for line in rows)


def _without_double_spacing(lines: list[Line]) -> list[Line]:
    is_double = len(lines) > 4 and all(line.is_blank == index % 2 for index, line in enumerate(lines))
    return lines[::2] if is_double and not "".join(line.text for line in lines[1::2]).strip() else lines


def _as_rows(text_lines: Iterable[str]) -> Iterable[str]:
    """A program prints a drawing as a list of lists or of strings, which may be all on one line."""
    lines = limited(text_lines)
    text = re.sub(r"^\s*\w+\s*=", "", " ".join(lines)).strip().rstrip(";")
    if not re.fullmatch(r"\[\s*+[\[\"'].*\]", text):
        return lines
    row = r"\[[^\[\]]*+\]" if text[1:].lstrip()[0] == "[" else r"\"[^\"]*+\"|'[^']*+'"
    if re.sub(row, "", text[1:-1]).strip(", \t"):
        return lines
    return [
        re.sub("(?<=,) +", "", each[1:-1].strip().replace("'", '"')) if each[0] == "[" else each[1:-1]
        for each in re.findall(row, text[1:-1])
    ]


def _check_not_coordinates(lines: list[Line]) -> None:
    """Pairs of numbers would be read as a drawing two squares wide."""
    message = N_("This looks like a list of coordinates. Draw the area with # and . instead.")
    rows = [line for line in lines if not (line.is_blank or line.is_words)]
    pairs = [re.fullmatch(r"\W*+(\d++)[\s,;]++(\d++)\W*+", line.text) for line in rows]
    cells = {(int(pair[1]), int(pair[2])) for pair in pairs if pair}
    # Tiles drawn in digits would repeat a row, or not hang together as cells.
    if len(cells) == len(rows) > 2 and len(shapes.parts(frozenset(cells))) == 1 and max(map(max, cells)) > 1:
        raise rows[0].error(message)
    axis = r"\"?(?:rows?|col(?:umn)?s?|rij|kolom|ligne|colonne|zeile|spalte|r|c|x|y)\"?"
    for line, following in itertools.pairwise(line for line in lines if not line.is_blank):
        match = re.fullmatch(rf"\s*({axis})[\s,;|]+({axis})[\s,;]*", line.text, re.I)
        is_heading = match and match[1].lower() != match[2].lower()
        if is_heading and re.fullmatch(r"\W*+\d++\W++\d++\W*+", following.text):
            raise line.error(message)


def read_area(text_lines: Iterable[str]) -> list[str]:
    """The rows of a typed area, with `#` and `.`."""
    lines = [line for line in numbered(_as_rows(text_lines)) if not is_rule(line)]
    if any(line.text.lstrip().startswith("|") for line in lines):
        lines = [line for line in lines if not _UNDERLINE.fullmatch(line.text)]
    _check_not_coordinates(lines)
    is_lettered = _is_lettered(lines)
    start = _count_of_words(lines, is_lettered)
    stop = len(lines) - _count_of_words(lines[start:][::-1], is_lettered)
    legend = {mark: says for line in lines[:start] + lines[stop:] for mark, says in legend_in(line).items()}
    rows = _without_double_spacing(lines[start:stop])
    if words := next((line for line in rows if line.is_words), None):
        check_has_no_row(words)
        raise words.error(N_("Words stand in the middle of the drawing. A file holds one area."))
    return drawn(without_labels(rows) if rows else [], legend)
