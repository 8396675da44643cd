"""Text as people save it, and messages that the pages translate."""

import codecs
import io
from collections.abc import Callable, Iterator
from typing import BinaryIO

_WINDOWS_FALLBACK = "parlour-windows-1252"


def N_(message: str) -> str:
    """Mark a message for the translation catalogues, leaving it as it is."""
    return message


class Message:
    """A sentence that keeps its template and values apart, so that it can be translated."""

    def __init__(self, template: str, **values: object) -> None:
        self.template = template
        self.values = values

    def translated(self, translate: Callable[[str], str]) -> str:
        values = {
            name: value.translated(translate) if isinstance(value, Message) else value
            for name, value in self.values.items()
        }
        return translate(self.template).format(**values)

    def __str__(self) -> str:
        return self.translated(str)


class InputError(Message, ValueError):
    """Bad input, with a message that names the cause."""


def excerpt(text: str, length: int = 40) -> str:
    """Someone's input, made short and printable enough to quote in a message."""
    shown = "".join(char if char.isprintable() else "?" for char in text[:length])
    return shown + "…" if len(text) > length else shown


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error(_WINDOWS_FALLBACK, _as_windows_1252)


def _encoding(head: bytes) -> str:
    if head.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if head[1:2] == b"\0":
        return "utf-16-le"
    return "utf-16-be" if head[:1] == b"\0" else "utf-8"


def decoded_lines(stream: BinaryIO) -> Iterator[str]:
    """The lines of a file in UTF-8, UTF-16, UTF-32 or Windows-1252, without their line ends."""
    chunk = stream.read(1 << 16)
    encoding = _encoding(chunk)
    errors = _WINDOWS_FALLBACK if encoding == "utf-8" else "replace"
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(errors), translate=True)
    unfinished: list[str] = []
    while True:
        *lines, rest = decoder.decode(chunk, final=not chunk).split("\n")
        for line in lines:
            # Files joined end to end have a byte order mark at each start. Elsewhere it is someone's text.
            yield ("".join(unfinished) + line).lstrip("\ufeff")
            unfinished.clear()
        unfinished.append(rest)
        if not chunk:
            break
        chunk = stream.read(1 << 16)
    if last := "".join(unfinished).lstrip("\ufeff").rstrip("\x1a"):
        yield last


def lines_of(text: str) -> Iterator[str]:
    """The lines of pasted text, read as its file would be."""
    return decoded_lines(io.BytesIO(text.encode(errors="replace")))
