"""Trap away from the table: positions, analysis, reviews, records and puzzles."""

import asyncio
import datetime
from collections.abc import AsyncIterator
from functools import partial

import orjson
from fastapi import APIRouter, Response
from fastapi.responses import StreamingResponse
from pydantic import Field

from parlour.game import Json, Strict
from parlour.tables.refusal import RefusalError
from parlour.text import N_
from parlour.trap import describe, rules
from parlour.trap.board import Board, positions_of
from parlour.trap.computer import board_after
from parlour.trap.fen import STARTING_FEN, format_fen
from parlour.trap.pgn.tree import Tree, from_tree
from parlour.trap.study import review
from parlour.trap.study.analysis import best_lines
from parlour.trap.study.puzzles import daily_puzzle, load_puzzles
from parlour.trap.table.messages import Fen, Uci
from parlour.web.jobs import read_trees
from parlour.web.shared import Asking, Caller, json_response

router = APIRouter(prefix="/api/trap")

_MOST_PLIES = 3_000
_MOST_REVIEWED = 600


class Line(Strict):
    fen: Fen = STARTING_FEN
    moves: list[Uci] = Field(default_factory=list, max_length=_MOST_PLIES)
    endless: bool = False

    def board(self) -> Board:
        return board_after(self.fen, self.moves, self.endless)


class Analysis(Line):
    lines: int = Field(1, ge=1, le=5)


class Pasted(Strict):
    text: str


@router.post("/position")
async def position(line: Line, caller: Asking) -> Response:
    """What a page needs to show the position after some moves, and to offer the next."""
    caller.spend("actions", 1 + len(line.moves) // 200)
    board = line.board()
    *earlier, now = positions_of(board)
    taken = rules.capture(earlier[-1], board.move_stack[-1]) if earlier else rules.NOTHING
    legal, captures = ([], {}) if board.is_game_over() else describe.choices(now)
    return json_response(
        {
            "fen": format_fen(now),
            "turn": now.turn,
            "legal": legal,
            "captures": captures,
            "captured": describe.names(taken.squares()),
            "at_risk": describe.names(describe.squares_at_risk(now)),
            "result": board.result(),
        }
    )


@router.post("/analysis")
async def analysis(request: Analysis, caller: Asking) -> Response:
    caller.spend("analysis", 2)
    request.board()
    work = partial(best_lines, request.fen, request.moves, request.endless, request.lines)
    return json_response(await caller.hall.thinkers.run(caller.address, work))


async def _review_events(line: Line, board: Board, caller: Caller) -> AsyncIterator[Json]:
    lines = []
    try:
        for ply, position in enumerate(positions_of(board)):
            work = partial(review.assess, line.fen, line.moves[:ply], line.endless)
            lines.append(await caller.hall.thinkers.run(caller.address, work))
            yield {"ply": ply, "advantage": round(review.advantage(lines[-1], position.turn), 3)}
    except RefusalError as refusal:
        yield refusal.body(caller.translate)
        return
    moments = [
        {
            "ply": each.ply,
            "better": list(map(str, each.better)),
            "reason": each.reason.translated(caller.translate),
        }
        for each in review.moments(board, lines)
    ]
    yield {"moments": moments}


@router.post(
    "/review", response_class=StreamingResponse, responses={200: {"content": {"text/event-stream": {}}}}
)
async def review_game(line: Line, caller: Asking) -> Response:
    """An event for each position, then one with the moves that decided the game."""
    if len(line.moves) > _MOST_REVIEWED:
        raise RefusalError("too_large", N_("A review covers {most} plies at most."), most=_MOST_REVIEWED)
    caller.spend("analysis", 1 + len(line.moves) // 8)
    events = _review_events(line, line.board(), caller)
    stream = (b"data: " + orjson.dumps(event) + b"\n\n" async for event in events)
    return StreamingResponse(stream, media_type="text/event-stream", headers={"X-Accel-Buffering": "no"})


@router.post("/records/read")
async def read_records(pasted: Pasted, caller: Asking) -> Response:
    caller.spend("analysis", 2 + len(pasted.text) // 8_000)
    trees = await caller.hall.thinkers.run(
        caller.address, partial(read_trees, pasted.text), needs_warmth=False
    )
    return Response(trees, media_type="application/json")


@router.post("/records/write")
async def write_record(tree: Tree, caller: Asking) -> Response:
    caller.spend("analysis")
    return json_response({"text": await asyncio.to_thread(lambda: str(from_tree(tree)))})


@router.get("/puzzles")
async def puzzles(date: datetime.date | None = None) -> Response:
    everything = [{"id": puzzle.id, **puzzle._asdict()} for puzzle in load_puzzles()]
    return json_response({"daily": daily_puzzle(date or datetime.date.today()).id, "puzzles": everything})
