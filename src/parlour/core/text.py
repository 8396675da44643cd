"""Text as people save it, and messages that the pages translate."""

import io
from collections.abc import Callable, Iterator
from typing import BinaryIO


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


def decoded_lines(stream: BinaryIO) -> Iterator[str]:
    """The lines of a file in UTF-8, without their line ends. Raises `InputError` at other bytes."""
    for number, raw in enumerate((line for chunk in stream for line in chunk.splitlines()), 1):
        try:
            # Line by line, since files joined end to end have a byte order mark at each start.
            line = raw.decode("utf-8-sig")
        except UnicodeDecodeError:
            line = None
        if line is None or "\0" in line:  # plain letters in UTF-16 are valid UTF-8, with zeros between
            raise InputError(N_("Line {line} is not UTF-8 text. Save the file as UTF-8."), line=number)
        yield line.rstrip("\x1a")


def lines_of(text: str) -> Iterator[str]:
    """The lines of pasted text, read as its file would be."""
    return decoded_lines(io.BytesIO(text.encode(errors="replace")))
