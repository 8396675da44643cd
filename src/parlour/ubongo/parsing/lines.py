"""A drawing's lines, and telling words from rows."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from parlour.core.text import N_, InputError

SOLID = "#*@█▓■▪◼◾●×✕✖❌🟥🟦🟧🟨🟩🟪🟫"
HOLLOW = "□▫◻◽⬜☐░"
"""Gaps beside other marks, and squares by themselves."""
EITHER = "Oo⬛"
"""Squares by themselves. Beside other squares, some people mean a gap."""
GAPS = ". 0-_·•∙–−"
SEPARATORS = ",;\t|"
SQUARES = SOLID + EITHER + "Xx1"
_MARKS = frozenset(SQUARES + HOLLOW + GAPS + SEPARATORS + '"')
_MAX_LINES, _MAX_COLUMNS, _MAX_CHARACTERS = 2_000, 2_000, 100_000
# What word processors and chat programs make of plain keys.
_AS_TYPED = str.maketrans(
    {"…": "...", "\xa0": " ", "\uff03": "#"}
    | dict.fromkeys("│┃║", "|")
    | dict.fromkeys("\ufe0e\ufe0f\u200b\ufeff", "")
)


class Line(NamedTuple):
    number: int
    text: str

    @property
    def is_blank(self) -> bool:
        return not self.text.strip(',;\t "')

    @property
    def has_square(self) -> bool:
        return any(mark in SQUARES + HOLLOW for mark in self.text)

    @property
    def is_marks(self) -> bool:
        return _MARKS.issuperset(self.text)

    @property
    def has_note(self) -> bool:
        """Whether this may be a spreadsheet's row with a note beside it."""
        *cells, _ = re.split("[,;\t]", self.text)
        return any(len(cell) == 1 and cell in SOLID + "Xx1" for cell in cells)

    @property
    def is_words(self) -> bool:
        """Plainly words, whatever the drawing is made of. A row with a stray key in it is not."""
        if self.is_marks or self.has_note:
            return False
        if re.search(r"\d[./-]\d\d?[./-]\d\d|\b[A-Z][a-z]{2}", self.text):
            return True
        if re.fullmatch(r"\s*[a-z.]+[\s,;]*", self.text):
            return False  # one word in small letters may be a row of lettered squares
        return any(_is_word(word) for word in re.findall(r"[^\W\d_]{2,}", self.text) if not word.isupper())

    def error(self, template: str, column: int | None = None, **values: object) -> InputError:
        reason = InputError(template, **values)
        if column is None:
            return InputError(N_("Line {line}: {reason}"), line=self.number, reason=reason)
        message = N_("Line {line}, column {column}: {reason}")
        return InputError(message, line=self.number, column=column + 1, reason=reason)


def _is_word(letters: str) -> bool:
    """In a row of lettered tiles, letters come in runs."""
    runs = len(re.findall(r"(.)\1*", letters))
    return not letters.isascii() or (3 * runs > 2 * len(letters) and not _MARKS.issuperset(letters))


def could_be_a_word(line: Line) -> bool:
    """Capitals, one word or a number, which are a title unless the drawing is made of such."""
    words = re.findall(r"[^\W_]+", line.text)
    is_bare = re.fullmatch(r"[\w\s,;:\"'()/!?]+|[\w\s]+\.[\s,;]*", line.text) and not line.is_marks
    is_number = len(words) == 1 and words[0].isdigit()
    has_word = any(_is_word(word) for word in words if len(word) > 1 and not word.isdigit())
    return bool(is_bare) and not line.has_note and (is_number or has_word)


def check_has_no_row(line: Line) -> None:
    """For a line that is about to be left out."""
    if row := re.search(rf"(?<![^\s:=])(?=\S*[{SOLID}X])[{SOLID}Xx.]{{2,}}(?![^\s,;])", line.text):
        message = N_(
            "This line has both words and squares. Put the words on a line of their own, or after a ;."
        )
        raise line.error(message, row.start())


def _without_remark(text: str) -> str:
    """A spreadsheet's row has semicolons too, but only single marks between them."""
    if ";" not in text and "//" not in text:
        return text
    if not (match := re.match(r"([^;]*?[^;\s]\s+|[^;]*?[^;\s\"]{2}[^;]*)(?:;|//)(.*)", text)):
        return text
    is_remark = any(len(cell.strip(' "')) > 1 and not _MARKS.issuperset(cell) for cell in match[2].split(";"))
    return match[1].rstrip() if is_remark else text


def limited(texts: Iterable[str]) -> list[str]:
    """Reading stops as soon as a file is too large."""
    lines, size = [], 0
    for text in texts:
        lines.append(text)
        size += len(text.rstrip(",;\t "))  # a spreadsheet pads its rows with empty cells
        if len(lines) > _MAX_LINES or len(text) > _MAX_COLUMNS or size > _MAX_CHARACTERS:
            raise InputError(N_("The file is too large for a drawing of at most 32 by 32 squares."))
    return lines


def numbered(texts: Iterable[str]) -> list[Line]:
    """The lines of a file, without its comments."""
    lines = []
    for number, text in enumerate(limited(texts), 1):
        if not re.fullmatch(r"\s*```[a-z]*\s*|sep=.[\s,;]*", text):  # from a chat, or from Excel
            lines.append(Line(number, text.translate(_AS_TYPED)))

    def is_cells(line: Line) -> bool:
        return all(len(cell.strip(' "')) < 2 for cell in line.text.split(";"))

    # A spreadsheet's row that begins with an empty cell also begins with a semicolon.
    rows = [line for line in lines if not line.is_blank and (is_cells(line) or line.is_marks)]
    is_sheet = any(";" in line.text.strip()[1:] for line in rows) or all(line.text[0] == ";" for line in rows)
    return [
        line._replace(text=_without_remark(line.text))
        for line in lines
        if not line.text.lstrip().startswith((";", "//")) or (is_sheet and is_cells(line))
    ]
