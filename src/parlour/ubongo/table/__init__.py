"""Ubongo Mini as a table's game."""

import datetime
from collections.abc import Callable
from dataclasses import replace

from parlour.game import Json, Levels, RuleError, Strict, Thought, Wake
from parlour.text import N_, InputError
from parlour.ubongo.cards.deck import PILE_SIZE, daily_cards, deck
from parlour.ubongo.sets import COLOURS
from parlour.ubongo.table import automatic, rounds, views
from parlour.ubongo.table.messages import ACTIONS, UbongoOptions
from parlour.ubongo.table.state import State

_REMOVED_FOR_TWO = 3


def _check_options(options: Json, seat_count: int) -> None:
    if options["starter"] >= seat_count:
        raise InputError(N_("There is no seat {seat}."), seat=options["starter"])
    for name in ("levels", "own_tiles"):
        if options[name] is not None and len(options[name]) != seat_count:
            raise InputError(N_("The option {name} needs one value for each seat."), name=name)
    modes = [name for name in ("daily", "practice") if options[name] is not None]
    if modes and seat_count + len(modes) > 2:
        raise InputError(N_("The daily set and practice are for one player, and one at a time."))
    try:
        datetime.date.fromisoformat(options["daily"] or "2000-01-01")
    except ValueError:
        raise InputError(N_("{date} is not a date."), date=options["daily"]) from None


def _chosen(state: State, seat: int, action: Json, now: int) -> State:
    """Who is youngest, and who plays which side, may be settled once everyone has sat down."""
    if state.rounds or (any(state.hands) if "starter" in action else state.hands[seat]):
        raise RuleError(N_("It is too late to change that."))
    if "level" in action:
        return replace(state, levels=(*state.levels[:seat], action["level"], *state.levels[seat + 1 :]))
    if action["starter"] not in state.seats:
        raise RuleError(N_("There is no seat {seat}."), seat=action["starter"])
    return replace(state, starter=action["starter"], since=now)


def _acted(state: State, seat: int, action: Json, now: int) -> State:
    match action["type"]:
        case "draw" if state.stage is None:
            return rounds.drawn(state, seat, action["pile"], now)
        case "call":
            return rounds.called(state, seat, now)
        case "lay":
            return rounds.laid(state, seat, action, now)
        case "give_up":
            return rounds.given_up(state, seat, action, now)
        case "choose_starter" | "choose_level":
            return _chosen(state, seat, action, now)
        case "hint" if state.is_solo:
            hand = rounds.hand_in_play(state, seat, action)
            return rounds.with_hand(state, seat, replace(hand, hinted=True, wants_hint=True))
        case "stop" if state.stage is not None:
            return replace(state, phase="over", hands=(None,))
        case "resume":
            return state
    raise RuleError(N_("That is not possible in this game."))


class Ubongo:
    seat_counts = range(1, 5)
    computer_levels = range(1, len(automatic.PACES) + 1)
    options: type[Strict] = UbongoOptions
    actions = ACTIONS
    warm_up: Callable[[], None] | None = None

    def deal(self, options: Json, seat_count: int, seed: int) -> Json:
        _check_options(options, seat_count)
        if options["daily"]:
            cards = daily_cards(options["daily"])
        else:
            cards = deck(seed, options["difficulty"]) if options["practice"] is None else []
        return {"cards": cards, "seed": seed}

    def start(self, options: Json, dealt: Json, levels: Levels, now: int) -> State:
        removed = _REMOVED_FOR_TWO * (len(levels) == 2)
        # The daily set's colours keep the order of its cards, which get harder.
        colours = dict.fromkeys([*(card["colour"] for card in dealt["cards"]), *COLOURS])
        piles = {colour: [card for card in dealt["cards"] if card["colour"] == colour] for colour in colours}
        return State(
            options=options | {"cards": len(dealt["cards"])} if options["daily"] else options,
            seed=dealt["seed"],
            computers=tuple(levels),
            levels=tuple(options["levels"] or [options["level"]] * len(levels)),
            piles={colour: tuple(pile[: PILE_SIZE - removed]) for colour, pile in piles.items()},
            hands=(None,) * len(levels),
            starter=options["starter"],
            since=now,
            active_at=now,
            boxed=removed * len(COLOURS),
            stage=options["practice"],
        )

    def apply(self, state: State, seat: int | None, action: Json, now: int) -> State:
        if seat is None:
            is_deal = action["type"] == "deal"
            return rounds.dealt(state, 0, action["card"], now) if is_deal else rounds.scored(state, now)
        if state.computers[seat] is None and not action.get("quiet"):
            since = now if state.is_resting else state.since
            state = replace(state, since=since, active_at=now, is_attended=True, is_resting=False)
        return _acted(state, seat, action, now)

    def view(self, state: State, seat: int | None) -> Json:
        return views.view(state, seat)

    def winners(self, state: State) -> list[int] | None:
        if state.phase != "over":
            return None
        scores = state.scores
        return [seat for seat in state.seats if scores[seat] == max(scores)]

    def wake(self, state: State) -> Wake | None:
        return automatic.next_wake(state)

    def thought(self, state: State) -> Thought | None:
        return None

    def rematch_order(self, seat_count: int) -> list[int]:
        return list(range(seat_count))
