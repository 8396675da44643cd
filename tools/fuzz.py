"""Fuzz one of the project's parsers: `uv run --group fuzz python -m tools.fuzz pgn -max_total_time=60`.

A parser may refuse its input with its own error. Anything else that it raises is a find.
"""

import io
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["parlour"]):
    from parlour.core import links
    from parlour.core.refusal import RefusalError, parse_model
    from parlour.core.text import InputError, decoded_lines
    from parlour.games import GAMES
    from parlour.server.guards.limits import read_json
    from parlour.tables.requests import SentAction, parse_action
    from parlour.trap import Board
    from parlour.trap.engine.uci import parsing as uci_parsing
    from parlour.trap.links import codes, play, records
    from parlour.trap.pgn import read_games
    from parlour.ubongo import challenge, parsing
    from parlour.ubongo.solver.puzzle import validate_shape, validate_tiles

TABLES = [game.table() for game in GAMES]


def fen(data: bytes) -> None:
    board = Board(data.decode(errors="replace"))
    assert Board(board.fen()).legal_moves == board.legal_moves


def pgn(data: bytes) -> None:
    for record in read_games(io.BytesIO(data)):
        try:
            (again,) = read_games(str(record))
        except ValueError as error:
            raise AssertionError("what was written cannot be read") from error
        assert (again.end().fen(), again.result()) == (record.end().fen(), record.result())


def area(data: bytes) -> None:
    validate_shape(parsing.read_area(decoded_lines(io.BytesIO(data))))


def tiles(data: bytes) -> None:
    found = parsing.read_tiles(decoded_lines(io.BytesIO(data))).tiles
    validate_tiles(found)
    parsing.choose_tiles(data[:6].decode(errors="replace"), found)


def commands(data: bytes) -> None:
    for parse in (uci_parsing.parse_position, uci_parsing.parse_go):
        with suppress(ValueError):
            parse(data.decode(errors="replace").split())


def action(data: bytes) -> None:
    for game in TABLES:
        with suppress(RefusalError):
            parse_action(game, parse_model(SentAction, read_json(data)))


def _sealed(game: str, data: bytes) -> str:
    """Each byte as a number, under a good checksum, so that the fuzzer gets past that."""
    writer = links.Writer(game)
    for byte in data:
        writer.number(byte)
    return writer.code()


def trap_link(data: bytes) -> None:
    with suppress(InputError):
        codes.decode(links.code_in(data.decode(errors="replace"), "trap"))
    link = codes.decode(_sealed("trap", data))
    play.before_last_move(link)
    assert codes.decode(codes.encode(link)) == link
    assert records.record_of(link).end().move_stack == [*link.moves]


def ubongo_link(data: bytes) -> None:
    challenge.decode(_sealed("ubongo", data)).model_dump_json()


TARGETS: dict[Callable[[bytes], None], list[str]] = {
    fen: ["xxxxxxxxx/9/9/9/9/9/9/9/ooooooooo o 0 1"],
    pgn: [
        'T\n[White "a\\"b"]\n[FEN "xxo6/oo7/9/9/9/9/9/9/9 x 0 1"]\n0000 *',
        "1. a1-a5! {c} (b1b2 $2) a9a6 ;x\n1-0",
    ],
    area: ["Title\n; c\n.##\n# #\n", 'x;;"x"\r\n1,0\n\t#\t#'],
    tiles: ["A B\nflip: yes\nA x2:\n##\n\nB\n#,#\n#,\n"],
    commands: ["startpos moves a1a5", "fen xx7/9/9/9/9/9/9/9/oo7 o 0 1", "depth 3 infinite"],
    trap_link: [
        "\7\1\6LoseAt\0015\2\1\3Zoe\2\0\0\1\3\0\0\0\3\5\11\24",
        "\7\0\0\35xx1o5/oo7/9/9/9/9/9/9/9 o 0 1\0\0\0\0\0\0\0\0\0\1\2",
        "https://example.org/#/trap/link/aaaa",
    ],
    ubongo_link: ["\7\1\0\0\2\0\3Zoe\2" + "\77\2\3\1\0\5\0\1" * 5],
    action: ['{"id":"1","type":"lay","tiles":[{"colour":"red","tile":"A","cells":[[0,0]]}],"move":"a1a2"}'],
}


def main(name: str, *flags: str) -> None:
    target = next(each for each in TARGETS if each.__name__ == name)

    def attempt(data: bytes) -> None:
        with suppress(InputError):
            target(data)

    corpus = Path(tempfile.mkdtemp(prefix="parlour-fuzz-"))
    for number, seed in enumerate(TARGETS[target]):
        (corpus / str(number)).write_text(seed)
    atheris.Setup([name, str(corpus), f"-artifact_prefix={corpus}/", "-timeout=5", *flags], attempt)
    atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
