"""From a drawing's lines to one character a cell: without its frame, labels, separators and spacing."""

import csv
import re
from collections.abc import Sequence

from parlour.core.text import N_, excerpt
from parlour.ubongo.parsing.lines import SEPARATORS, Line

_RULE = re.compile(r"[\s+=|:_\-\u2500-\u257f]+")
_LABEL = re.compile(r"\s*\"?(?:(\d{1,2})(?!\d)|([A-Za-z])(?![A-Za-z]))\"?(?:[.)](?= )|:)?")


def is_rule(line: Line) -> bool:
    """An edge of a frame or of a table's cells, which unlike a row of gaps has corners or bars."""
    has_corners = re.search(r"\+-|-\+|\+=|={3}|[\u2500-\u257f]|-:? ?\| ?:?-", line.text)
    return bool(has_corners and _RULE.fullmatch(line.text))


def _counts(labels: Sequence[str]) -> bool:
    """Whether labels count up from the start, or down to it."""
    if all(label.isdecimal() for label in labels):
        numbers = list(map(int, labels))
    elif all(len(label) == 1 and label.isalpha() for label in labels):
        numbers = [ord(label.lower()) - ord("a") for label in labels]
    else:
        return False
    run = list(range(min(numbers), min(numbers) + len(numbers)))
    return len(numbers) > 1 and 0 <= run[0] <= 1 and numbers in (run, run[::-1])


def _is_of_kind(label: str, texts: Sequence[str]) -> bool:
    """Whether marks like this label could belong to the drawing itself."""
    return bool(re.search("[0-9]" if label.isdecimal() else "[A-NP-WYZa-np-wyz]", "".join(texts)))


def _without_row_labels(lines: list[Line]) -> list[Line]:
    matches = [match for line in lines if (match := _LABEL.match(line.text))]
    labels = [match[1] or match[2] for match in matches]
    if len(matches) < len(lines) or not _counts(labels):
        return lines
    rests = [line.text[match.end() :] for line, match in zip(lines, matches, strict=True)]
    is_set_off = all(rest[:1] in " " + SEPARATORS for rest in rests)
    if _is_of_kind(labels[0], rests) and not (is_set_off and "2" in labels):
        return lines
    if all(rest[:1] in ",;\t" for rest in rests):
        rests = [rest[1:] for rest in rests]
    elif all(rest.startswith("  ") for rest, label in zip(rests, labels, strict=True) if len(label) == 1):
        rests = [
            " " * match.end() + rest for match, rest in zip(matches, rests, strict=True)
        ]  # padded for 10
    return [line._replace(text=rest) for line, rest in zip(lines, rests, strict=True)]


def without_labels(lines: list[Line]) -> list[Line]:
    for end, rest in ((lines[0], lines[1:]), (lines[-1], lines[:-1])):
        words = re.findall(r"[^\s,;|\"]+", end.text)
        labels = list(words[0]) if len(words) == 1 else words
        if rest and labels and _counts(labels) and labels[0] < labels[1]:
            rows = _without_row_labels(rest)
            if rows is not rest or not _is_of_kind(labels[0], [line.text for line in rows]):
                return rows
    return _without_row_labels(lines)


def _without_frame(lines: list[Line]) -> list[Line]:
    if not all(line.text.lstrip().startswith("|") for line in lines):
        return lines
    return [line._replace(text=line.text.strip()[1:].removesuffix("|")) for line in lines]


def _cells(line: Line, separator: str) -> str:
    cells = [
        cell.strip() for cell in next(csv.reader([line.text], delimiter=separator, skipinitialspace=True), [])
    ]
    for column, cell in enumerate(cells):
        if len(cell) > 1:
            message = N_("A spreadsheet’s cell holds one square, not “{text}”.")
            raise line.error(message, column, text=excerpt(cell))
    return "".join(cell or "." for cell in cells)


def _marks(lines: list[Line]) -> list[str]:
    texts = [line.text for line in lines]
    if all(re.fullmatch(r'\s*+("[^",;\t|]*+"|[^",;\t|]*+)[\s,;]*+', text) for text in texts) and any(
        re.search(r"[^\s,;\"]{2}", text) for text in texts
    ):
        # Each row is a single cell, and the only tabs are indentation.
        texts = [text.rstrip(",;\t ").replace('"', "") for text in texts]
        indents = {text[: text.rfind("\t") + 1] for text in texts if text}
        if len(indents) > 1:
            line = next(line for line in lines if "\t" in line.text)
            raise line.error(N_("A tab has no fixed width. Use spaces or dots."), line.text.index("\t"))
        return [text[text.rfind("\t") + 1 :] for text in texts]
    separator = max(SEPARATORS, key="".join(texts).count)
    return [_cells(line, separator) for line in lines] if separator in "".join(texts) else texts


def _without_spacing(rows: list[str]) -> list[str]:
    """Undo an indent that all rows share, and the spaces in `# # .`."""
    rows = [row.rstrip() for row in rows]
    indent = min((len(row) - len(row.lstrip()) for row in rows if row), default=0)
    rows = [row[indent:] for row in rows]
    is_spaced = all(not row[1::2].strip() for row in rows) and max(map(len, rows)) > 1
    return [row[::2] for row in rows] if is_spaced else rows


def cells_in(lines: list[Line]) -> list[str]:
    """A row for each line."""
    return _without_spacing(_marks(_without_frame(lines)))
