"""Ubongo away from the table: help with a card, within a time limit, and a deck to print."""

import time
from itertools import combinations
from typing import Annotated, Literal

from pydantic import Field

from parlour.core.models import InputModel, OutputModel
from parlour.core.service import AnyService, File, PdfRequest, Service, ServiceContext, pdf_service
from parlour.core.text import N_
from parlour.ubongo import solver
from parlour.ubongo.drawing.sizes import MAX_SQUARE_MM, MIN_SQUARE_MM, PARTS, SQUARE_MM
from parlour.ubongo.parsing import choose_tiles
from parlour.ubongo.sets import BOX
from parlour.ubongo.solver.puzzle import Terms, make_puzzle, validate_shape, validate_tiles
from parlour.ubongo.table.actions import CellPair

_SECONDS = 2.0
_MAX_CHOICES = 60
_MAX_FITTED = 5
_TOO_LONG = N_("That takes too long here. The command parlour ubongo solve has no time limit.")

_BLOCKED = N_("From here it cannot be finished.")


class FitsRequest(InputModel):
    area: list[Annotated[str, Field(max_length=12)]] = Field(max_length=12, examples=[["###", "##."]])
    set: Literal["blue", "green", "red", "yellow", "classic", "pentomino", "duel"]


class SolveRequest(FitsRequest):
    tiles: str = Field(max_length=32, examples=["AD"])
    placed: dict[Annotated[str, Field(max_length=8)], Annotated[list[CellPair], Field(max_length=144)]] = (
        Field(default_factory=dict, max_length=32, examples=[{}], description="Tiles that lie there already.")
    )

    def chosen(self) -> dict[str, list[str]]:
        return choose_tiles(self.tiles, BOX[self.set].tiles)


class Solved(OutputModel):
    solution: dict[str, list[CellPair]]


class Fitting(OutputModel):
    choices: list[tuple[str, ...]]


class Unsolved(OutputModel):
    reason: str


class Stuck(Unsolved):
    take_back: list[str] = Field(
        description="The fewest placed tiles to lift, after which the rest can stay."
    )


def _check(question: SolveRequest) -> None:
    tiles, terms = validate_tiles(question.chosen()), Terms(placed=question.placed)
    make_puzzle(validate_shape(question.area), tiles, BOX[question.set].flip, terms)


def _in_the_way(question: SolveRequest, deadline: float) -> tuple[str, ...]:
    """The fewest placed tiles that must be lifted, the latest first. None if even all would not help."""
    names, tiles, flip = [*reversed(question.placed)], question.chosen(), BOX[question.set].flip

    def can_finish(lifted: tuple[str, ...]) -> bool:
        if (left := deadline - time.monotonic()) < 0:
            raise TimeoutError
        kept = {name: cells for name, cells in question.placed.items() if name not in lifted}
        return any(solver.solve(question.area, tiles, flip, timeout=left, placed=kept))

    if not (names and can_finish(tuple(names))):
        return ()
    return next(
        filter(can_finish, (each for size in range(len(names)) for each in combinations(names, size + 1)))
    )


def solve(question: SolveRequest, context: ServiceContext) -> Solved | Stuck | Unsolved:
    """A `solution`, or the `reason` that there is none, with any placed tiles to `take_back`."""
    area, tiles, flip = question.area, question.chosen(), BOX[question.set].flip
    seconds = _SECONDS * context.share
    deadline = time.monotonic() + seconds
    try:
        if found := next(solver.solve(area, tiles, flip, timeout=seconds, placed=question.placed), None):
            return Solved.model_validate({"solution": found})
    except TimeoutError:
        return Unsolved(reason=context.translate(_TOO_LONG))
    terms = Terms()
    try:
        if lifted := _in_the_way(question, deadline):
            return Stuck(reason=context.translate(_BLOCKED), take_back=sorted(lifted))
    except TimeoutError:
        terms = Terms(placed=question.placed)
    reason = solver.explain(validate_shape(area), validate_tiles(tiles), flip, seconds, terms)
    return Unsolved(reason=reason.translated(context.translate))


def fits(request: FitsRequest, context: ServiceContext) -> Fitting | Unsolved:
    """The `choices` of up to five tiles that cover the area, or the `reason` that there are none."""
    tiles, flip = BOX[request.set]
    choices: list[tuple[str, ...]] = []
    reason = N_("No choice of up to five of these tiles covers the area.")
    try:
        for size in range(1, _MAX_FITTED + 1):
            choices += solver.fits(request.area, tiles, size, flip, timeout=_SECONDS * context.share / 2)
    except TimeoutError:
        reason = _TOO_LONG
    return Fitting(choices=choices[:_MAX_CHOICES]) if choices else Unsolved(reason=context.translate(reason))


class DeckRequest(PdfRequest):
    square: float = Field(default=SQUARE_MM, ge=MIN_SQUARE_MM, le=MAX_SQUARE_MM)
    cards: bool = True
    tiles: bool = True
    rules: bool = True
    answers: bool = True
    board: bool = True
    black_and_white: bool = False


def deck_pdf(order: DeckRequest, context: ServiceContext) -> File:
    from parlour.ubongo.drawing.printing import print_and_play  # only a worker need load ReportLab

    number, parts = order.number(), [part for part in PARTS if getattr(order, part)]
    pdf = print_and_play(
        number,
        order.difficulty,
        order.paper,
        order.square,
        context.translate,
        context.sheet_makers,
        parts,
        order.black_and_white,
    )
    return File(pdf, "application/pdf", f"parlour-{number}.pdf")


def worksheet_pdf(order: PdfRequest, context: ServiceContext) -> File:
    from parlour.ubongo.drawing.worksheet import ubongo_worksheet

    pdf = ubongo_worksheet(number := order.number(), order.difficulty, order.paper, context.translate)
    return File(pdf, "application/pdf", f"ubongo-worksheet-{number}.pdf")


SERVICES: tuple[AnyService, ...] = (
    Service(
        path="solve",
        request=SolveRequest,
        function=solve,
        check=_check,
        runs="worker",
        budget="analysis",
        cost=lambda _question: 4,
    ),
    Service(
        path="fits",
        request=FitsRequest,
        function=fits,
        check=lambda request: validate_shape(request.area),
        runs="worker",
        budget="analysis",
        cost=lambda _request: 4,
    ),
    pdf_service("deck.pdf", DeckRequest, deck_pdf),
    pdf_service("worksheet.pdf", PdfRequest, worksheet_pdf),
)
