"""Tiles that lie in an area already, in the JSON that `parlour ubongo solve --json` prints."""

import json
from collections.abc import Iterable
from typing import Any

from parlour.core.text import InputError, excerpt

_MAX_LETTERS = 200_000
_FORM = """Placed tiles are written as --json prints them, such as {example}."""
_EXAMPLE = '{"A": [[0, 1], [0, 2]]}'


def _each_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = {}
    for name, cells in pairs:
        if name in found:
            raise InputError("Tile {tile} is placed twice.", tile=excerpt(name))
        found[name] = cells
    return found


def read_placed(lines: Iterable[str]) -> dict[str, Any]:
    """The solver checks the cells."""
    text = ""
    for line in lines:
        if len(text := text + line.rstrip("\r\n") + "\n") > _MAX_LETTERS:
            raise InputError("The file of placed tiles is too long.")
    try:
        placed = json.loads(text, object_pairs_hook=_each_once)
    except json.JSONDecodeError as error:
        message = "Line {line} of the placed tiles: {problem}. " + _FORM
        raise InputError(message, line=error.lineno, problem=error.msg, example=_EXAMPLE) from None
    except RecursionError:
        placed = None
    if not isinstance(placed, dict):
        raise InputError(_FORM, example=_EXAMPLE)
    return placed
