"""One position: its moves, and the engine's best lines."""

from collections.abc import AsyncIterator
from functools import partial

from pydantic import Field

from parlour.core.models import OutputModel
from parlour.core.service import AnyService, RunInWorker, Service, ServiceContext, Stream
from parlour.trap import describe
from parlour.trap.fields import MoveSequence
from parlour.trap.position import NOTHING
from parlour.trap.study.analysis import BestLines, best_lines

_SLICES = 30


class PositionView(OutputModel):
    fen: str
    turn: int
    legal: list[str]
    captures: dict[str, list[str]]
    captured: list[str]
    at_risk: list[str]
    result: str


def position(request: MoveSequence, _context: ServiceContext) -> PositionView:
    """What a page needs to show the position after some moves, and to offer the next."""
    board = request.board()
    taken = board.positions[-2].capture(board.move_stack[-1]) if request.moves else NOTHING
    legal, captures = ([], {}) if board.is_game_over() else describe.choices(board.position)
    return PositionView(
        fen=board.fen(),
        turn=board.turn,
        legal=legal,
        captures=captures,
        captured=describe.names(taken.squares()),
        at_risk=describe.names(describe.squares_at_risk(board.position)),
        result=board.result(),
    )


class AnalysisRequest(MoveSequence):
    lines: int = Field(default=1, ge=1, le=5)


def analysis(request: AnalysisRequest, context: ServiceContext) -> BestLines:
    return best_lines(request.board(), request.lines, context.share)


class Deepened(BestLines):
    is_last: bool = Field(description="Of this answer. Ask again to go on.")


async def deepening(
    request: AnalysisRequest, _context: ServiceContext, run_in_worker: RunInWorker
) -> AsyncIterator[Deepened]:
    """The best lines after each of some short searches. Each builds on the last, as does a new request."""
    work = partial(best_lines, request.board(), request.lines)
    for number in range(1, _SLICES + 1):
        found = await run_in_worker(work, priority="answer" if number == 1 else "refinement")
        yield Deepened(**dict(found), is_last=number == _SLICES)


SERVICES: tuple[AnyService, ...] = (
    Service(
        path="position",
        request=MoveSequence,
        function=position,
        budget="actions",
        cost=MoveSequence.replay_cost,
    ),
    Service(
        path="analysis",
        request=AnalysisRequest,
        function=analysis,
        check=AnalysisRequest.board,
        runs="warm worker",
        budget="analysis",
        cost=lambda _request: 2,
    ),
    Stream(
        path="deepening",
        request=AnalysisRequest,
        function=deepening,
        check=AnalysisRequest.board,
        budget="analysis",
        cost=lambda _request: 10,
    ),
)
