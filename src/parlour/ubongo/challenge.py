"""A challenge by link: five cards, and how one or two people played them.

A laid tile is its place among the ways to lay it on the card, in the order of their squares.
"""

from typing import Annotated, get_args

from pydantic import Field

from parlour.core.faces import Person, Reaction
from parlour.core.links import Player, Reader, Writer, damaged
from parlour.core.models import InputModel, OutputModel
from parlour.core.service import AnyService, Service, ServiceContext
from parlour.core.text import N_, InputError
from parlour.ubongo import shapes
from parlour.ubongo.cards.card import Difficulty, Side, SideName, tile_shape
from parlour.ubongo.cards.deck import CHALLENGE_CARDS, MAX_CHALLENGE, challenge_cards, side_of
from parlour.ubongo.laying import validate_laying
from parlour.ubongo.sets import Colour
from parlour.ubongo.shapes import Cell
from parlour.ubongo.table.actions import LaidTile, as_tiles
from parlour.ubongo.table.rounds import MAX_REPLAY_STEPS

_GAME = "ubongo"
_MAX_MS = 2**40
_STEP_MS = 100
Milliseconds = Annotated[int, Field(ge=0, le=_MAX_MS)]


class Terms(InputModel):
    """The options of a table that deals these cards."""

    challenge: int = Field(ge=0, le=MAX_CHALLENGE)
    difficulty: Difficulty
    level: SideName
    own_tiles: list[bool] = Field(min_length=1, max_length=1)


class Step(InputModel):
    at: Milliseconds
    laid: list[LaidTile] = Field(max_length=5)


class Attempt(InputModel):
    time: Milliseconds | None = Field(description="Null for a card that was given up.")
    replay: list[Step] = Field(max_length=MAX_REPLAY_STEPS)


class Run(OutputModel):
    player: Player
    attempts: list[Attempt]


class Challenge(OutputModel):
    code: str
    terms: Terms
    runs: list[Run] = Field(description="The challenger's, and in an answer the other player's too.")
    reaction: Reaction | None
    winners: list[int]


def _sides(terms: Terms) -> list[tuple[Colour, Side]]:
    return [
        (card["colour"], side_of(card, terms.level, terms.difficulty, terms.challenge, turn))
        for turn, card in enumerate(challenge_cards(terms.challenge, terms.difficulty))
    ]


def _places(colour: Colour, side: Side, tile: str) -> list[list[Cell] | None]:
    found = shapes.placements(tile_shape(colour, tile), shapes.from_rows(side["area"]))
    return [None, *sorted(map(sorted, found))]


def _encode(terms: Terms, runs: list[Run], reaction: Reaction | None) -> str:
    writer, sides = Writer(_GAME), _sides(terms)
    writer.number(terms.challenge)
    writer.choice(terms.difficulty, get_args(Difficulty))
    writer.choice(terms.level, get_args(SideName))
    writer.number(terms.own_tiles[0])
    writer.choice(reaction, (None, *get_args(Reaction)))
    writer.choice(len(runs), (1, 2))
    for run in runs:
        writer.player(run.player)
        for (colour, side), attempt in zip(sides, run.attempts, strict=True):
            writer.number(0 if attempt.time is None else attempt.time + 1)
            writer.number(len(steps := attempt.replay if len(runs) == 1 else []))  # nobody races an answer
            for step in steps:
                writer.number(step.at // _STEP_MS)
                tiles = [(each.colour, each.tile, each.cells) for each in step.laid]
                laid = validate_laying(colour, side, tiles)
                for tile in side["tiles"]:
                    writer.choice(laid.get(tile), _places(colour, side, tile))
    return writer.code()


def _read_attempt(reader: Reader, colour: Colour, side: Side) -> Attempt:
    time, replay = reader.number(_MAX_MS + 1), []
    for _ in range(reader.number(MAX_REPLAY_STEPS)):
        at = _STEP_MS * reader.number(_MAX_MS // _STEP_MS)
        laid = {
            tile: cells for tile in side["tiles"] if (cells := reader.choice(_places(colour, side, tile)))
        }
        if len({cell for cells in laid.values() for cell in cells}) < sum(map(len, laid.values())):
            raise damaged()
        replay.append(Step(at=at, laid=as_tiles(colour, laid)))
    return Attempt(time=time - 1 if time else None, replay=replay)


def _winners(runs: list[Run]) -> list[int]:
    """As in any solo game, cards solved rank first, and then time."""
    times = [[each.time for each in run.attempts if each.time is not None] for run in runs]
    scores = [(len(each), -sum(each)) for each in times]
    return [seat for seat, score in enumerate(scores) if score == max(scores) and score[0] and len(runs) > 1]


def decode(code: str) -> Challenge:
    """Raises `InputError`."""
    reader = Reader(_GAME, code)
    terms = Terms(
        challenge=reader.number(MAX_CHALLENGE),
        difficulty=reader.choice(get_args(Difficulty)),
        level=reader.choice(get_args(SideName)),
        own_tiles=[bool(reader.number(1))],
    )
    reaction, sides = reader.picture(get_args(Reaction)), _sides(terms)
    runs = [
        Run(player=reader.player(), attempts=[_read_attempt(reader, *side) for side in sides])
        for _ in range(reader.choice((1, 2)))
    ]
    reader.finish()
    return Challenge(code=code, terms=terms, runs=runs, reaction=reaction, winners=_winners(runs))


class ChallengeCode(InputModel):
    code: str


def read_challenge(request: ChallengeCode, _context: ServiceContext) -> Challenge:
    return decode(request.code)


class PlayedChallenge(InputModel):
    terms: Terms
    person: Person
    attempts: list[Attempt] = Field(min_length=CHALLENGE_CARDS, max_length=CHALLENGE_CARDS)
    reaction: Reaction | None = None
    answers: str | None = Field(default=None, description="The code of the challenge that was raced.")


def write_challenge(request: PlayedChallenge, _context: ServiceContext) -> Challenge:
    runs = [Run(player=Player(**dict(request.person)), attempts=request.attempts)]
    if request.answers:
        if (raced := decode(request.answers)).terms != request.terms:
            raise InputError(N_("That challenge has other cards."))
        runs.insert(0, raced.runs[0])
    return decode(_encode(request.terms, runs, request.reaction))


SERVICES: tuple[AnyService, ...] = (
    Service(
        path="challenge/read",
        request=ChallengeCode,
        function=read_challenge,
        budget="actions",
        cost=lambda _request: 20,
    ),
    Service(
        path="challenge/write",
        request=PlayedChallenge,
        function=write_challenge,
        budget="actions",
        cost=lambda _request: 50,
    ),
)
