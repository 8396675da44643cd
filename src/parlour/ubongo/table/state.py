"""The state of a game of Ubongo Mini."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from parlour.ubongo.cards.card import Card, Side, SideName
from parlour.ubongo.laying import Laid
from parlour.ubongo.sets import Colour
from parlour.ubongo.table.actions import UbongoOptions

Phase: TypeAlias = Literal["draw", "call", "race", "count", "over"]


@dataclass(frozen=True, slots=True)
class Hand:
    """A seat's card, and how far the seat is with it."""

    colour: Colour
    side: Side
    laid: Laid = field(default_factory=dict)
    lays: int = 0
    time: int | None = None
    """How long the cover took."""
    gave_up: bool = False
    hinted: bool = False
    wants_hint: bool = False
    goes_to: int | None = None
    """The seat that won the card, once the round is scored."""
    replay: tuple[tuple[int, Laid], ...] = ()
    """In a challenge: what lay on the card, and from when."""

    @property
    def is_trying(self) -> bool:
        return self.time is None and not self.gave_up


@dataclass(frozen=True, slots=True)
class State:
    options: UbongoOptions
    edition: int
    seed: int
    """Paces the computers and picks practice cards, which are logged, and sides of four or five tiles."""
    computers: tuple[int | None, ...]
    card_sides: tuple[SideName, ...]
    piles: Mapping[Colour, tuple[Card, ...]]
    hands: tuple[Hand | None, ...]
    starter: int
    since: int
    """When the current draw, call or race began."""
    active_at: int
    """When a person last acted."""
    boxed: int
    """Cards that are out of the game."""
    phase: Phase = "draw"
    first: int | None = None
    count_ends: int | None = None
    rounds: tuple[tuple[Hand, ...], ...] = ()
    stopwatch: int = 0
    """How long the cards of past rounds lay face up."""
    stage: int | None = None
    """How far practice has come."""
    is_attended: bool = False
    """Whether a person has acted in this round."""
    is_resting: bool = False
    fast_forward_since: int | None = None
    """When the last person stopped trying, in a race that computers have yet to finish."""
    turns_over: int | None = None
    """Given in a room, whose race has no hints, and no start before this time."""

    @property
    def seats(self) -> range:
        return range(len(self.hands))

    @property
    def is_solo(self) -> bool:
        return len(self.hands) == 1

    @property
    def to_draw(self) -> int | None:
        if self.phase != "draw":
            return None
        return (self.starter + sum(hand is not None for hand in self.hands)) % len(self.hands)

    @property
    def scores(self) -> list[int]:
        won = [hand.goes_to for hands in self.rounds for hand in hands]
        return [won.count(seat) for seat in self.seats]

    def open_piles(self) -> list[Colour]:
        """The piles that may be drawn from, tallest first."""
        taken = {hand.colour for hand in self.hands if hand}
        allowed = [colour for colour, pile in self.piles.items() if pile and colour not in taken]
        if self.options.has_set_order:
            return [
                colour for colour in allowed if colour == list(self.piles)[len(self.rounds) % len(self.piles)]
            ]
        return sorted(allowed, key=lambda colour: -len(self.piles[colour]))

    def trying(self) -> list[int]:
        return [seat for seat, hand in enumerate(self.hands) if hand and hand.is_trying]
