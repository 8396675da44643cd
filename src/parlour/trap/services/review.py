"""A game's review, as a stream of events."""

from collections.abc import AsyncIterator, Sequence
from functools import partial

from pydantic import Field

from parlour.core.models import OutputModel
from parlour.core.refusal import RefusalError
from parlour.core.service import AnyService, RunInWorker, ServiceContext, Stream
from parlour.core.text import N_
from parlour.trap import describe, engine
from parlour.trap.board import Board
from parlour.trap.fen import format_fen
from parlour.trap.fields import MoveSequence
from parlour.trap.moves import Move
from parlour.trap.position import Position
from parlour.trap.services.teaching import Praised, praised
from parlour.trap.study import review
from parlour.trap.study.lines import positions_along
from parlour.trap.study.themes import Theme

_MAX_REVIEW_PLIES = 600
_SKETCH_BATCH = 16
"""Few enough that a move which comes meanwhile hardly waits."""


class Frame(OutputModel):
    move: str
    fen: str = Field(description="After the move.")
    captured: list[str]


class Moment(OutputModel):
    ply: int
    side: int = Field(description="Whose move it was.")
    better: list[str]
    reason: str = Field(description="What sets the move apart from the better one.")
    fen: str = Field(description="Before the move.")
    replays: list[list[Frame]] = Field(description="What shows that: of the move, and of the better.")


class Reviewed(OutputModel):
    moments: list[Moment]
    best: list[Praised | None] = Field(description="By side, its finest move.")
    practise: list[Theme | None] = Field(description="By side, the puzzles that would have helped most.")


class Sketch(Reviewed):
    advantages: list[float] = Field(description="By ply.")


class Assessed(OutputModel):
    ply: int
    advantage: float = Field(description="From -1, where dark wins, to 1, where light does.")
    sketch: Sketch | None = Field(description="With the first ply: the whole review, from a quick look.")


def _check_review(request: MoveSequence) -> None:
    if len(request.moves) > _MAX_REVIEW_PLIES:
        raise RefusalError("too_large", N_("A review covers {most} plies at most."), most=_MAX_REVIEW_PLIES)
    request.board()


def _advantage(board: Board, lines: Sequence[engine.Line], ply: int) -> float:
    return round(review.advantage(lines[ply], board.positions[ply].turn), 3)


def _frames(position: Position, line: Sequence[Move]) -> list[Frame]:
    return [
        Frame(
            move=str(move),
            fen=format_fen(before.play(move)),
            captured=describe.names(before.capture(move).squares()),
        )
        for before, move in zip(positions_along(position, line), line, strict=False)
    ]


def _moment(position: Position, moment: review.Moment, context: ServiceContext) -> Moment:
    sentence, _, played, better = moment.difference
    return Moment(
        ply=moment.ply,
        side=moment.side,
        better=list(map(str, moment.better)),
        reason=sentence.translated(context.translate),
        fen=format_fen(position),
        replays=[_frames(position, played), _frames(position, better)],
    )


def _reviewed(board: Board, lines: Sequence[engine.Line], context: ServiceContext) -> Reviewed:
    moments = review.moments(board, lines)
    return Reviewed(
        moments=[_moment(board.positions[each.ply], each, context) for each in moments],
        practise=[review.theme_to_practise(moments, side) for side in (0, 1)],
        best=[praised(board, review.best_move(board, lines, side), context) for side in (0, 1)],
    )


async def review_game(
    request: MoveSequence, context: ServiceContext, run_in_worker: RunInWorker
) -> AsyncIterator[Assessed | Reviewed]:
    """An event for each position, then one with the moves that decided the game."""
    board, plies = request.board(), range(len(request.moves) + 1)
    lines: list[engine.Line] = []
    for start in plies[::_SKETCH_BATCH]:
        some = plies[start : start + _SKETCH_BATCH]
        lines += await run_in_worker(
            partial(review.assess_quickly, request.fen, request.moves, board.rules, some)
        )
    advantages = [_advantage(board, lines, ply) for ply in plies]
    sketch = Sketch(**dict(_reviewed(board, lines, context)), advantages=advantages)
    yield Assessed(ply=0, advantage=advantages[0], sketch=sketch)
    for ply in plies:
        work = partial(review.assess, request.fen, request.moves[:ply], board.rules)
        lines[ply] = await run_in_worker(work, priority="refinement")
        if ply:
            yield Assessed(ply=ply, advantage=_advantage(board, lines, ply), sketch=None)
    yield _reviewed(board, lines, context)


SERVICES: tuple[AnyService, ...] = (
    Stream(
        path="review",
        request=MoveSequence,
        function=review_game,
        check=_check_review,
        budget="analysis",
        cost=lambda request: 1 + len(request.moves) // 8,
    ),
)
