from dataclasses import replace
from statistics import median

import pytest

from parlour.core.game import RuleError, Setup
from parlour.tables.entries import read_action
from parlour.ubongo import SETS
from parlour.ubongo.cards.stable_random import StableRandom
from parlour.ubongo.sets import COLOURS
from parlour.ubongo.table import Ubongo
from parlour.ubongo.table.automatic import solving_time
from tests.support.cards import cover

GAME = Ubongo()


class Playing:
    def __init__(self, *computers, **options):
        options = GAME.options_model(**options)
        self.now, self.state = (
            0,
            GAME.start(Setup(options, GAME.deal(options, len(computers), 7), computers, GAME.edition), 0),
        )

    @property
    def view(self):
        return GAME.view(self.state, 0).model_dump()

    def act(self, seat, kind, **fields):
        self.state = GAME.apply(self.state, seat, read_action({"type": kind, **fields}, GAME), self.now)

    def wake(self):
        at, seat, action = GAME.wake(self.state)
        self.now = max(self.now, at)
        self.state = GAME.apply(self.state, seat, action, self.now)
        return action.type

    def race(self):
        if self.view["stage"] is not None:
            self.wake()
        while self.view["phase"] == "draw":
            self.act(self.view["to_draw"], "draw", pile=self.view["open_piles"][0])
        self.act(self.view["starter"], "call")

    def finish(self, seat):
        self.act(seat, "lay", tiles=cover(self.view["cards"][seat]))


@pytest.mark.parametrize(("players", "rounds"), [(1, 10), (2, 10), (3, 10), (4, 8)])
def test_computers_play_the_usual_number_of_rounds(players, rounds):
    game = Playing(*[3] * players)
    while GAME.winners(game.state) is None:
        game.wake()
    assert (game.view["round"], sum(game.view["scores"])) == (rounds, rounds * players)


def test_the_draw_goes_clockwise_and_each_pile_serves_once():
    game = Playing(None, None, None, starter=2)
    with pytest.raises(RuleError, match="not your turn"):
        game.act(0, "draw", pile="red")
    game.act(2, "draw", pile="red")
    with pytest.raises(RuleError, match="closed"):
        game.act(0, "draw", pile="red")
    with pytest.raises(RuleError, match="once everyone"):
        game.act(2, "call")
    assert game.view["cards"] == [None, None, {"colour": "red"}]


@pytest.mark.parametrize(("expert", "scores"), [(False, [1, 3, 0, 0]), (True, [0, 1, 0, 0])])
def test_who_keeps_which_card(expert, scores):
    game = Playing(None, None, None, None, expert=expert, count=5)
    game.race()
    game.finish(1)
    game.finish(0)
    game.act(2, "give_up")
    assert (game.wake(), game.now) == ("end_count", 5_000)
    assert [game.view[key] for key in ("scores", "phase", "starter", "round")] == [scores, "draw", 1, 2]


def test_cards_that_all_give_up_leave_the_game_and_stranded_piles_end_it():
    game = Playing(None, None, None)
    for _ in range(8):
        for pile in ("blue", "green", "red"):
            game.act(game.view["to_draw"], "draw", pile=pile)
        game.act(game.view["starter"], "call")
        for seat in range(3):
            game.act(seat, "give_up")
    assert (game.view["boxed"], game.view["piles"]["yellow"], GAME.winners(game.state)) == (24, 8, [0, 1, 2])


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda a, b: [a | {"colour": "red"}], "does not show"),
        (lambda a, b: [a, a], "twice"),
        (lambda a, b: [a | {"cells": b["cells"][:1]}], "not the shape"),
        (lambda a, b: [a | {"cells": a["cells"] * 2}], "not the shape"),
        (lambda a, b: [a | {"cells": [[row + 9, column] for row, column in a["cells"]]}], "sticks out"),
    ],
)
def test_a_wrong_laying_is_refused(spoil, words):
    game = Playing(None, None)
    game.race()
    with pytest.raises(RuleError, match=words):
        game.act(0, "lay", tiles=spoil(*cover(game.view["cards"][0])))


def test_a_late_action_cannot_reach_the_next_card():
    game = Playing(None)
    game.race()
    with pytest.raises(RuleError, match="no card in play"):
        game.act(0, "give_up", round=0)


def test_the_table_acts_for_a_quiet_seat_only_while_another_person_waits():
    game, times = Playing(None, None), []
    while GAME.wake(game.state):
        times.append((game.wake(), game.now // 1000))
    assert times == [("draw", 30), ("draw", 60), ("call", 90)]
    game.act(0, "give_up")
    assert (game.wake(), game.now) == ("give_up", 150_000)
    assert GAME.wake(Playing(None, 3).state) is None


def test_a_room_that_is_empty_for_a_round_waits():
    game = Playing(None, None, 5)
    while GAME.wake(game.state):
        game.wake()
    assert (game.view["resting"], game.view["round"]) == (True, 2)
    game.act(0, "resume")
    assert game.wake() == "draw"


@pytest.mark.parametrize("finishes", [True, False])
def test_computers_finish_within_three_seconds_with_the_same_result(finishes):
    def result(edition):
        game = Playing(None, 1, 3, 5)
        game.state = replace(game.state, edition=edition)
        game.race()
        game.now = 1_000
        game.finish(0) if finishes else game.act(0, "give_up")
        while game.view["round"] == 1:
            game.wake()
        return game.now - 1_000, game.view["results"]

    (slow, full), (quick, hurried) = result(1), result(2)
    assert (hurried, quick <= 3_000 < slow) == (full, True)


def test_a_rematch_keeps_a_side_that_was_chosen_at_the_table():
    game = Playing(None, None)
    game.act(1, "choose_level", level="advanced")
    assert GAME.rematch_options(game.state, game.state.options)["levels"] == ["simple", "advanced"]


def test_changing_the_librarys_sets_changes_no_table(monkeypatch):
    game = Playing(None)
    game.race()
    tiles = cover(game.view["cards"][0])
    for colour in COLOURS:
        for letter in SETS[colour].tiles:
            monkeypatch.setitem(SETS[colour].tiles, letter, ["#"])
    game.act(0, "hint")
    game.act(0, "lay", tiles=tiles)
    assert game.view["scores"] == [1]


def test_each_seat_may_have_its_own_level():
    game = Playing(None, None, None, levels=["simple", "advanced", "simple"])
    game.act(2, "choose_level", level="advanced")
    game.act(0, "choose_starter", starter=1)
    assert game.view["to_draw"] == 1
    game.race()
    assert [len(card["tiles"]) for card in game.view["cards"]] == [2, 3, 3]


def test_the_stopwatch_runs_only_while_a_card_is_face_up():
    game = Playing(None, cards=2)
    for _ in range(2):
        game.now += 60_000
        game.race()
        game.now += 4_000
        game.finish(0)
    assert (game.view["phase"], game.view["stopwatch"], game.view["scores"]) == ("over", 8_000, [2])


def test_the_daily_set_is_five_cards_that_grow():
    game, sizes = Playing(None, daily="2026-12-25"), []
    while game.view["phase"] != "over":
        game.race()
        sizes.append(len(game.view["cards"][0]["tiles"]))
        game.finish(0)
    assert sizes == [2, 2, 3, 3, 4]


def test_practice_rises_to_five_tiles_and_eases_after_a_hint():
    game = Playing(None, practice=0)
    for _ in range(40):
        game.race()
        size = len(game.view["cards"][0]["tiles"])
        game.finish(0)
    game.race()
    game.act(0, "hint")
    game.finish(0)
    assert (size, game.view["stage"]) == (5, 6)


def test_hints_are_for_one_player_only():
    game = Playing(None, 1)
    game.race()
    with pytest.raises(RuleError):
        game.act(0, "hint")


def test_computers_are_quicker_by_level_and_slower_on_harder_cards():
    def seconds(level, rating):
        return median(solving_time(level, 2, rating, StableRandom(seed)) for seed in range(99)) / 1000

    times = [seconds(level, 40) for level in range(1, 6)]
    assert times == sorted(times, reverse=True)
    assert times[0] > 40 > 6 > times[-1] > 3
    assert seconds(3, 70) > seconds(3, 40)


@pytest.mark.parametrize(("level", "tiles"), [("four", 4), ("five", 5)])
def test_a_parent_and_a_computer_race_on_more_tiles_and_the_childs_cards_stay_as_they_were(level, tiles):
    def cards_of(game):
        while game.view["phase"] != "over":
            if (view := game.view)["phase"] == "draw" and view["to_draw"] < 2:
                game.act(view["to_draw"], "draw", pile=view["open_piles"][0])
            elif view["phase"] == "call" and view["starter"] < 2:
                game.act(view["starter"], "call")
            elif view["phase"] == "race" and (trying := [seat for seat in game.state.trying() if seat < 2]):
                game.act(trying[0], "give_up")
            else:
                game.wake()
        return list(zip(*game.view["results"], strict=True))

    chosen = Playing(None, None, 5, levels=["simple", "simple", level])
    chosen.act(1, "choose_level", level=level)
    child, parent, computer = cards_of(chosen)
    assert child == cards_of(Playing(None, None, 5))[0]
    assert {len(card["tiles"]) for card in parent + computer} == {tiles}
    assert all(card["time"] and len(card["laid"]) == tiles for card in computer)
    assert len({(card["colour"], *card["tiles"], *card["area"]) for card in parent + computer}) == 20


def test_a_days_cards_are_the_same_whatever_the_side():
    games = [
        Playing(None, daily="2027-03-01", level=level) for level in ("simple", "advanced", "four", "five")
    ]
    for game in games:
        game.race()
    assert len({str(game.view["cards"]) for game in games}) == 1
