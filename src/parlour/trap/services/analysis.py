"""Trap away from the table: positions, analysis, reviews, records and puzzles."""

import datetime
from collections.abc import AsyncIterator, Sequence
from functools import partial

from pydantic import BaseModel, Field

from parlour.core.models import Answer, Strict
from parlour.core.refusal import RefusalError, too_large
from parlour.core.service import AnyService, Call, File, PaperOrder, Service, Stream, Think, pdf_service
from parlour.core.text import N_, InputError
from parlour.trap import describe, engine
from parlour.trap import position as rules
from parlour.trap.board import Board
from parlour.trap.fields import Line
from parlour.trap.pgn import read_games
from parlour.trap.pgn.reader import games_and_faults
from parlour.trap.pgn.tree import Tree, from_tree, to_tree
from parlour.trap.services.teaching import TEACHING, Praised, praised
from parlour.trap.study import review
from parlour.trap.study.analysis import BestLines, best_lines
from parlour.trap.study.puzzles import daily_puzzle, load_puzzles

_MOST_REVIEWED = 600
_GLANCED_AT_ONCE = 16
"""Few enough that a move which comes meanwhile hardly waits."""
_MOST_FAULTS = 20
_MOST_RECORD_BYTES = 1024 * 1024
_MOST_ESCAPED_BYTES = 6 * _MOST_RECORD_BYTES + 1024
"""JSON may write one byte as six."""
_MOST_TREE_BYTES = 4 * _MOST_RECORD_BYTES
"""A game takes more room as a tree than as text."""


class Described(Answer):
    fen: str
    turn: int
    legal: list[str]
    captures: dict[str, list[str]]
    captured: list[str]
    at_risk: list[str]
    result: str


def position(line: Line, _call: Call) -> Described:
    """What a page needs to show the position after some moves, and to offer the next."""
    board = line.board()
    taken = rules.capture(board.positions[-2], board.move_stack[-1]) if line.moves else rules.NOTHING
    legal, captures = ([], {}) if board.is_game_over() else describe.choices(board.position)
    return Described(
        fen=board.fen(),
        turn=board.turn,
        legal=legal,
        captures=captures,
        captured=describe.names(taken.squares()),
        at_risk=describe.names(describe.squares_at_risk(board.position)),
        result=board.result(),
    )


class Analysis(Line):
    lines: int = Field(default=1, ge=1, le=5)


def analysis(request: Analysis, call: Call) -> BestLines:
    return best_lines(request.board(), request.lines, call.share)


class Moment(Answer):
    ply: int
    side: int = Field(description="Whose move it was.")
    better: list[str]
    reason: str


class Reviewed(Answer):
    moments: list[Moment]
    best: list[Praised | None] = Field(description="By side, its finest move.")


class Sketch(Reviewed):
    advantages: list[float] = Field(description="By ply.")


class Assessed(Answer):
    ply: int
    advantage: float = Field(description="From -1, where dark wins, to 1, where light does.")
    sketch: Sketch | None = Field(description="With the first ply: the whole review, from a quick look.")


def _check_review(line: Line) -> None:
    if len(line.moves) > _MOST_REVIEWED:
        raise RefusalError("too_large", N_("A review covers {most} plies at most."), most=_MOST_REVIEWED)
    line.board()


def _advantage(board: Board, lines: Sequence[engine.Line], ply: int) -> float:
    return round(review.advantage(lines[ply], board.positions[ply].turn), 3)


def _reviewed(board: Board, lines: Sequence[engine.Line], call: Call) -> Reviewed:
    return Reviewed(
        moments=[
            Moment(
                ply=each.ply,
                side=each.side,
                better=list(map(str, each.better)),
                reason=each.reason.translated(call.translate),
            )
            for each in review.moments(board, lines)
        ],
        best=[praised(board, review.best_move(board, lines, side), call) for side in (0, 1)],
    )


async def review_game(line: Line, call: Call, think: Think) -> AsyncIterator[Assessed | Reviewed]:
    """An event for each position, then one with the moves that decided the game."""
    board, plies = line.board(), range(len(line.moves) + 1)
    lines: list[engine.Line] = []
    for start in plies[::_GLANCED_AT_ONCE]:
        some = plies[start : start + _GLANCED_AT_ONCE]
        lines += await think(partial(review.glance, line.fen, line.moves, board.rules, some))
    advantages = [_advantage(board, lines, ply) for ply in plies]
    sketch = Sketch(**dict(_reviewed(board, lines, call)), advantages=advantages)
    yield Assessed(ply=0, advantage=advantages[0], sketch=sketch)
    for ply in plies:
        work = partial(review.assess, line.fen, line.moves[:ply], board.rules)
        lines[ply] = await think(work, urgency="refinement")
        if ply:
            yield Assessed(ply=ply, advantage=_advantage(board, lines, ply), sketch=None)
    yield _reviewed(board, lines, call)


class Pasted(Strict):
    text: str


def _check_size(pasted: Pasted) -> None:
    if len(pasted.text.encode(errors="replace")) > _MOST_RECORD_BYTES:
        raise too_large(_MOST_RECORD_BYTES)


def read_records(pasted: Pasted, _call: Call) -> list[Tree]:
    return [to_tree(record) for record in read_games(pasted.text)]


class Opened(Answer):
    games: list[Tree]
    faults: list[str] = Field(description="Why each of the other games cannot be read, for the first 20.")
    fault_count: int


def open_records(pasted: Pasted, call: Call) -> Opened:
    """The good games of a text, and what is wrong with the others. With no good game, it is refused."""
    found = list(games_and_faults(pasted.text))
    faults = [each for each in found if isinstance(each, InputError)]
    if len(faults) == len(found):
        raise faults[0]
    return Opened(
        games=[to_tree(each) for each in found if not isinstance(each, InputError)],
        faults=[fault.translated(call.translate) for fault in faults[:_MOST_FAULTS]],
        fault_count=len(faults),
    )


class Written(Answer):
    text: str


def write_record(tree: Tree, _call: Call) -> Written:
    return Written(text=str(from_tree(tree)))


class Day(BaseModel):
    date: datetime.date | None = None


class Puzzle(Answer):
    id: str
    fen: str
    moves: tuple[str, ...]
    theme: str
    grade: int


class Puzzles(Answer):
    daily: str
    puzzles: list[Puzzle]


def puzzles(day: Day, _call: Call) -> Puzzles:
    everything = [Puzzle(id=puzzle.id, **puzzle._asdict()) for puzzle in load_puzzles()]
    return Puzzles(daily=daily_puzzle(day.date or datetime.date.today()).id, puzzles=everything)


def worksheet_pdf(order: PaperOrder, call: Call) -> File:
    from parlour.trap.drawing.worksheet import trap_worksheet  # only a thinker need load ReportLab

    pdf = trap_worksheet(number := order.number(), order.difficulty, order.paper, call.translate)
    return File(pdf, "application/pdf", f"trap-worksheet-{number}.pdf")


_STUDY: tuple[AnyService, ...] = (
    Service(
        path="position",
        request=Line,
        function=position,
        budget="actions",
        cost=Line.replay_cost,
    ),
    Service(
        path="analysis",
        request=Analysis,
        function=analysis,
        check=Analysis.board,
        runs="once warm",
        budget="analysis",
        cost=lambda _request: 2,
    ),
    Stream(
        path="review",
        request=Line,
        function=review_game,
        check=_check_review,
        budget="analysis",
        cost=lambda line: 1 + len(line.moves) // 8,
    ),
    *(
        Service(
            path=path,
            request=Pasted,
            function=function,
            runs="aside",
            budget="analysis",
            cost=lambda pasted: 2 + min(len(pasted.text), _MOST_RECORD_BYTES) // 8_000,
            check=_check_size,
            most_bytes=_MOST_ESCAPED_BYTES,
            most_text_bytes=_MOST_RECORD_BYTES,
        )
        for path, function in (("records/read", read_records), ("records/open", open_records))
    ),
    Service(
        path="records/write",
        request=Tree,
        function=write_record,
        runs="aside",
        budget="analysis",
        cost=lambda tree: 1 + len(tree.steps) // 1_000,
        most_bytes=_MOST_TREE_BYTES,
    ),
    Service(path="puzzles", method="GET", request=Day, function=puzzles),
    pdf_service("worksheet.pdf", PaperOrder, worksheet_pdf),
)
SERVICES = _STUDY + TEACHING
