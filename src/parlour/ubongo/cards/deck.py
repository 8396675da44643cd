"""Which generator deals what.

People keep a deck's number on paper, compare a day's cards, and send challenges, so those stay with the
first series for good. A table logs what it is dealt, so a better generator may take over `fresh_deck` and
`practice_card`. A side of four or five tiles may be chosen after the deal, so it is not logged, and stays
with the first series too.
"""

from typing import get_args

from parlour.core.text import N_, InputError, excerpt
from parlour.ubongo.cards import first_series
from parlour.ubongo.cards.card import PILE_SIZE, SIDE_TILES, Card, Difficulty, Side, SideName
from parlour.ubongo.cards.first_series import daily_cards
from parlour.ubongo.cards.first_series import deck as fresh_deck
from parlour.ubongo.cards.first_series import single_card as practice_card

CHALLENGE_CARDS = 5
MAX_CHALLENGE = 2**48 - 1

__all__ = [
    "CHALLENGE_CARDS",
    "MAX_CHALLENGE",
    "challenge_cards",
    "daily_cards",
    "deck",
    "fresh_deck",
    "practice_card",
    "side_of",
]


def deck(seed: int | None = None, difficulty: Difficulty = "mixed") -> list[Card]:
    """Eight cards of each colour. A seed gives the same deck on every platform, and in every release."""
    if difficulty not in get_args(Difficulty):
        raise InputError(N_("A deck is easy, mixed or hard, not “{text}”."), text=excerpt(str(difficulty)))
    return fresh_deck(None, difficulty) if seed is None else first_series.deck(seed, difficulty)


def challenge_cards(number: int, difficulty: Difficulty) -> list[Card]:
    """The top cards of that deck's piles, going round the colours."""
    cards = first_series.deck(number, difficulty)
    return [card for depth in range(PILE_SIZE) for card in cards[depth::PILE_SIZE]][:CHALLENGE_CARDS]


def side_of(card: Card, name: SideName, difficulty: Difficulty, seed: int, turn: int) -> Side:
    """`turn` counts a game's rounds from 0. A card with one task on both sides was made for its mode."""
    if name == "advanced":
        return card["advanced"]
    if name == "simple" or card["simple"] == card["advanced"]:
        return card["simple"]
    return first_series.larger_side((SIDE_TILES[name], difficulty), card["colour"], seed, turn)
