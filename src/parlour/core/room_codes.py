"""Codes that a child can read off a wall, and type."""

import re
import secrets

LETTERS = "CDFHJKMNPRTWXY3479"
"""No two look alike, and with no vowel they spell no word."""
LENGTH = 6
_PREFIX = "room."
"""No table's id has a dot."""


def new_code(length: int = LENGTH) -> str:
    return "".join(secrets.choice(LETTERS) for _ in range(length))


def code_from(digest: bytes) -> str:
    return "".join(LETTERS[byte % len(LETTERS)] for byte in digest[:LENGTH])


def as_code(typed: str, length: int = LENGTH) -> str | None:
    """Read in any letter case, and with any spaces or dashes. None if it cannot be a code."""
    code = re.sub(r"[\s-]", "", typed).upper()
    return code if re.fullmatch(f"[{LETTERS}]{{{length}}}", code) else None


def log_id(code: str) -> str:
    return _PREFIX + code


def code_in(room_id: str) -> str:
    return room_id.removeprefix(_PREFIX)
