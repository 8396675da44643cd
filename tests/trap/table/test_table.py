from types import SimpleNamespace

import pytest

from parlour.core.game import RuleError, Setup
from parlour.tables.entries import read_action
from parlour.trap.table import Trap

GAME = Trap()


class Playing:
    def __init__(self, computers=(None, None), **options):
        self.state = GAME.start(Setup(GAME.options_model(**options), None, computers, GAME.edition), 0)

    def act(self, seat, kind, now=0, **fields):
        self.state = GAME.apply(self.state, seat, read_action({"type": kind, **fields}, GAME), now)
        return GAME.view(self.state, seat).model_dump()

    def play(self, moves):
        for move in moves.split():
            view = self.act(self.state.position.turn, "move", move=move)
        return view


def test_a_stuck_side_passes_by_itself():
    view = Playing(fen="xx1o5/oo7/9/9/9/9/9/9/9 o 0 1").play("d9c9")
    assert (view["moves"], view["turn"]) == (("d9c9", "0000"), 0)


def test_a_draw_by_rule_is_seen_coming():
    game = Playing()
    view = game.play("a1a2 a9a8 a2a1 a8a9")
    assert (view["repetitions"], view["plies_to_draw"]) == (2, 96)
    view = game.play("a1a2 a9a8 a2a1 a8a9")
    assert (view["reason"], view["legal"], GAME.winners(game.state)) == ("repetition", [], [])


def test_a_take_back_needs_consent_and_restores_what_was_taken():
    game = Playing(fen="x6xx/9/9/9/2ox5/9/9/9/4o4 o 0 1")
    game.play("e1e5 a9a8")
    assert game.act(0, "ask_takeback")["moves"] == ("e1e5", "a9a8")
    with pytest.raises(RuleError):
        game.act(0, "accept")
    view = game.act(1, "accept")
    assert (view["fen"], view["moves"], view["captured"]) == ("x6xx/9/9/9/2ox5/9/9/9/4o4 o 0 1", (), [])


def test_a_game_from_the_highest_move_number_can_be_taken_back():
    game = Playing((None, 1), fen="xx7/9/9/9/9/9/9/9/oo7 o 999999 999999", endless=True)
    game.play("a1a2 a9a8 a2a3")
    assert game.act(0, "ask_takeback")["fen"].endswith("o 1000001 1000000")


def test_a_draw_offer_lapses_when_the_other_player_moves():
    game = Playing()
    game.act(0, "offer_draw")
    assert game.play("a1a2")["offer"] == {"kind": "draw", "seat": 0}
    assert game.play("a9a8")["offer"] is None


def test_a_computer_lets_a_move_be_taken_back_but_plays_on_when_ahead():
    game = Playing((None, 3), fen="xxx6/9/9/9/9/9/9/9/oo7 o 0 1")
    game.play("a1a2 a9a8")
    assert game.act(0, "ask_takeback")["moves"] == ()
    with pytest.raises(RuleError, match="ahead"):
        game.act(0, "offer_draw")


def test_clocks_run_gain_and_fall():
    game = Playing(clock={"seconds": 10, "increment": 2})
    assert game.act(0, "move", now=3_000, move="a1a2")["clock"] == {"left": (9_000, 10_000), "since": 3_000}
    wake = GAME.wake(game.state)
    assert wake.at == 13_000
    assert game.act(wake.seat, wake.action.type, wake.at)["result"] == "1-0"


def test_a_computer_is_charged_only_for_its_thinking():
    game = Playing((3, None), clock={"seconds": 10})
    assert GAME.wake(game.state) is None
    assert game.act(0, "move", now=60_000, move="a1a2", spent=500)["clock"]["left"] == (9_500, 10_000)


def test_a_take_back_puts_both_clocks_back():
    game = Playing(clock={"seconds": 60, "increment": 10})
    game.act(0, "move", now=1_000, move="i1i2")
    game.act(1, "move", now=3_000, move="i9i8")
    for start in (10_000, 20_000, 30_000):
        game.act(0, "move", now=start, move="a1a2")
        game.act(0, "ask_takeback", now=start + 1_000)
        clock = game.act(1, "accept", now=start + 5_000)["clock"]
        assert clock == {"left": (69_000, 68_000), "since": start + 5_000}


def test_an_answer_names_its_offer_and_a_seat_has_one_at_a_time():
    game = Playing()
    game.play("a1a2")
    game.act(0, "ask_takeback")
    with pytest.raises(RuleError, match="still stands"):
        game.act(0, "offer_draw")
    game.act(0, "decline")
    game.act(0, "offer_draw")
    for answer in ("accept", "decline"):
        with pytest.raises(RuleError, match="no longer stands"):
            game.state = GAME.apply(game.state, 1, read_action({"type": answer, "kind": "takeback"}, GAME), 0)


def test_a_clock_that_waits_does_so_for_a_minute_at_most():
    game = Playing(clock={"seconds": 10})
    game.act(None, "hold", now=5_000, stopped_at=4_000)
    assert GAME.wake(game.state).at == 5_000 + 60_000 + 6_000
    assert game.act(0, "move", now=50_000, move="a1a2")["clock"] == {"left": (6_000, 10_000), "since": 50_000}


def test_a_computer_is_not_charged_for_a_suspended_machine(monkeypatch):
    thought = GAME.thought(Playing((1, None), clock={"seconds": 60}).state)
    monkeypatch.setattr(
        "parlour.trap.table.computer.time", SimpleNamespace(monotonic=iter([0, 600]).__next__)
    )
    assert thought.work(1, 1.0).spent <= 1_400
