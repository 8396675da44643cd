"""Ubongo away from the table: help with a card, and a deck to print."""

import secrets
from collections.abc import Callable
from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response
from pydantic import Field

from parlour.game import Json, Strict
from parlour.text import Message
from parlour.ubongo import stuck
from parlour.ubongo.cards.deck import Difficulty
from parlour.ubongo.printing import LEAST_SQUARE_MM, MOST_SQUARE_MM, SQUARE_MM
from parlour.ubongo.sets import SETS
from parlour.ubongo.solver.puzzle import checked_shape
from parlour.ubongo.typed import choose_tiles
from parlour.web.jobs import printed
from parlour.web.shared import Asking, Caller, json_response

router = APIRouter(prefix="/api/ubongo")


class Area(Strict):
    area: list[Annotated[str, Field(max_length=12)]] = Field(max_length=12, examples=[["###", "##."]])
    set: Literal["blue", "green", "red", "yellow", "classic", "pentomino", "duel"]


class Question(Area):
    tiles: str = Field(max_length=32, examples=["AD"])


async def _answer(caller: Caller, request: Area, work: Callable[[float], Json | Message]) -> Response:
    caller.spend("analysis", 4)
    checked_shape(request.area)
    found = await caller.hall.thinkers.run(caller.address, work, needs_warmth=False)
    return json_response(
        {"reason": found.translated(caller.translate)} if isinstance(found, Message) else found
    )


@router.post("/solve")
async def solve(question: Question, caller: Asking) -> Response:
    """A `solution`, or the `reason` that there is none."""
    tile_set = SETS[question.set]
    chosen = tile_set._replace(tiles=choose_tiles(question.tiles, tile_set.tiles))
    return await _answer(caller, question, partial(stuck.answer, question.area, chosen))


@router.post("/fits")
async def fits(request: Area, caller: Asking) -> Response:
    """The `choices` of up to five tiles that cover the area, or the `reason` that there are none."""
    return await _answer(caller, request, partial(stuck.fitting, request.area, SETS[request.set]))


@router.get("/deck.pdf", response_class=Response, responses={200: {"content": {"application/pdf": {}}}})
async def deck_pdf(
    caller: Asking,
    seed: Annotated[str, Query(pattern="^[0-9]{0,15}$")] = "",
    difficulty: Difficulty = "mixed",
    paper: Literal["a4", "letter"] = "a4",
    square: Annotated[float, Query(ge=LEAST_SQUARE_MM, le=MOST_SQUARE_MM)] = SQUARE_MM,
) -> Response:
    caller.spend("printing")
    number = int(seed) if seed else secrets.randbelow(1_000_000)
    work = partial(printed, number, difficulty, paper, square, caller.language)
    pdf = await caller.hall.thinkers.run(caller.address, work, needs_warmth=False)
    headers = {"Content-Disposition": f'attachment; filename="parlour-{number}.pdf"'}
    return Response(pdf, media_type="application/pdf", headers=headers)
