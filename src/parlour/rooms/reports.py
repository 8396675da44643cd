"""The host's downloads: the scores as CSV, and the games as PGN."""

import csv
import io
from collections.abc import Callable, Mapping, Sequence

from babel.numbers import get_decimal_symbol

from parlour.core.refusal import RefusalError
from parlour.core.service import File
from parlour.core.text import N_
from parlour.rooms.live import LiveRoom
from parlour.rooms.room import Room
from parlour.rooms.seats import readable_table
from parlour.rooms.standings import points_by_round, scores_in
from parlour.tables.entries import Seat

PGN = "application/x-chess-pgn"
_BYTE_ORDER_MARK = "\ufeff"
"""Without it, Excel misreads accents."""


def _as_text(name: str) -> str:
    """Against CSV injection: text that starts with no letter could be read as a formula, number or date."""
    cell = name if name[0].isalpha() else f"'{name}"
    return '"' + cell.replace('"', '""') + '"'


def score_headings(room: Room, translate: Callable[[str], str]) -> list[str]:
    rounds = [translate(N_("Round {round}")).format(round=number + 1) for number in range(len(room.rounds))]
    return [translate(N_("Name")), translate(N_("Points")), *rounds]


def score_rows(room: Room) -> list[tuple[str, list[float | None]]]:
    """Each member's name, with their total and their rounds. The highest comes first."""
    scores, points = scores_in(room), points_by_round(room)
    ranked = sorted(scores, key=lambda member: -scores[member])
    return [(room.label_of(member), [scores[member], *points[member]]) for member in ranked]


def scores_csv(room: Room, translate: Callable[[str], str], language: str) -> File:
    """Where numbers have a decimal comma, spreadsheets expect semicolons between cells."""
    between = ";" if (point := get_decimal_symbol(language)) == "," else ","
    csv.writer(out := io.StringIO(), delimiter=between).writerow(score_headings(room, translate))
    for name, numbers in score_rows(room):
        cells = ("" if each is None else f"{each:g}".replace(".", point) for each in numbers)
        out.write(between.join([_as_text(name), *cells]) + "\r\n")
    return File(
        (_BYTE_ORDER_MARK + out.getvalue()).encode(), "text/csv; charset=utf-8", f"parlour-{room.code}.csv"
    )


def _computer_name(seat: Seat, cast: Sequence[str], people: Sequence[str]) -> str:
    """As the pages have it."""
    name = cast[seat.level - 1] if cast and seat.level else f"Computer {seat.level}"
    return f"{name} (computer)" if name in people else name


async def games_pgn(live: LiveRoom, casts: Mapping[str, Sequence[str]]) -> File:
    room, records = live.room, []
    people = [each.name for each in room.members.values()]
    if not any(
        room.games[each.game].keeps_records for each in (room.setup, *(each.setup for each in room.rounds))
    ):
        raise RefusalError("not_found", N_("This game keeps no records."))
    for number, each in enumerate(room.rounds, 1):
        game, cast = room.games[each.setup.game], casts[each.setup.game]
        for name, board in each.tables().items() if game.keeps_records else ():
            if (found := await readable_table(live.tables, name, fresh=True)) is None:
                records.append(f"% A game of round {number} cannot be read.\n")
                continue
            table = found.table
            names = [
                _computer_name(seat, cast, people) if member is None else room.label_of(member)
                for member, seat in zip(board.members, table.seats, strict=True)
            ]
            tags = {
                "Event": f"Parlour {room.code}",
                "Date": f"{table.opening.created:%Y.%m.%d}",
                "Round": str(number),
            }
            records.append(game.record(table.state, tags, names, board.points))
    return File("\n".join(records).encode(), PGN, f"parlour-{room.code}.pgn")
