"""How a game ends, by the printed rules or by house rules."""

import enum
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from parlour.core.text import N_, InputError, excerpt
from parlour.trap.moves import IllegalMoveError, Move
from parlour.trap.position import BALLS, DARK, LIGHT, Position

DRAW_PLIES = 100
DRAW_REPETITIONS = 3
LEAD_PLIES = 40
"""With `winning_lead`, how many plies without a capture the leader must hold on for."""
MAX_WINNING_LEAD = BALLS - 1
MAX_LOSE_AT = BALLS - 1
SHORT_GAME = 5
"""The `lose_at` of “first to take four”."""
WHOLE_GAME_LEAD = 2
"""The `winning_lead` of the pages' whole game, since two free balls can almost never be caught."""
RULE_TAGS = {
    "variant": "Variant",
    "loseat": "LoseAt",
    "lose_at": "LoseAt",
    "winninglead": "WinningLead",
    "winning_lead": "WinningLead",
}
"""By a way of typing it, each PGN tag that sets a rule."""
_STANDARD_VARIANTS = ("", "?", "-", "trap", "standard", "normal", "from position")


class Termination(enum.StrEnum):
    """Why the board ended a game."""

    CAPTURES = "captures"
    REPETITION = "repetition"
    QUIET_PLIES = "quiet_plies"
    LEAD = "lead"


@dataclass(frozen=True)
class Outcome:
    termination: Termination
    winner: int | None
    """`LIGHT` (0), `DARK` (1), or None for a draw."""

    def result(self) -> str:
        return result_for(self.winner)


def result_for(winner: int | None) -> str:
    return "1/2-1/2" if winner is None else ("1-0", "0-1")[winner]


def _bad_lose_at(given: object) -> InputError:
    message = N_("A game is lost at 1 to {most} balls, not “{text}”.")
    return InputError(message, most=MAX_LOSE_AT, text=excerpt(str(given)))


def _bad_lead(given: object) -> InputError:
    message = N_("A winning lead is 1 to {most} balls, not “{text}”.")
    return InputError(message, most=MAX_WINNING_LEAD, text=excerpt(str(given)))


class Rules(NamedTuple):
    """All that can differ from one game to the next. Other code passes it on whole, and asks it."""

    endless: bool = False
    """No rule draws the game."""
    lose_at: int = 1
    """A side that is left with so many balls, or fewer, has lost. More than one is a house rule."""
    winning_lead: int | None = None
    """A side that is so many balls ahead wins after `LEAD_PLIES` with no capture, or by repetition."""

    @property
    def draw_plies(self) -> int | None:
        """How many plies without a capture draw the game."""
        return None if self.endless else DRAW_PLIES

    @property
    def draws_by_repetition(self) -> bool:
        return not self.endless

    @property
    def wins_as_printed(self) -> bool:
        return self.lose_at == 1

    @property
    def has_exact_endings(self) -> bool:
        """In the shipped endings nobody is more than one ball ahead, so a larger lead plays no part."""
        return self.wins_as_printed and self.winning_lead != 1

    def leader(self, position: Position) -> int | None:
        """The side, if any, that has a winning lead."""
        if self.winning_lead is None:
            return None
        lead = position.ball_count(LIGHT) - position.ball_count(DARK)
        return None if abs(lead) < self.winning_lead else LIGHT if lead > 0 else DARK

    def plies_to_win(self, position: Position) -> int | None:
        """How long the leader must still hold on."""
        return None if self.leader(position) is None else max(LEAD_PLIES - position.quiet_plies, 0)

    def _winner_by_captures(self, position: Position) -> int | None:
        bits = 2 * self.lose_at  # each ball is two
        if position.dark.bit_count() <= bits:
            return LIGHT
        return DARK if position.light.bit_count() <= bits else None

    def winner(self, position: Position) -> int | None:
        """As far as the position tells. A win by repetition needs `outcome`."""
        winner = self._winner_by_captures(position)
        return self.leader(position) if winner is None and position.quiet_plies >= LEAD_PLIES else winner

    def legal_moves(self, position: Position) -> list[Move]:
        """None once a side has won, and only the pass when the side to move is stuck."""
        return position.moves() if self.winner(position) is None else []

    def check_move(self, position: Position, move: Move) -> None:
        """Raises `IllegalMoveError`, with the reason, unless the move is legal."""
        if self.winner(position) is not None:
            raise IllegalMoveError(N_("The game is over."))
        position.check_move(move)

    def check(self) -> None:
        if type(self.lose_at) is not int or not 1 <= self.lose_at <= MAX_LOSE_AT:
            raise _bad_lose_at(self.lose_at)
        if self.winning_lead is None:
            return
        if type(self.winning_lead) is not int or not 1 <= self.winning_lead <= MAX_WINNING_LEAD:
            raise _bad_lead(self.winning_lead)
        if self.endless:
            raise InputError(N_("An endless game cannot have a winning lead."))

    def check_start(self, position: Position) -> None:
        self.check()
        if max(map(position.ball_count, (LIGHT, DARK))) <= self.lose_at:
            raise InputError(N_("At least one side needs more than {count} balls."), count=self.lose_at)

    def outcome(self, position: Position, repetitions: int) -> Outcome | None:
        """The outcome, if any, of a position that has now occurred so many times."""
        if (winner := self._winner_by_captures(position)) is not None:
            return Outcome(Termination.CAPTURES, winner)
        if self.endless:
            return None
        is_stalled = repetitions >= DRAW_REPETITIONS or position.quiet_plies >= LEAD_PLIES
        if is_stalled and (leader := self.leader(position)) is not None:
            return Outcome(Termination.LEAD, leader)
        if repetitions >= DRAW_REPETITIONS:
            return Outcome(Termination.REPETITION, None)
        return Outcome(Termination.QUIET_PLIES, None) if position.quiet_plies >= DRAW_PLIES else None

    @classmethod
    def from_tags(cls, tags: Mapping[str, str]) -> "Rules":
        variant = tags.get("Variant", "").strip()
        if variant.lower() not in ("endless", *_STANDARD_VARIANTS):
            message = N_("There is no variant “{text}”. Trap has only “endless”.")
            raise InputError(message, text=excerpt(variant))
        if not re.fullmatch("[1-8]", lose_at := tags.get("LoseAt", "1").strip()):
            raise _bad_lose_at(lose_at)
        if not re.fullmatch("[0-8]", lead := tags.get("WinningLead", "0").strip()):
            raise _bad_lead(lead)
        return cls(variant.lower() == "endless", int(lose_at), int(lead) or None)

    def tags(self) -> dict[str, str]:
        variant = {"Variant": "endless"} if self.endless else {}
        lead = {"WinningLead": str(self.winning_lead)} if self.winning_lead else {}
        return variant | ({"LoseAt": str(self.lose_at)} if self.lose_at > 1 else {}) | lead


PRINTED_RULES = Rules()
WHOLE_GAME = Rules(winning_lead=WHOLE_GAME_LEAD)
