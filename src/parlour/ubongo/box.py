"""The companion for the real box: its score pad, and new cards for the real tiles."""

from pydantic import Field

from parlour.core.models import InputModel, OutputModel
from parlour.core.service import AnyService, Service, ServiceContext
from parlour.core.text import N_, InputError
from parlour.ubongo import shapes
from parlour.ubongo.cards.card import CARD_SIDE, SIDE_TILES, SideName
from parlour.ubongo.cards.deck import practice_card
from parlour.ubongo.cards.stable_random import StableRandom
from parlour.ubongo.scoring import SOLO_CARDS, pile_size, winner_of_card
from parlour.ubongo.sets import COLOURS, Colour
from parlour.ubongo.study.task import covers_of, tile_ids
from parlour.ubongo.table.actions import LaidTile
from parlour.ubongo.table.view import CardFace

_MAX_TRIES = 400


class PlayedRound(InputModel):
    finished: list[int] = Field(max_length=len(COLOURS), description="The seats, the first finisher first.")


class PadRequest(InputModel):
    players: int = Field(ge=1, le=len(COLOURS))
    starter: int = Field(default=0, ge=0, lt=len(COLOURS))
    expert: bool = False
    rounds: list[PlayedRound] = Field(default_factory=list, max_length=32)


class Pad(OutputModel):
    scores: list[int]
    goes_to: list[int | None] = Field(description="By seat, who gets its card of the last round.")
    starter: int = Field(description="Of the next round.")
    rounds: int = Field(description="How many the piles last for, if they are drawn evenly.")
    pile: int = Field(description="The cards in each pile at the start.")


def pad(request: PadRequest, _context: ServiceContext) -> Pad:
    seats = range(players := request.players)
    if any(seat not in seats for each in request.rounds for seat in each.finished):
        raise InputError(N_("There is no such seat."))
    given = [
        [
            winner_of_card(seat, seat in each.finished, next(iter(each.finished), None), request.expert)
            for seat in seats
        ]
        for each in request.rounds
    ]
    return Pad(
        scores=[sum(cards.count(seat) for cards in given) for seat in seats],
        goes_to=given[-1] if given else [],
        starter=(request.starter + len(given)) % players,
        rounds=SOLO_CARDS if players == 1 else len(COLOURS) * pile_size(players) // players,
        pile=pile_size(players),
    )


class CardsRequest(InputModel):
    side: SideName
    count: int = Field(ge=1, le=len(COLOURS), description="Each is of another colour, so the tiles go round.")
    seed: int = Field(ge=0)
    rows: int = Field(ge=0, le=CARD_SIDE, description="The most that the screen has room for.")
    columns: int = Field(ge=0, le=CARD_SIDE)


class NewCard(OutputModel):
    card: CardFace
    cover: list[LaidTile]


def _fitting_card(request: CardsRequest, colour: Colour, rng: StableRandom) -> NewCard:
    for _ in range(_MAX_TRIES):
        side = practice_card((SIDE_TILES[request.side], "mixed"), colour, rng)["simple"]
        rows, columns = shapes.extent(shapes.from_rows(side["area"]))
        if rows <= request.rows and columns <= request.columns:
            cover = covers_of(side["area"], tile_ids(colour, side["tiles"]))[0]
            return NewCard(card=CardFace(colour=colour, area=side["area"], tiles=side["tiles"]), cover=cover)
    raise InputError(N_("This screen is too small for such cards. Choose fewer cards, or fewer tiles."))


def new_cards(request: CardsRequest, _context: ServiceContext) -> list[NewCard]:
    rng = StableRandom(request.seed)
    return [_fitting_card(request, colour, rng) for colour in rng.shuffled(COLOURS)[: request.count]]


SERVICES: tuple[AnyService, ...] = (
    Service(path="box/pad", request=PadRequest, function=pad, budget="actions"),
    Service(
        path="box/cards", request=CardsRequest, function=new_cards, budget="analysis", cost=lambda _request: 2
    ),
)
