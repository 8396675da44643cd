"""Trap as a table's game. Seat 0 plays light."""

from typing import get_args

from parlour.game import Game, RuleError, Setup, Thought, Wake
from parlour.models import Strict
from parlour.text import N_
from parlour.trap.fen import parse_fen
from parlour.trap.levels import STRONGEST
from parlour.trap.moves import Move
from parlour.trap.table import computer
from parlour.trap.table.actions import (
    Accept,
    AskTakeback,
    ClientAction,
    Decline,
    FlagFalls,
    OfferDraw,
    OwnAction,
    Resign,
    Slide,
    TimedSlide,
    TrapOptions,
)
from parlour.trap.table.state import Offer, State, accepted, ended, moved, offered, settled
from parlour.trap.table.view import TrapState, view_of

_PLIES_TOLD = 128
"""As much of the past as the engine can use to see a repetition."""
_NOTHING_DEALT = Strict()
_FLAG_FALLS = FlagFalls()


class Trap(Game[TrapOptions, Strict, ClientAction | OwnAction, State, TrapState]):
    seat_counts = range(2, 3)
    computer_levels = range(1, STRONGEST + 1)
    options_model = TrapOptions
    dealt_model = Strict
    view_model = TrapState
    actions = get_args(ClientAction)
    own_actions = get_args(OwnAction)

    def deal(self, options: TrapOptions, seat_count: int, seed: int) -> Strict:
        return _NOTHING_DEALT

    def start(self, setup: Setup[TrapOptions, Strict], now: int) -> State:
        options, clock = setup.options, setup.options.clock
        state = State(
            position=parse_fen(options.fen),
            fens=(options.fen,),
            moves=(),
            computers=setup.computers,
            rules=options.rules,
            clocks=(round(1000 * clock.seconds),) * 2 if clock else None,
            increment=round(1000 * clock.increment) if clock else 0,
            since=now,
        )
        return settled(state)

    def apply(self, state: State, seat: int | None, action: ClientAction | OwnAction, now: int) -> State:
        if seat is None:  # the one action of no seat is the falling flag
            return ended(state, "time", 1 - state.position.turn, now)
        match action:
            case Slide():
                spent = action.spent if isinstance(action, TimedSlide) else None
                return moved(state, seat, Move.from_uci(action.move), now, spent)
            case Resign():
                return ended(state, "resignation", 1 - seat, now)
            case OfferDraw():
                return offered(state, Offer("draw", seat), now)
            case AskTakeback():
                return offered(state, Offer("takeback", seat), now)
            case Accept() if state.offer and state.offer.seat != seat:
                return accepted(state, state.offer, now)
            case Decline() if state.offer:
                return state._replace(offer=None)
        raise RuleError(N_("There is no offer to answer."))

    def view(self, state: State, seat: int | None) -> TrapState:
        return view_of(state, seat)

    def winners(self, state: State) -> list[int] | None:
        if state.ending is None:
            return None
        return [] if state.ending.winner is None else [state.ending.winner]

    def wake(self, state: State) -> Wake | None:
        at = state.flag_falls_at()
        return None if at is None else Wake(at, None, _FLAG_FALLS)

    def thought(self, state: State) -> Thought | None:
        side = state.position.turn
        if (level := state.computers[side]) is None:
            return None
        start = max(len(state.moves) - _PLIES_TOLD, 0)
        clock = state.clocks[side] / 1000 if state.clocks else None
        past = state.fens[start], state.moves[start:]
        return Thought(side, computer.Turn(*past, state.rules, level, clock, state.increment / 1000).play)

    def warm_up(self) -> None:
        computer.warm_up()

    def rematch_order(self, seat_count: int) -> list[int]:
        return [1, 0]
