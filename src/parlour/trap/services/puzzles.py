"""Puzzles for the screen, and worksheets for paper."""

import datetime
import functools

from pydantic import BaseModel, Field

from parlour.core.models import OutputModel
from parlour.core.service import AnyService, File, PdfRequest, Service, ServiceContext, pdf_service
from parlour.trap.board import board_after
from parlour.trap.fields import MoveSequence, Uci
from parlour.trap.moves import Move
from parlour.trap.study import answers
from parlour.trap.study.puzzles import daily_puzzle, load_puzzles


class PuzzlesRequest(BaseModel):
    date: datetime.date | None = None
    rating: int = Field(
        default=0, ge=0, le=10_000, description="The daily puzzle is one of those nearest to it."
    )


class Puzzle(OutputModel):
    id: str
    fen: str
    moves: tuple[str, ...]
    theme: str
    grade: int
    rating: int = Field(description="From how often models of players solve it.")


class Puzzles(OutputModel):
    daily: str
    puzzles: list[Puzzle]


@functools.cache
def _shipped() -> list[Puzzle]:
    return [Puzzle(id=puzzle.id, grade=puzzle.grade, **puzzle._asdict()) for puzzle in load_puzzles()]


def puzzles(day: PuzzlesRequest, _context: ServiceContext) -> Puzzles:
    return Puzzles(daily=daily_puzzle(day.date or datetime.date.today(), day.rating).id, puzzles=_shipped())


class AnswerRequest(MoveSequence):
    move: Uci
    solution: list[Uci] = Field(
        min_length=1, max_length=21, description="What is left of it, replies included."
    )
    slip: Uci | None = Field(
        default=None, description="If given, the task is to do clearly better than this."
    )


class Answer(OutputModel):
    verdict: answers.Verdict = Field(description="`slower` still wins by force.")
    reply: str | None


def _check_answer(request: AnswerRequest) -> None:
    for line in ([request.move], request.solution, [request.slip] if request.slip else []):
        board_after(request.fen, [*request.moves, *line], request.rules)


def answer(request: AnswerRequest, _context: ServiceContext) -> Answer:
    """Whether a move is as good as a puzzle's own."""
    move, *solution = map(Move.from_uci, [request.move, *request.solution])
    verdict, reply = answers.judge(
        request.board(), move, solution, Move.from_uci(request.slip) if request.slip else None
    )
    return Answer(verdict=verdict, reply=reply.uci() if reply else None)


def worksheet_pdf(order: PdfRequest, context: ServiceContext) -> File:
    from parlour.trap.drawing.worksheet import trap_worksheet  # only a worker need load ReportLab

    pdf = trap_worksheet(number := order.number(), order.difficulty, order.paper, context.translate)
    return File(pdf, "application/pdf", f"trap-worksheet-{number}.pdf")


SERVICES: tuple[AnyService, ...] = (
    Service(
        path="puzzles",
        method="GET",
        request=PuzzlesRequest,
        function=puzzles,
        budget="actions",
        cost=lambda _request: 5,
    ),
    Service(
        path="answer",
        request=AnswerRequest,
        function=answer,
        check=_check_answer,
        runs="warm worker",
        budget="analysis",
    ),
    pdf_service("worksheet.pdf", PdfRequest, worksheet_pdf),
)
