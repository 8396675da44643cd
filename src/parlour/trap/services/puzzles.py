"""Puzzles for the screen, and worksheets for paper."""

import datetime
import functools

from pydantic import BaseModel, Field

from parlour.core.models import OutputModel
from parlour.core.refusal import RefusalError
from parlour.core.service import AnyService, File, PdfRequest, Service, ServiceContext, pdf_service
from parlour.core.text import N_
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


class Listed(OutputModel):
    id: str
    theme: str
    grade: int
    rating: int = Field(description="From how often models of players solve it.")


class Puzzle(Listed):
    fen: str
    moves: tuple[str, ...]


class Puzzles(OutputModel):
    daily: str
    puzzles: list[Puzzle]


class Indexed(Listed):
    plies: int


class PuzzleIndex(OutputModel):
    daily: str
    puzzles: list[Indexed]


class PuzzleRequest(BaseModel):
    id: str


@functools.cache
def _shipped() -> dict[str, Puzzle]:
    whole = (Puzzle(id=puzzle.id, grade=puzzle.grade, **puzzle._asdict()) for puzzle in load_puzzles())
    return {puzzle.id: puzzle for puzzle in whole}


@functools.cache
def _index() -> list[Indexed]:
    return [
        Indexed(id=each.id, theme=each.theme, grade=each.grade, rating=each.rating, plies=len(each.moves))
        for each in _shipped().values()
    ]


def _daily(day: PuzzlesRequest) -> str:
    return daily_puzzle(day.date or datetime.date.today(), day.rating).id


def puzzles(day: PuzzlesRequest, _context: ServiceContext) -> Puzzles:
    return Puzzles(daily=_daily(day), puzzles=[*_shipped().values()])


def puzzle_index(day: PuzzlesRequest, _context: ServiceContext) -> PuzzleIndex:
    """What a page chooses from, at a third of the size."""
    return PuzzleIndex(daily=_daily(day), puzzles=_index())


def puzzle(request: PuzzleRequest, _context: ServiceContext) -> Puzzle:
    if request.id not in _shipped():
        raise RefusalError("not_found", N_("There is no such puzzle."))
    return _shipped()[request.id]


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
        path="puzzles/index",
        method="GET",
        request=PuzzlesRequest,
        function=puzzle_index,
        budget="actions",
        cost=lambda _request: 3,
    ),
    Service(path="puzzles/one", method="GET", request=PuzzleRequest, function=puzzle, budget="actions"),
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
