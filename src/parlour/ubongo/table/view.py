"""What players see of a game of Ubongo. A face-down card shows only its colour."""

from pydantic import Field

from parlour.core.models import OutputModel, unless_none
from parlour.ubongo.cards.card import SideName
from parlour.ubongo.laying import hint, solution
from parlour.ubongo.sets import Colour
from parlour.ubongo.table.actions import CellPair, LaidTile, as_tiles
from parlour.ubongo.table.state import Hand, Phase, State

_MAX_ROUNDS_SHOWN = 32


class CardBack(OutputModel):
    colour: Colour


class CardFace(CardBack):
    area: list[str]
    tiles: list[str]


class Progress(OutputModel):
    laid: list[LaidTile]
    time: int | None = Field(description="How long the cover took, once it is whole.")
    gave_up: bool
    hinted: bool


class ReplayStep(OutputModel):
    at: int = Field(description="Since the card was turned over.")
    laid: list[LaidTile]


class Result(Progress, CardFace):
    goes_to: int | None = Field(description="The seat that won the card.")
    solution: list[LaidTile]
    replay: list[ReplayStep] | None = unless_none("In a challenge, how the tiles were laid.")


class Hint(OutputModel):
    remove: list[str]
    tile: str
    cells: list[CellPair]


class UbongoState(OutputModel):
    phase: Phase
    round: int
    starter: int
    to_draw: int | None
    piles: dict[str, int]
    open_piles: list[Colour]
    cards: list[CardFace | CardBack | None]
    progress: list[Progress | None]
    scores: list[int]
    boxed: int = Field(description="Cards that are out of the game.")
    levels: tuple[SideName, ...]
    since: int
    first: int | None
    count_ends: int | None
    results: list[list[Result]] = Field(description="The last round, or up to 32 once the game is over.")
    stopwatch: int | None
    stage: int | None
    resting: bool
    hint: Hint | None


def _card(hand: Hand, is_face_up: bool) -> CardFace | CardBack:
    if is_face_up:
        return CardFace(colour=hand.colour, area=hand.side["area"], tiles=hand.side["tiles"])
    return CardBack(colour=hand.colour)


def _progress(hand: Hand) -> Progress:
    laid = as_tiles(hand.colour, hand.laid)
    return Progress(laid=laid, time=hand.time, gave_up=hand.gave_up, hinted=hand.hinted)


def _result(hand: Hand) -> Result:
    cover = as_tiles(hand.colour, hand.laid if hand.time is not None else solution(hand.colour, hand.side))
    replay = [ReplayStep(at=at, laid=as_tiles(hand.colour, laid)) for at, laid in hand.replay]
    shown = dict(_card(hand, True)) | dict(_progress(hand))
    return Result(**shown, goes_to=hand.goes_to, solution=cover, replay=replay or None)


def view_of(state: State, seat: int | None) -> UbongoState:
    is_face_up = state.phase in ("race", "count")
    own = None if seat is None else state.hands[seat]
    shown_rounds = state.rounds[-_MAX_ROUNDS_SHOWN:] if state.phase == "over" else state.rounds[-1:]
    return UbongoState(
        phase=state.phase,
        round=len(state.rounds) + (state.phase != "over"),
        starter=state.starter,
        to_draw=state.to_draw,
        piles={colour: len(pile) for colour, pile in state.piles.items()},
        open_piles=state.open_piles(),
        cards=[_card(hand, is_face_up) if hand else None for hand in state.hands],
        progress=[_progress(hand) if hand and is_face_up else None for hand in state.hands],
        scores=state.scores,
        boxed=state.boxed,
        levels=state.card_sides,
        since=state.since,
        first=state.first,
        count_ends=state.count_ends,
        results=[[_result(hand) for hand in hands] for hands in shown_rounds],
        stopwatch=state.stopwatch if state.is_solo else None,
        stage=state.stage,
        resting=state.is_resting and state.phase != "over",
        hint=Hint.model_validate(hint(own.colour, own.side, own.laid)) if own and own.wants_hint else None,
    )
