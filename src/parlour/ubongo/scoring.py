"""The printed rules for handing out cards, which a table and the real box share."""

from parlour.ubongo.cards.card import PILE_SIZE

SOLO_CARDS = 10
_LEFT_OUT_FOR_TWO = 3


def pile_size(players: int) -> int:
    return PILE_SIZE - _LEFT_OUT_FOR_TWO * (players == 2)


def winner_of_card(seat: int, has_finished: bool, first: int | None, is_expert: bool) -> int | None:
    """Who gets a seat's card. None if it leaves the game."""
    if is_expert:
        return seat if seat == first else None
    return seat if has_finished else first
