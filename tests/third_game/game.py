"""Nim: take one to three matches in turn. Whoever takes the last one wins."""

from typing import Literal, NamedTuple

from pydantic import Field

from parlour.core.game import Game, RuleError, Wake
from parlour.core.models import Action, InputModel, OutputModel
from parlour.core.text import N_


class NimOptions(InputModel):
    matches: int = Field(default=10, ge=1, le=30)


class Take(Action):
    type: Literal["take"] = "take"
    count: int = Field(ge=1, le=3)


class NimState(OutputModel):
    matches: int
    turn: int


class State(NamedTuple):
    matches: int
    turn: int
    since: int
    computers: tuple[int | None, ...]


def best_take(matches):
    return matches % 4 or 1


class Nim(Game):
    seat_counts = range(2, 3)
    computer_levels = range(1, 2)
    options_model, dealt_model, view_model = NimOptions, InputModel, NimState
    actions = (Take,)

    def deal(self, options, seat_count, seed):
        return InputModel()

    def start(self, setup, now):
        return State(setup.options.matches, 0, now, setup.computers)

    def apply(self, state, seat, action, now):
        if seat != state.turn or action.count > state.matches:
            raise RuleError(N_("You cannot take that now."))
        return state._replace(matches=state.matches - action.count, turn=1 - seat, since=now)

    def view(self, state, seat):
        return NimState(matches=state.matches, turn=state.turn)

    def winners(self, state):
        return None if state.matches else [1 - state.turn]

    def wake(self, state):
        if state.computers[state.turn]:
            return Wake(state.since + 100, state.turn, Take(count=best_take(state.matches)))
        return None
