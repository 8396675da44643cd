"""The games that a command is given: in a file, on standard input, or as a link."""

from collections.abc import Iterator

from parlour.core.files import reading
from parlour.core.links import code_in, is_link
from parlour.core.text import InputError
from parlour.trap.pgn.reader import games_and_errors
from parlour.trap.pgn.record import Record


def _linked(link: str) -> Record:
    from parlour.trap.links.codes import GAME, decode  # a table's models are slow to import
    from parlour.trap.links.records import record_of

    return record_of(decode(code_in(link, GAME)))


def games_or_errors_in(given: str) -> Iterator[Record | InputError]:
    if is_link(given):
        yield _linked(given)
        return
    with reading(given) as source:
        yield from games_and_errors(source)


def games_in(given: str) -> Iterator[Record]:
    for each in games_or_errors_in(given):
        if isinstance(each, InputError):
            raise each
        yield each
