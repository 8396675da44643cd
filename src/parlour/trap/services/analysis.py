"""One position: its moves, and the engine's best lines."""

from pydantic import Field

from parlour.core.models import OutputModel
from parlour.core.service import AnyService, Service, ServiceContext
from parlour.trap import describe
from parlour.trap.fields import MoveSequence
from parlour.trap.position import NOTHING
from parlour.trap.study.analysis import BestLines, best_lines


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
    # A page that has its first answer asks this again and again. Each search builds on the last.
    Service(
        path="deepening",
        request=AnalysisRequest,
        function=analysis,
        check=AnalysisRequest.board,
        runs="warm worker",
        priority="refinement",
        budget="analysis",
    ),
)
