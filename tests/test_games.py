"""What every game must do, and each game's own invariants, under any sequence of actions."""

import json
from contextlib import suppress

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from parlour.core.game import RuleError
from parlour.tables.entries import Entry, Opening, Seat, editions_of, read_action
from parlour.tables.table import apply_entry, open_table
from tests.support.cards import cover
from tests.support.referees import TrapReferee
from tests.support.tables import TABLES, as_json, replayed

SEED = 918_273_645_546_372


class AnyGame(RuleBasedStateMachine):
    def open(self, name, levels, **options):
        game = TABLES[name]
        options = game.options_model(**options)
        seats = tuple(Seat(level, "A", "secret hash", True) for level in levels)
        opening = Opening(
            name, options, game.deal(options, len(levels), SEED), 0, seats, None, editions_of(game)
        )
        self.log, self.table = [opening.serialise()], open_table("id", game, opening)

    @property
    def state(self):
        return as_json(self.table.view(None, 0).state)

    def attempt(self, seat, action, at=None):
        action = read_action(action, self.table.game) if isinstance(action, dict) else action
        entry = Entry(self.table.at + 10 if at is None else at, seat, None, action)
        earlier, as_it_was = self.table.state, repr(self.table.state)
        with suppress(RuleError):
            self.table = apply_entry(self.table, entry)
            self.log.append(entry.serialise())
        # An action that is refused, or cannot be stored, must leave no trace in the lists that a state holds.
        assert repr(earlier) == as_it_was

    @precondition(lambda self: self.table.wake())
    @rule()
    def time_passes(self):
        wake, version = self.table.wake(), self.table.version
        self.attempt(wake.seat, wake.action, max(wake.at, self.table.at))
        assert self.table.version == version + 1

    @invariant()
    def views_keep_the_seed_and_the_tokens(self):
        for seat in (None, 0):
            shown = json.dumps(as_json(self.table.view(seat, 0)))
            assert str(SEED) not in shown
            assert "secret hash" not in shown

    def teardown(self):
        if not hasattr(self, "table"):
            return
        for _ in range(5_000):
            if self.table.status == "over":
                break
            self.play_on()
        assert self.table.status == "over"
        assert replayed("id", self.log).view(0, 0) == self.table.view(0, 0)


class TrapMachine(AnyGame):
    @initialize(
        fen=st.sampled_from(["xxxxxxxxx/9/9/9/9/9/9/9/ooooooooo o 0 1", "xx1o5/oo7/9/9/9/9/9/9/9 o 80 1"]),
        timed=st.booleans(),
    )
    def start(self, fen, timed):
        self.open("trap", [None, None], fen=fen, clock={"seconds": 60} if timed else None)

    @rule(seat=st.integers(0, 1), choice=st.integers(0, 999))
    def move(self, seat, choice):
        legal = self.state["legal"] or ["a1a2"]
        self.attempt(seat, {"type": "move", "move": legal[choice % len(legal)]})

    @rule(seat=st.integers(0, 1), kind=st.sampled_from(["offer_draw", "ask_takeback", "accept", "decline"]))
    def talk(self, seat, kind):
        self.attempt(seat, {"type": kind})

    def play_on(self):
        self.move(self.state["turn"], self.table.version * 7919)

    @invariant()
    def the_moves_lead_to_the_position(self):
        referee = TrapReferee(self.table.opening.options.fen)
        for move in self.state["moves"]:
            referee.play(move)
        assert referee.balls == TrapReferee(self.state["fen"]).balls


class UbongoMachine(AnyGame):
    @initialize(
        levels=st.lists(st.sampled_from([None, None, 5]), min_size=1, max_size=4), expert=st.booleans()
    )
    def start(self, levels, expert):
        self.open("ubongo", levels, expert=expert)

    @rule(
        seat=st.integers(0, 3),
        kind=st.sampled_from(["draw", "call", "give_up", "hint", "resume"]),
        pile=st.sampled_from(["blue", "green", "red", "yellow"]),
    )
    def act(self, seat, kind, pile):
        self.attempt(
            seat % len(self.table.seats), {"type": kind} | ({"pile": pile} if kind == "draw" else {})
        )

    @precondition(lambda self: self.state["phase"] in ("race", "count"))
    @rule(seat=st.integers(0, 3), count=st.integers(0, 2))
    def lay(self, seat, count):
        seat %= len(self.table.seats)
        self.attempt(seat, {"type": "lay", "tiles": cover(self.state["cards"][seat])[:count]})

    @rule()
    def play_on(self):
        state = self.state
        if state["phase"] == "draw":
            self.act(state["to_draw"], "draw", state["open_piles"][-1])
        elif state["phase"] == "call":
            self.act(state["starter"], "call", "")
        elif state["phase"] != "over":
            self.lay(self.table.state.trying()[0], 2)
        self.all_32_cards_are_accounted_for()

    @invariant()
    def all_32_cards_are_accounted_for(self):
        state = self.state
        assert (
            sum(state["piles"].values())
            + sum(map(bool, state["cards"]))
            + sum(state["scores"])
            + state["boxed"]
            == 32
        )

    @invariant()
    def no_unturned_task_is_shown(self):
        state = self.table.state
        hidden = [
            card[side] for pile in state.piles.values() for card in pile for side in ("simple", "advanced")
        ]
        hidden += [hand.side for hand in state.hands if hand and state.phase in ("draw", "call")]
        for seat in (None, *state.seats):
            shown = json.dumps(as_json(self.table.view(seat, 0)))
            assert not any(json.dumps(side["area"]) in shown for side in hidden)


TestTrap, TestUbongo = TrapMachine.TestCase, UbongoMachine.TestCase
TestTrap.settings = TestUbongo.settings = settings(max_examples=25, stateful_step_count=60)
pytestmark = pytest.mark.long
