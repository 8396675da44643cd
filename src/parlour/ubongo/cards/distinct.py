"""Single cards, no two of which show one task, even turned."""

from collections.abc import Iterable

from parlour.ubongo import shapes
from parlour.ubongo.cards.card import Card, Stage
from parlour.ubongo.cards.deck import practice_card
from parlour.ubongo.cards.stable_random import StableRandom
from parlour.ubongo.sets import Colour

_MAX_TRIES = 30


def distinct_cards(wanted: Iterable[tuple[Stage, Colour]], rng: StableRandom) -> list[Card]:
    """A task comes twice only when few of its kind are left."""
    cards, seen = [], set[object]()
    for stage, colour in wanted:
        for _ in range(_MAX_TRIES):
            side = (card := practice_card(stage, colour, rng))["simple"]
            task = colour, *side["tiles"], frozenset(shapes.orientations(shapes.from_rows(side["area"])))
            if task not in seen:
                break
        seen.add(task)
        cards.append(card)
    return cards
