"""The one rule for a person's name: it must be visible, and must not disturb the text round it.

`web/static/model/name.js` is the same rule for the pages.
"""

import unicodedata

from parlour.core.text import N_, InputError

MAX_NAME_LENGTH = 40
_MAX_STACKED_MARKS = 5
"""Marks on one letter. Tibetan and pointed Hebrew need this many."""
_UNNAMED = "?"
_JOINERS = "\u200c\u200d\u180e"
_FLAG, _TAGS, _MAX_TAGS = "\U0001f3f4", range(0xE0020, 0xE0080), 7
"""The flags of Wales and its like are spelt in tags."""
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800\ufffc\U0001d159"
"""Letters and symbols that draw nothing."""
_RESERVED = (range(0x2065, 0x2066), range(0xFFF0, 0xFFF9), range(0xE0000, 0xE1000))
"""Not all assigned yet, but fonts are told to draw nothing for them."""
_BREAKS = ("Cc", "Cs", "Zl", "Zp")
_DIRECTIONS = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


def _is_invisible(char: str) -> bool:
    category = unicodedata.category(char)
    is_reserved = category == "Cn" and any(ord(char) in codes for codes in _RESERVED)
    return category == "Cf" or is_reserved or char in _BLANKS


def _clean(name: str) -> tuple[str, bool]:
    """The name without invisible characters, and whether stacked combining marks had to be cut."""
    kept: list[str] = []
    base, marks, tags, is_cut = "", 0, 0, False
    for char in name:
        if (category := unicodedata.category(char)) in _BREAKS or category == "Zs":
            kept.append(char if category == "Zs" else " ")
            base = ""
        elif category.startswith("M"):
            marks += category != "Mc"
            is_cut |= bool(base) and marks > _MAX_STACKED_MARKS
            kept += char * (bool(base) and marks <= _MAX_STACKED_MARKS)
        elif char in _JOINERS:
            # Between plain Latin letters it would only make two names that look the same.
            kept += char * (not base.isascii() and kept[-1] not in _JOINERS)
        elif ord(char) in _TAGS:
            tags += 1
            kept += char * (base == _FLAG and tags <= _MAX_TAGS)
        elif not _is_invisible(char):
            kept.append(char)
            base, marks, tags = char, 0, 0
    return "".join(kept).strip(), is_cut


def sanitise_name(name: str) -> str:
    """As much of a name as keeps the rule, which may be nothing."""
    return _clean(name)[0][:MAX_NAME_LENGTH].strip()


def display_name(name: str) -> str:
    """For a stored name, which may be from before the rule."""
    return sanitise_name(name) or _UNNAMED


def validate_name(name: str) -> str:
    """Invisible characters are dropped and not refused, since whoever typed them cannot find them."""
    name = name.strip()
    cleaned, is_cut = _clean(name)
    if not 0 < len(cleaned) <= MAX_NAME_LENGTH or any(unicodedata.category(char) in _BREAKS for char in name):
        raise InputError(N_("A name has 1 to {most} visible characters, on one line."), most=MAX_NAME_LENGTH)
    if is_cut or any(unicodedata.bidirectional(char) in _DIRECTIONS for char in name):
        raise InputError(N_("A name cannot pile up accents, or change the direction of the text."))
    return cleaned
