"""Ubongo Mini as a table's game."""

import datetime
from dataclasses import replace
from typing import get_args

from parlour.core.game import Game, RuleError, Setup, Wake
from parlour.core.text import N_, InputError
from parlour.ubongo.cards.card import PILE_SIZE
from parlour.ubongo.cards.deck import challenge_cards, daily_cards, fresh_deck
from parlour.ubongo.scoring import pile_size
from parlour.ubongo.sets import COLOURS
from parlour.ubongo.table import actions as do
from parlour.ubongo.table import automatic, rounds
from parlour.ubongo.table.actions import ClientAction, Dealt, OwnAction, UbongoOptions
from parlour.ubongo.table.state import State
from parlour.ubongo.table.view import UbongoState, view_of


def _check_options(options: UbongoOptions, seat_count: int) -> None:
    if options.starter >= seat_count:
        raise InputError(N_("There is no seat {seat}."), seat=options.starter)
    for name, by_seat in (("levels", options.levels), ("own_tiles", options.own_tiles)):
        if by_seat is not None and len(by_seat) != seat_count:
            raise InputError(N_("The option {name} needs one value for each seat."), name=name)
    modes = [mode for mode in (options.daily, options.practice, options.challenge) if mode is not None]
    if options.challenge is not None and seat_count + len(modes) > 2:
        raise InputError(N_("A challenge is for one player, and is neither the daily set nor practice."))
    if modes and seat_count + len(modes) > 2:
        raise InputError(N_("The daily set and practice are for one player, and one at a time."))
    try:
        datetime.date.fromisoformat(options.daily or "2000-01-01")
    except ValueError:
        raise InputError(N_("{date} is not a date."), date=options.daily) from None


def _apply_for_seat(state: State, seat: int, action: ClientAction | OwnAction, now: int) -> State:
    match action:
        case do.Lay():
            return rounds.lay(state, seat, action, now)
        case do.Draw() if state.stage is None:
            return rounds.draw(state, seat, action.pile, now)
        case do.Call():
            return rounds.call(state, seat, now)
        case do.GiveUp():
            return rounds.give_up(state, seat, action, now)
        # Who is youngest, and who plays which side, may be settled once everyone has sat down.
        case do.ChooseSide() if not state.rounds and not state.hands[seat]:
            return replace(
                state, card_sides=(*state.card_sides[:seat], action.level, *state.card_sides[seat + 1 :])
            )
        case do.ChooseStarter() if not state.rounds and not any(state.hands):
            if action.starter not in state.seats:
                raise RuleError(N_("There is no seat {seat}."), seat=action.starter)
            return replace(state, starter=action.starter, since=now)
        case do.ChooseSide() | do.ChooseStarter():
            raise RuleError(N_("It is too late to change that."))
        case do.AskHint() if state.is_solo and state.turns_over is None and state.options.challenge is None:
            hand = rounds.hand_in_play(state, seat)
            return rounds.with_hand(state, seat, replace(hand, hinted=True, wants_hint=True))
        case do.Stop() if state.stage is not None:
            return replace(state, phase="over", hands=(None,))
        case do.Resume():
            return state
    raise RuleError(N_("That is not possible in this game."))


class Ubongo(Game[UbongoOptions, Dealt, ClientAction | OwnAction, State, UbongoState]):
    edition = 5
    """Since the second, nobody is hurried for the sake of computers, and nobody waits long for them.
    The third logs a room's race, the fourth a challenge, and the fifth sides of four and five tiles."""
    seat_counts = range(1, 5)
    computer_levels = range(1, len(automatic.PACES) + 1)
    substitute_level = 1
    options_model = UbongoOptions
    dealt_model = Dealt
    view_model = UbongoState
    actions = get_args(ClientAction)
    own_actions = get_args(OwnAction)

    def deal(self, options: UbongoOptions, seat_count: int, seed: int) -> Dealt:
        _check_options(options, seat_count)
        if options.daily:
            return Dealt(cards=daily_cards(options.daily), seed=seed)
        if options.challenge is not None:
            return Dealt(cards=challenge_cards(options.challenge, options.difficulty), seed=seed)
        return Dealt(
            cards=fresh_deck(seed, options.difficulty) if options.practice is None else [], seed=seed
        )

    def start(self, setup: Setup[UbongoOptions, Dealt], now: int) -> State:
        options, cards, seat_count = setup.options, setup.dealt.cards, len(setup.computers)
        removed = PILE_SIZE - pile_size(seat_count)
        # The daily set's colours keep the order of its cards, which get harder.
        colours = dict.fromkeys([*(card["colour"] for card in cards), *COLOURS])
        piles = {colour: [card for card in cards if card["colour"] == colour] for colour in colours}
        state = State(
            options=options.model_copy(update={"cards": len(cards)}) if options.has_set_order else options,
            edition=setup.edition,
            seed=setup.dealt.seed,
            computers=setup.computers,
            card_sides=tuple(options.levels or [options.level] * seat_count),
            piles={colour: tuple(pile[: PILE_SIZE - removed]) for colour, pile in piles.items()},
            hands=(None,) * seat_count,
            starter=options.starter,
            since=now,
            active_at=now,
            boxed=removed * len(COLOURS),
            stage=options.practice,
            turns_over=setup.dealt.turns_over,
        )
        return state if state.turns_over is None else rounds.draw(state, 0, cards[0]["colour"], now)

    def apply(self, state: State, seat: int | None, action: ClientAction | OwnAction, now: int) -> State:
        if isinstance(action, do.DealCard):
            return rounds.deal_card(state, 0, action.card, now)
        if isinstance(action, do.TimeUp):
            return rounds.time_out(state, now)
        if seat is None:  # the other action of no seat is the end of the count
            return rounds.score_round(state, now)
        if state.computers[seat] is None and not isinstance(action, do.Quiet):
            since = now if state.is_resting else state.since
            state = replace(state, since=since, active_at=now, is_attended=True, is_resting=False)
        return _apply_for_seat(state, seat, action, now)

    def view(self, state: State, seat: int | None) -> UbongoState:
        return view_of(state, seat)

    def winners(self, state: State) -> list[int] | None:
        if state.phase != "over":
            return None
        scores = state.scores
        return [seat for seat in state.seats if scores[seat] == max(scores)]

    def after_leaving(self, state: State, seat: int, now: int) -> State:
        computers = (*state.computers[:seat], self.substitute_level, *state.computers[seat + 1 :])
        state = replace(state, computers=computers)
        is_racing = state.phase in ("race", "count") and seat in state.trying()
        return rounds.give_up(state, seat, do.GiveUp(), now) if is_racing else state

    def is_allowed_when_full(self, state: State, action: ClientAction | OwnAction) -> bool:
        if state.stage is not None:
            return isinstance(action, do.Stop)
        if isinstance(action, do.Lay):
            is_computers = (wake := self.wake(state)) is not None and wake.action == action
            covers = {(hand.colour, len(hand.side["tiles"])) for hand in state.hands if hand}
            return is_computers or any(
                (tile.colour, len(action.tiles)) in covers for tile in action.tiles[:1]
            )
        return isinstance(action, do.Draw | do.Call | do.GiveUp | do.EndCount | do.TimeUp) or (
            isinstance(action, do.Resume) and state.is_resting
        )

    def rematch_options(self, state: State, options: UbongoOptions) -> dict[str, object]:
        settled = {"levels": list(state.card_sides), "practice": state.stage}
        return options.model_dump() | (settled if state.edition >= 2 else {})

    def wake(self, state: State) -> Wake | None:
        return automatic.next_wake(state)
