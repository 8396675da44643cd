"""What a host takes home: the scores for a spreadsheet, and the games."""

import csv
import io
from collections.abc import Callable

from babel.numbers import get_decimal_symbol

from parlour.refusal import RefusalError
from parlour.rooms.live import LiveRoom
from parlour.rooms.referee import readable_table
from parlour.rooms.room import Room
from parlour.rooms.standings import points_by_round, scores_in
from parlour.service import File
from parlour.text import N_

PGN = "application/x-chess-pgn"
_BYTE_ORDER_MARK = "\ufeff"
"""Without it, Excel misreads accents."""


def _as_text(name: str) -> str:
    """A spreadsheet would take it for a formula, a number or a date, unless it starts with a letter."""
    cell = name if name[0].isalpha() else f"'{name}"
    return '"' + cell.replace('"', '""') + '"'


def scores_csv(room: Room, translate: Callable[[str], str], language: str) -> File:
    """Where numbers have a decimal comma, spreadsheets expect semicolons between cells."""
    between = ";" if (point := get_decimal_symbol(language)) == "," else ","
    scores, points, out = scores_in(room), points_by_round(room), io.StringIO()
    rounds = [translate(N_("Round {round}")).format(round=number + 1) for number in range(len(room.rounds))]
    csv.writer(out, delimiter=between).writerow([translate(N_("Name")), translate(N_("Points")), *rounds])
    for member in sorted(scores, key=lambda member: -scores[member]):
        numbers = (
            "" if each is None else f"{each:g}".replace(".", point)
            for each in (scores[member], *points[member])
        )
        out.write(between.join([_as_text(room.names[member]), *numbers]) + "\r\n")
    return File(
        (_BYTE_ORDER_MARK + out.getvalue()).encode(), "text/csv; charset=utf-8", f"parlour-{room.code}.csv"
    )


async def games_pgn(live: LiveRoom) -> File:
    room, records = live.room, []
    for number, each in enumerate(room.rounds, 1):
        for name, board in each.boards.items():
            if (found := await readable_table(live, name, fresh=True)) is None:
                records.append(f"% A game of round {number} cannot be read.\n")
                continue
            table = found.table
            names = [
                f"Computer {seat.level}" if member is None else room.names[member]
                for member, seat in zip(board.members, table.seats, strict=True)
            ]
            tags = {
                "Event": f"Parlour {room.code}",
                "Date": f"{table.opening.created:%Y.%m.%d}",
                "Round": str(number),
            }
            if (record := room.game.record(table.state, tags, names)) is None:
                raise RefusalError("not_found", N_("This game keeps no records."))
            records.append(record)
    return File("\n".join(records).encode(), PGN, f"parlour-{room.code}.pgn")
