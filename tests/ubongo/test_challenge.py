"""A challenge: its table, and its link."""

import pytest

from parlour.core.text import InputError
from parlour.ubongo.challenge import decode
from tests.support.cards import cover

TERMS = {"challenge": 2**47 + 5, "difficulty": "hard", "level": "advanced", "own_tiles": [False]}


def played(server, solved, fumbles=0):
    table = server.table("ubongo", ["human"], **TERMS)
    for number in range(5):
        tiles = cover(table.start_race()["cards"][0])
        assert table.send(0, "hint").status_code == 409
        for count in [1, 0] * fumbles + [1, 2]:
            table.act(0, "lay", tiles=tiles[:count])
        table.act(0, "lay", tiles=tiles) if number < solved else table.act(0, "give_up")
    assert table.view()["status"] == "over"
    return [card for (card,) in table.state()["results"]]


def written(server, cards, name, **more):
    attempts = [{"time": card["time"], "replay": card["replay"]} for card in cards]
    request = {"terms": TERMS, "person": {"name": name, "animal": "cat"}, "attempts": attempts, **more}
    return server.http.post("/api/ubongo/challenge/write", json=request)


def test_both_get_the_same_cards_the_replay_travels_and_more_cards_win(server):
    first, second = played(server, 3, fumbles=9), played(server, 4)
    assert [card["area"] for card in first] == [card["area"] for card in second]
    sent = written(server, first, "😀" * 40, reaction="hello").json()
    assert (len(sent["code"]) < 1400, sent["winners"], sent["reaction"]) == (True, [], "hello")
    for card, attempt in zip(first, sent["runs"][0]["attempts"], strict=True):
        assert (attempt["time"], len(attempt["replay"])) == (card["time"], 16)
        assert sorted(map(str, attempt["replay"][-1]["laid"])) == sorted(map(str, card["laid"]))
    answer = written(server, second, "Oma", answers=sent["code"]).json()
    assert ([run["player"]["name"] for run in answer["runs"]], answer["winners"]) == (["😀" * 40, "Oma"], [1])

    slower = [card | {"time": card["time"] and card["time"] + 1} for card in first]
    assert written(server, slower, "Oma", answers=sent["code"]).json()["winners"] == [0]
    assert written(server, first, "Oma", answers=sent["code"]).json()["winners"] == [0, 1]
    assert written(server, first[::-1], "Oma").status_code == 422
    for end in range(0, len(sent["code"]), 7):
        with pytest.raises(InputError, match="cut short or damaged"):
            decode(sent["code"][:end])


def test_a_link_of_one_game_is_none_of_the_other(server):
    request = {"options": {}, "seat": 0, "person": {"name": "Zoë"}}
    with pytest.raises(InputError, match="damaged"):
        decode(server.http.post("/api/trap/link/new", json=request).json()["code"])


def test_a_challenge_of_five_tiles_keeps_its_cards_for_good_and_carries_an_outfit(server):
    terms = TERMS | {"level": "five"}
    table = server.table("ubongo", ["human"], **terms)
    for _ in range(5):
        table.start_race()
        table.finish_card(0)
    cards = [card for (card,) in table.state()["results"]]
    assert ["".join(card["tiles"]) for card in cards] == ["BDEFG", "BDEFG", "ABDEF", "ACDEG", "CDEFG"]
    person = {"name": "Zoë", "animal": "cat", "outfit": {"hat": "viking", "tiles": "gold"}}
    (run,) = written(server, cards, "Zoë", terms=terms, person=person).json()["runs"]
    assert (run["player"], len(run["attempts"][4]["replay"][-1]["laid"])) == (person, 5)
