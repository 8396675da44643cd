"""Puzzles for the screen, and worksheets for paper."""

import datetime

from pydantic import BaseModel

from parlour.core.models import OutputModel
from parlour.core.service import AnyService, File, PdfRequest, Service, ServiceContext, pdf_service
from parlour.trap.study.puzzles import daily_puzzle, load_puzzles


class PuzzlesRequest(BaseModel):
    date: datetime.date | None = None


class Puzzle(OutputModel):
    id: str
    fen: str
    moves: tuple[str, ...]
    theme: str
    grade: int


class Puzzles(OutputModel):
    daily: str
    puzzles: list[Puzzle]


def puzzles(day: PuzzlesRequest, _context: ServiceContext) -> Puzzles:
    everything = [Puzzle(id=puzzle.id, **puzzle._asdict()) for puzzle in load_puzzles()]
    return Puzzles(daily=daily_puzzle(day.date or datetime.date.today()).id, puzzles=everything)


def worksheet_pdf(order: PdfRequest, context: ServiceContext) -> File:
    from parlour.trap.drawing.worksheet import trap_worksheet  # only a worker need load ReportLab

    pdf = trap_worksheet(number := order.number(), order.difficulty, order.paper, context.translate)
    return File(pdf, "application/pdf", f"trap-worksheet-{number}.pdf")


SERVICES: tuple[AnyService, ...] = (
    Service(path="puzzles", method="GET", request=PuzzlesRequest, function=puzzles),
    pdf_service("worksheet.pdf", PdfRequest, worksheet_pdf),
)
