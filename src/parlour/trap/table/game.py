"""Trap as a table's game. Seat 0 plays light."""

from typing import get_args

from parlour.core.game import Game, RuleError, Setup, Thought, Wake
from parlour.core.models import Action, InputModel
from parlour.core.text import N_, InputError
from parlour.trap.engine.levels import STRONGEST
from parlour.trap.fen import parse_fen
from parlour.trap.moves import Move
from parlour.trap.table import computer
from parlour.trap.table.actions import (
    Accept,
    Adjudicate,
    AskTakeback,
    ClientAction,
    Decline,
    FlagFalls,
    HoldClock,
    OfferDraw,
    OwnAction,
    ReleaseClock,
    Resign,
    Slide,
    TimedSlide,
    TrapOptions,
)
from parlour.trap.table.persistent_list import PersistentList
from parlour.trap.table.state import (
    Offer,
    State,
    accept_offer,
    adjudicate,
    end_game,
    hold_clock,
    judge,
    make_offer,
    play_move,
    standing_offer,
)
from parlour.trap.table.view import TrapState, view_of

_PLIES_FOR_ENGINE = 128
"""As much of the past as the engine can use to see a repetition."""
_NOTHING_DEALT = InputModel()
_FLAG_FALLS = FlagFalls()


class Trap(Game[TrapOptions, InputModel, ClientAction | OwnAction, State, TrapState]):
    edition = 5
    """Since the second, a take-back restores the clocks, and a seat has one offer at a time. The third
    logs house rules and odds, the fourth a room's decisions, and the fifth a winning lead."""
    seat_counts = range(2, 3)
    computer_levels = range(1, STRONGEST + 1)
    options_model = TrapOptions
    dealt_model = InputModel
    view_model = TrapState
    actions = get_args(ClientAction)
    own_actions = get_args(OwnAction)

    def deal(self, options: TrapOptions, seat_count: int, seed: int) -> InputModel:
        position, odds = parse_fen(options.fen), options.odds
        options.rules.check_start(position)
        if options.names_how_to_win and options.rules.winner(position) is not None:
            raise InputError(N_("That game is lost before it starts."))
        if odds and odds.balls and options.fen != odds.fen():
            raise InputError(N_("Balls are given from the usual start, so leave out the FEN."))
        if odds and odds.seconds and not options.clock:
            raise InputError(N_("Giving time needs a clock."))
        return _NOTHING_DEALT

    def start(self, setup: Setup[TrapOptions, InputModel], now: int) -> State:
        options, clock = setup.options, setup.options.clock
        clocks = tuple(round(1000 * options.seconds_of(seat)) for seat in (0, 1)) if clock else None
        state = State(
            position=parse_fen(options.fen),
            fens=PersistentList(rest=(options.fen,)),
            moves=PersistentList(),
            computers=setup.computers,
            rules=options.rules,
            edition=setup.edition,
            clocks=clocks,
            past_clocks=PersistentList(rest=(clocks or (),)),
            increment=round(1000 * clock.increment) if clock else 0,
            since=now,
        )
        return judge(state)

    def apply(self, state: State, seat: int | None, action: ClientAction | OwnAction, now: int) -> State:
        if isinstance(action, HoldClock):
            return hold_clock(state, action.stopped_at, now)
        if isinstance(action, Adjudicate):
            return adjudicate(state, action.absent, now)
        if seat is None:  # the other action of no seat is the falling flag
            return end_game(state, "time", 1 - state.position.turn, now)
        match action:
            case Slide():
                spent = action.spent if isinstance(action, TimedSlide) else None
                return play_move(state, seat, Move.from_uci(action.move), now, spent)
            case Resign():
                return end_game(state, "resignation", 1 - seat, now)
            case OfferDraw():
                return make_offer(state, Offer("draw", seat), now)
            case AskTakeback():
                return make_offer(state, Offer("takeback", seat), now)
            case Accept() if standing_offer(state, action.kind).seat != seat:
                return accept_offer(state, standing_offer(state, action.kind), now)
            case Decline() if standing_offer(state, action.kind):
                return state._replace(offer=None)
            case ReleaseClock():
                return state._replace(since=now)
        raise RuleError(N_("There is no offer to answer."))

    def view(self, state: State, seat: int | None) -> TrapState:
        return view_of(state, seat)

    def winners(self, state: State) -> list[int] | None:
        if state.ending is None:
            return None
        return [] if state.ending.winner is None else [state.ending.winner]

    def is_no_op(self, state: State, seat: int, action: ClientAction | OwnAction) -> bool:
        repeated = {"offer_draw": ("draw", seat), "ask_takeback": ("takeback", seat)}
        return state.edition >= 2 and state.offer is not None and state.offer == repeated.get(action.type)

    def wake(self, state: State) -> Wake | None:
        at = state.flag_falls_at()
        return None if at is None else Wake(at, None, _FLAG_FALLS)

    def thought(self, state: State) -> Thought | None:
        side = state.position.turn
        if (level := state.computers[side]) is None:
            return None
        start = max(len(state.moves) - _PLIES_FOR_ENGINE, 0)
        clock = state.clocks[side] / 1000 if state.clocks else None
        past = state.fens[start], state.moves.since(start)
        return Thought(side, computer.Turn(*past, state.rules, level, clock, state.increment / 1000).play)

    def after_outage(self, state: State, stopped_at: int) -> Action | None:
        return None if state.flag_falls_at() is None else HoldClock(stopped_at=stopped_at)

    def on_return(self, state: State, seat: int, now: int) -> Action | None:
        return ReleaseClock() if state.since > now and seat == state.position.turn else None

    def after_leaving(self, state: State, seat: int, now: int) -> State:
        return end_game(state, "resignation", 1 - seat, now)

    def is_allowed_when_full(self, state: State, action: ClientAction | OwnAction) -> bool:
        is_draw_offered = state.offer is not None and state.offer.kind == "draw"
        if isinstance(action, OfferDraw):
            return not is_draw_offered
        return isinstance(action, Resign | FlagFalls | Adjudicate) or (
            isinstance(action, Accept) and is_draw_offered
        )

    def warm_up(self) -> None:
        computer.warm_up()

    def rematch_options(self, state: State, options: TrapOptions) -> dict[str, object]:
        kept = options.model_dump(exclude_defaults=True)
        if odds := options.odds:
            kept["odds"] = odds.model_dump() | {"seat": 1 - odds.seat}
            if odds.balls:
                del kept["fen"]
        return kept

    def rematch_order(self, seat_count: int) -> list[int]:
        return [1, 0]
