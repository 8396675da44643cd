"""The host's workbook. Its cells have types, so it reads the same in every region."""

import datetime
import io
from collections.abc import Callable, Mapping, Sequence

from xlsxwriter import Workbook

from parlour.core.service import File
from parlour.core.text import N_
from parlour.rooms.reports import score_headings, score_rows
from parlour.rooms.room import Room
from parlour.rooms.term import Term, term_of

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
Row = Sequence[str | float | datetime.date | None]
_LOCAL_DATE = 14
"""Excel's own format, which follows the reader's region."""


def _add_sheet(book: Workbook, name: str, rows: Sequence[Row]) -> None:
    """The first row is the heading."""
    sheet = book.add_worksheet(name)
    for row, cells in enumerate(rows):
        text = book.add_format({"num_format": "@", "bold": not row})
        for column, cell in enumerate(cells):
            if isinstance(cell, datetime.date):
                sheet.write_datetime(
                    row, column, cell, book.add_format({"num_format": _LOCAL_DATE, "bold": True})
                )
            elif not isinstance(cell, str):
                sheet.write(row, column, cell)
            elif cell.startswith("<r>"):  # XlsxWriter would take the whole string for its own markup
                sheet.write_rich_string(row, column, cell[0], cell[1], cell[2:], text)
            elif cell:
                sheet.write_string(row, column, cell, text)
    sheet.freeze_panes(1, 1)
    sheet.autofit()


def _progress(term: Term, titles: Mapping[str, str], translate: Callable[[str], str]) -> list[Row]:
    first = (
        N_("Name"),
        N_("Lessons attended"),
        N_("Needs help"),
        N_("Games played"),
        N_("Points in those games"),
    )
    by_game = N_("Grade"), N_("Puzzles tried"), N_("Puzzles solved"), N_("Themes mastered")
    rows: list[Row] = [
        [
            *map(translate, first),
            *(f"{title}: {translate(each)}" for title in titles.values() for each in by_game),
        ]
    ]
    for pupil in term.pupils:
        cells: list[str | float] = [pupil.name, sum(pupil.attended), "; ".join(pupil.needs_help)]
        cells += [pupil.games, pupil.points]
        for each in (pupil.puzzles[game] for game in titles):
            cells += [each.grade, each.tried, each.solved, ", ".join(each.mastered)]
        rows.append(cells)
    return rows


def _attendance(term: Term, translate: Callable[[str], str]) -> list[Row]:
    heading: Row = [translate(N_("Name")), *map(datetime.date.fromisoformat, term.lessons)]
    pupils: list[Row] = [[each.name, *map(int, each.attended)] for each in term.pupils]
    return [heading, *pupils]


def workbook(room: Room, titles: Mapping[str, str], translate: Callable[[str], str]) -> File:
    """The first sheet has the scores, which for a class are those of its latest lesson."""
    with Workbook(out := io.BytesIO(), {"in_memory": True}) as book:
        scores: list[Row] = [[name, *numbers] for name, numbers in score_rows(room)]
        _add_sheet(book, room.date or room.code, [score_headings(room, translate), *scores])
        if room.is_class:
            term = term_of(room, titles, translate)
            _add_sheet(book, translate(N_("The term")), _progress(term, titles, translate))
            _add_sheet(book, translate(N_("Attendance")), _attendance(term, translate))
            book.worksheets()[1].activate()
    return File(out.getvalue(), XLSX, f"parlour-{room.code}.xlsx")
