"""Ubongo in a room, by house rules: everyone races at once, and a card finished in time scores a point."""

from collections.abc import Sequence

from pydantic import Field

from parlour.core.models import Action, OutputModel
from parlour.core.room_game import Deal, RoomGame
from parlour.core.text import N_, InputError
from parlour.ubongo.cards.card import SIDE_TILES
from parlour.ubongo.cards.distinct import distinct_cards
from parlour.ubongo.cards.stable_random import StableRandom
from parlour.ubongo.sets import COLOURS, Colour
from parlour.ubongo.study.classroom import UbongoTeaching
from parlour.ubongo.table.actions import Dealt, TimeUp, UbongoOptions
from parlour.ubongo.table.state import State

_SECONDS_A_CARD = 90
_UNSUITED = ("levels", "own_tiles", "expert", "starter", "daily", "practice")


class UbongoRoomOptions(UbongoOptions):
    cards: int = Field(default=1, ge=1, le=32, description="For each member in a round.")
    count: int = Field(default=_SECONDS_A_CARD, ge=1, le=600, description="A round's seconds for each card.")
    goal: int | None = Field(default=None, ge=1, le=10_000, description="Play together, for so many cards.")


class UbongoGlimpse(OutputModel):
    """It has no tile's place, so the wall gives nothing away."""

    colour: Colour | None
    area: list[str] | None = Field(description="Null while the card is face down.")
    tiles: int
    laid: int


class UbongoInRoom(RoomGame[UbongoRoomOptions, State]):
    options_model = UbongoRoomOptions
    glimpse_model = UbongoGlimpse
    is_paired = False
    sides = tuple(SIDE_TILES)
    lead_in_ms = 5_000
    players_a_box = len(COLOURS)
    teaching = UbongoTeaching()

    def check(self, options: UbongoRoomOptions) -> None:
        given = options.model_dump(exclude_defaults=True)
        if unsuited := [name for name in _UNSUITED if name in given]:
            raise InputError(N_("The option {name} does not suit a room."), name=unsuited[0])

    def default_side(self, options: UbongoRoomOptions) -> str:
        return options.level

    def default_seconds(self, options: UbongoRoomOptions) -> int:
        return options.count * options.cards

    def goal(self, options: UbongoRoomOptions) -> int | None:
        return options.goal

    def deal(self, options: UbongoRoomOptions, sides: Sequence[str | None], seed: int) -> Sequence[Deal]:
        rng, count = StableRandom(seed), options.cards
        colours = rng.shuffled(COLOURS)
        wanted = (
            ((SIDE_TILES[side or options.level], options.difficulty), colours[(table + card) % len(colours)])
            for table, side in enumerate(sides)
            for card in range(count)
        )
        cards = distinct_cards(wanted, rng)
        return [
            Deal(
                UbongoOptions.model_validate(
                    {"level": side, "cards": count, "difficulty": options.difficulty}
                ),
                Dealt(cards=cards[table * count : (table + 1) * count], seed=0, turns_over=self.lead_in_ms),
            )
            for table, side in enumerate(sides)
        ]

    def closing(self, absent: int | None) -> Action:
        return TimeUp()

    def points(self, state: State) -> list[float]:
        return [*state.scores]

    def results(self, options: UbongoRoomOptions) -> Sequence[tuple[float, ...]]:
        return [(cards,) for cards in range(options.cards + 1)]

    def glimpse(self, state: State) -> UbongoGlimpse:
        if (hand := state.hands[0] or (state.rounds[-1][0] if state.rounds else None)) is None:
            return UbongoGlimpse(colour=None, area=None, tiles=0, laid=0)
        area = None if state.phase == "call" else hand.side["area"]
        return UbongoGlimpse(
            colour=hand.colour, area=area, tiles=len(hand.side["tiles"]), laid=len(hand.laid)
        )
