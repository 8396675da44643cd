"""The services that teach: hints, praise and lessons."""

from typing import Literal

from pydantic import BaseModel, Field

from parlour.core.models import OutputModel
from parlour.core.service import AnyService, Service, ServiceContext
from parlour.trap import describe
from parlour.trap.board import Board
from parlour.trap.fen import format_fen
from parlour.trap.fields import MoveSequence, Uci
from parlour.trap.moves import Move
from parlour.trap.rules import PRINTED_RULES
from parlour.trap.study import hints
from parlour.trap.study.highlights import Highlight, highlight
from parlour.trap.study.ideas import idea_of
from parlour.trap.study.lessons import LESSONS, LessonName, Task, board_of, verdicts_for


class Hint(OutputModel):
    move: str
    squares: list[str] = Field(description="The balls that it takes, saves or threatens.")
    why: str = Field(description="It does not give the move away.")


def _hint(board: Board, move: Move, context: ServiceContext) -> Hint:
    idea = idea_of(board.position, move, board.rules)
    why = hints.why(board, idea).translated(context.translate)
    return Hint(move=move.uci(), squares=describe.names(idea.squares), why=why)


def hint(request: MoveSequence, context: ServiceContext) -> Hint:
    """A good move, and why."""
    board = request.board()
    return _hint(board, hints.advice(board, context.share), context)


class IdeaRequest(MoveSequence):
    move: Uci


def idea(request: IdeaRequest, context: ServiceContext) -> Hint:
    """A hint for a move that is already known to be good."""
    board, move = request.board(), Move.from_uci(request.move)
    board.rules.check_move(board.position, move)
    return _hint(board, move, context)


class Praised(OutputModel):
    ply: int
    fen: str = Field(description="The position before the move.")
    move: str
    squares: list[str]
    praise: str


def praised(board: Board, found: Highlight | None, context: ServiceContext) -> Praised | None:
    if found is None:
        return None
    return Praised(
        ply=found.ply,
        fen=format_fen(board.positions[found.ply]),
        move=board.move_stack[found.ply].uci(),
        squares=describe.names(found.idea.squares),
        praise=found.praise.translated(context.translate),
    )


class HighlightRequest(MoveSequence):
    side: int = Field(ge=0, le=1)


class Highlighted(OutputModel):
    best: Praised | None


def best_moment(request: HighlightRequest, context: ServiceContext) -> Highlighted:
    """The best thing that a side did, as far as the rules can tell."""
    board = request.board()
    return Highlighted(best=praised(board, highlight(board, request.side), context))


class LessonTask(OutputModel):
    kind: Literal["follow", "spot", "find"]
    fen: str
    last: str
    legal: list[str]
    captures: dict[str, list[str]]
    right: list[str] = Field(description="Moves, or to spot, squares.")
    replies: dict[str, str] = Field(description="By wrong move, an answer that shows why.")
    threatened: dict[str, list[str]] = Field(description="By right move, the balls that it threatens.")
    hint: Hint = Field(description="To spot, it is the other side's move.")
    task: str
    praise: str


def _lesson_task(task: Task, context: ServiceContext) -> LessonTask:
    board, (right, replies) = board_of(task), verdicts_for(task)
    legal, captures = describe.choices(board.position)
    at_risk = describe.names(describe.squares_at_risk(board.position))
    is_spot = task.goal == "spot"
    ideas = {} if is_spot else {move: idea_of(board.position, move, PRINTED_RULES) for move in right}
    best = max(ideas, key=lambda move: ideas[move].weight, default=right[0])
    return LessonTask(
        kind=task.goal if task.goal in ("follow", "spot") else "find",
        fen=board.fen(),
        last=(task.lead or "")[-4:],
        legal=[] if is_spot else legal,
        captures=captures,
        right=at_risk if is_spot else list(map(str, right)),
        replies={str(move): str(reply) for move, reply in replies.items()},
        threatened={
            str(move): describe.names(each.squares)
            for move, each in ideas.items()
            if task.goal in ("fork", "finish")
        },
        hint=Hint(move=str(best), squares=at_risk, why="") if is_spot else _hint(board, best, context),
        task=context.translate(task.task),
        praise=context.translate(task.praise),
    )


class LessonRequest(BaseModel):
    name: LessonName


class Lesson(OutputModel):
    tasks: list[LessonTask]


def lesson(request: LessonRequest, context: ServiceContext) -> Lesson:
    return Lesson(tasks=[_lesson_task(task, context) for task in LESSONS[request.name]])


SERVICES: tuple[AnyService, ...] = (
    Service(
        path="hint",
        request=MoveSequence,
        function=hint,
        check=MoveSequence.board,
        runs="warm worker",
        budget="analysis",
        cost=lambda _request: 2,
    ),
    Service(path="idea", request=IdeaRequest, function=idea, budget="actions", cost=MoveSequence.replay_cost),
    Service(
        path="highlight",
        request=HighlightRequest,
        function=best_moment,
        check=MoveSequence.board,
        runs="worker",
        budget="analysis",
        cost=MoveSequence.replay_cost,
    ),
    Service(path="lesson", method="GET", request=LessonRequest, function=lesson, budget="actions"),
)
