"""Compiled code as we ship it: CPU-independent LLVM bitcode, with a digest of its source."""

import hashlib
import json
import lzma
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import numpy as np

from parlour.core.files import PACKAGE_DIR

SHIPPED = "portable.xz"
"""Its name, beside a module of entries."""


def digest_of(sources: Iterable[str]) -> str:
    """As text, since a checkout may have other line ends."""
    return hashlib.sha256(
        "\0".join((PACKAGE_DIR / each).read_text("utf-8") for each in sources).encode()
    ).hexdigest()


def leaves(arguments: Iterable[object]) -> list[object]:
    found = []
    for each in arguments:
        found += leaves(each) if isinstance(each, tuple) else [each]
    return found


def kinds_of(arguments: Iterable[object]) -> list[str]:
    """Machine code checks nothing, so a call's arguments are compared with those that it was made for."""
    return [
        f"{each.ndim} {each.dtype.str} {each.flags.c_contiguous}"
        if isinstance(each, np.ndarray)
        else "number"
        for each in leaves(arguments)
    ]


class Portable(NamedTuple):
    sources: list[str]
    digest: str
    entry_points: dict[str, list[str]]
    """By name, the kinds of its arguments."""
    bitcode: bytes

    def serialise(self) -> bytes:
        return lzma.compress(json.dumps(self[:-1]).encode() + b"\n" + self.bitcode)

    @classmethod
    def read(cls, path: Path) -> "Portable | None":
        """None if it is missing or damaged, or the source has changed since."""
        with suppress(OSError, ValueError, lzma.LZMAError):
            head, _, bitcode = lzma.decompress(path.read_bytes()).partition(b"\n")
            found = cls._make([*json.loads(head), bitcode])
            return found if digest_of(found.sources) == found.digest else None
        return None
