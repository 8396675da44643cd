"""The services that teach: hints, praise and lessons."""

import functools
from typing import Literal

from pydantic import BaseModel, Field

from parlour.core.models import Answer
from parlour.core.service import AnyService, Call, Service
from parlour.trap import describe
from parlour.trap import position as rules
from parlour.trap.board import Board, board_after
from parlour.trap.fen import format_fen
from parlour.trap.fields import Line, Uci
from parlour.trap.moves import Move
from parlour.trap.outcome import Rules
from parlour.trap.study import hints
from parlour.trap.study.goals import Verdicts, verdicts
from parlour.trap.study.highlights import Highlight, highlight
from parlour.trap.study.ideas import idea_of
from parlour.trap.study.lessons import LESSONS, LessonName, Task


class Hint(Answer):
    move: str
    squares: list[str] = Field(description="The balls that it takes, saves or threatens.")
    why: str = Field(description="It does not give the move away.")


def _hint(board: Board, move: Move, call: Call) -> Hint:
    idea = idea_of(board.position, move, board.lose_at)
    why = hints.why(board, idea).translated(call.translate)
    return Hint(move=move.uci(), squares=describe.names(idea.squares), why=why)


def hint(line: Line, call: Call) -> Hint:
    """A good move, and why."""
    board = line.board()
    return _hint(board, hints.advice(board, call.share), call)


class Tried(Line):
    move: Uci


def idea(request: Tried, call: Call) -> Hint:
    """A hint for a move that is already known to be good."""
    board, move = request.board(), Move.from_uci(request.move)
    rules.check_move(board.position, move, board.lose_at)
    return _hint(board, move, call)


class Praised(Answer):
    ply: int
    fen: str = Field(description="The position before the move.")
    move: str
    squares: list[str]
    praise: str


def praised(board: Board, found: Highlight | None, call: Call) -> Praised | None:
    if found is None:
        return None
    return Praised(
        ply=found.ply,
        fen=format_fen(board.positions[found.ply]),
        move=board.move_stack[found.ply].uci(),
        squares=describe.names(found.idea.squares),
        praise=found.praise.translated(call.translate),
    )


class Played(Line):
    side: int = Field(ge=0, le=1)


class Highlighted(Answer):
    best: Praised | None


def best_moment(request: Played, call: Call) -> Highlighted:
    """The best thing that a side did, as far as the rules can tell."""
    board = request.board()
    return Highlighted(best=praised(board, highlight(board, request.side), call))


class LessonTask(Answer):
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


def board_of(task: Task) -> Board:
    return board_after(task.fen, (task.lead or "").split(), Rules())


@functools.cache
def _verdicts(task: Task) -> Verdicts:
    position = board_of(task).position
    if task.goal == "spot":
        return Verdicts(list(describe.threats(position)), {})
    if task.goal == "follow":
        return Verdicts([Move.from_uci(task.move or "")], {})
    return verdicts(position, task.goal)


def _lesson_task(task: Task, call: Call) -> LessonTask:
    board, (right, replies) = board_of(task), _verdicts(task)
    legal, captures = describe.choices(board.position)
    at_risk = describe.names(describe.squares_at_risk(board.position))
    is_spot = task.goal == "spot"
    ideas = {} if is_spot else {move: idea_of(board.position, move, 1) for move in right}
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
        hint=Hint(move=str(best), squares=at_risk, why="") if is_spot else _hint(board, best, call),
        task=call.translate(task.task),
        praise=call.translate(task.praise),
    )


class Named(BaseModel):
    name: LessonName


class Lesson(Answer):
    tasks: list[LessonTask]


def lesson(named: Named, call: Call) -> Lesson:
    return Lesson(tasks=[_lesson_task(task, call) for task in LESSONS[named.name]])


TEACHING: tuple[AnyService, ...] = (
    Service(
        path="hint",
        request=Line,
        function=hint,
        check=Line.board,
        runs="once warm",
        budget="analysis",
        cost=lambda _line: 2,
    ),
    Service(path="idea", request=Tried, function=idea, budget="actions", cost=Line.replay_cost),
    Service(
        path="highlight",
        request=Played,
        function=best_moment,
        check=Line.board,
        runs="aside",
        budget="analysis",
        cost=Line.replay_cost,
    ),
    Service(path="lesson", method="GET", request=Named, function=lesson, budget="actions"),
)
