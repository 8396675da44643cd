"""Rooms through the API."""

import csv
import io
import json
import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
import pytest

from parlour.server.guards.limits import RATES
from parlour.trap.pgn import read_games
from tests.support.processes import without_computers
from tests.support.rooms import Room, bearing, refusal
from tests.support.server import Server, heard, until

ONE_FROM_A_CAPTURE = "xxx6/9/9/9/3ox4/9/9/9/5o2o o 0 1"


def test_a_code_alone_reveals_no_name_and_each_refusal_names_its_cause(server):
    room = Room.opened(server, names=["Ada"])
    assert not re.search("[^A-Z0-9]|[0O1IL2Z5S8B6G]", room.code)
    assert refusal(server.http.get(room.path)) == refusal(server.http.get(room.path, headers=bearing("x")))
    assert refusal(server.http.get(room.path)) == (401, "bad_token")
    for page in ("", "/host", "/wall"):
        assert "Ada" not in server.http.get(room.link + page).raise_for_status().text
    assert Room(server, room.code.lower(), "").join("Bo").json()["member"] == 1
    assert refusal(Room(server, "CCCCCC", "").join("Bo")) == (404, "not_found")
    assert server.http.get("/r/<b>").status_code == 404
    for answer in (
        room.send("start_round", by=0),
        room.get("/scores.csv", 0),
        room.get("/games.pgn", 0),
        server.http.delete(room.path, headers=bearing(room.tokens[0])),
        Room(server, room.code, room.view()["desk"]["wall"]).send("finish"),
    ):
        assert refusal(answer) == (403, "forbidden")
    assert refusal(room.send("say", text="hello")) == refusal(room.join("a\nb")) == (422, "malformed")
    for kind, fields in (
        ("remove", {"member": 9}),
        ("end_round", {}),
        ("set_side", {"member": 0, "side": "x"}),
    ):
        assert refusal(room.send(kind, **fields)) == (409, "against_rules")
    assert room.act("lock")["locked"]
    assert refusal(room.join("Cy")) == (409, "room_locked")
    room.act("lock", locked=False)
    assert room.join("Cy", key="k" * 32).json() == room.join("Cy", key="k" * 32).json()
    assert [each["name"] for each in room.view(0)["members"]] == ["Ada", "Bo", "Cy"]
    assert (room.view(0)["desk"], room.act("finish")["status"]) == (None, "over")
    assert refusal(room.join("Di")) == refusal(room.send("start_round")) == (409, "against_rules")


@pytest.mark.parametrize(
    ("game", "options"),
    [("chess", {}), ("trap", {"lose_at": 9}), ("trap", {"odds": {"seat": 0}}), ("ubongo", {"practice": 1})],
)
def test_options_that_do_not_suit_a_room(server, game, options):
    assert refusal(server.http.post("/api/rooms", json={"game": game, "options": options})) == (
        422,
        "malformed",
    )


def test_two_hundred_members_at_most_and_a_raced_start_makes_one_round(server):
    room = Room.opened(server, names=map(str, range(200)))
    assert refusal(room.join("late")) == (409, "room_full")
    with ThreadPoolExecutor(6) as pool:
        answers = [*pool.map(lambda name: room.send("start_round", id=name).status_code, "aaabbc")]
    assert {*answers} == {200, 409}
    assert {*answers[:3]} != {200, 409}
    view = room.view()
    assert (view["round"], len(view["overview"]["boards"])) == (1, 100)
    assert {each["score"] for each in room.act("end_round")["members"]} == {0.5}


def test_a_round_ends_with_its_last_game_or_by_balls_and_a_latecomer_joins_the_next(server):
    room = Room.opened(server, names="ABCD", fen=ONE_FROM_A_CAPTURE)
    assert (room.view(0)["status"], room.view(0)["round"], room.view(0)["table"]) == ("waiting", 0, None)
    room.act("start_round")
    one, other = room.tables()
    room.join("E")
    assert (one.view()["status"], room.view(4)["table"]) == ("playing", None)
    one.act(0, "resign")
    assert refusal(one.send(0, "rematch")) == (409, "against_rules")
    assert (room.view()["status"], room.view(one.members[0])["table"]) == ("playing", None)
    assert room.act("end_round")["status"] == "between"
    assert (other.state()["reason"], other.state()["result"]) == ("balls", "0-1")
    assert room.scores() == {
        one.members[0]: 0,
        one.members[1]: 1,
        other.members[0]: 0,
        other.members[1]: 1,
        4: 0,
    }

    room.act("start_round")
    tables = room.tables()
    assert sorted(len(table.tokens) for table in tables) == [1, 2, 2]
    for table in tables:
        table.act(min(table.tokens), "resign")
    assert (room.view()["status"], room.view()["total"]) == ("between", 4)
    games = [*read_games(room.get("/games.pgn").text)]
    assert [game.headers["Round"] for game in games] == [*"11222"]
    assert sorted(game.headers["Termination"] for game in games)[:2] == ["adjudication", "normal"]
    assert "*" not in {game.result() for game in games}


@pytest.mark.long
def test_the_timer_decides_by_balls_and_the_wall_hears_of_each_move(server):
    room = Room.opened(server, names="AB", fen=ONE_FROM_A_CAPTURE.replace("xxx6", "xx7"))
    room.act("start_round", seconds=4)
    (table,) = room.tables()
    with room.socket(room.view()["desk"]["wall"]) as wall:
        assert heard(wall, "view")["view"]["you"] == "wall"
        table.act(0, "move", move="f1f5")
        assert heard(wall, "view")["view"]["overview"]["boards"][0]["glimpse"]["last"] == "f1f5"
        until(lambda: heard(wall, "view")["view"]["status"] == "between")
    assert (table.state()["reason"], room.scores()[table.members[0]]) == ("balls", 1)


def test_the_host_renames_moves_and_removes_a_member(server):
    room = Room.opened(server, names="AB")
    room.act("start_round")
    room.act("lock")
    (table,), before = room.tables(), room.view(0)["table"]
    assert room.act("rename", member=0, name=" Ann ")["members"][0]["name"] == "Ann"
    ticket = room.act("move", member=0)["desk"]["tickets"]["0"]

    def come_back(typed):
        return server.http.post(f"{room.path}/comebacks", json={"ticket": typed})

    with room.socket(room.tokens[0]) as old:
        heard(old, "view")
        assert refusal(come_back("")) == refusal(come_back("CCCCCC")) == (401, "bad_token")
        moved = come_back(ticket.lower()).json()
        assert heard(old, "error")["error"]["code"] == "bad_token"
    assert refusal(come_back(ticket)) == refusal(room.get("", 0)) == (401, "bad_token")
    room.tokens[moved["member"]] = moved["token"]
    assert room.view(0)["table"]["id"] == before["id"]
    view = room.act("remove", member=1)
    assert (view["status"], room.scores(), table.state()["reason"]) == ("between", {0: 1}, "absence")
    assert room.get("", 1).status_code == 401


def test_a_name_stays_text_in_the_scores_and_the_games(server):
    names = ["=1+1", '@x";=2', "007", "-Zoë", 'O"Neil, ]\\', "Łucja"]
    room = Room.opened(server, names=names)
    room.act("start_round")
    room.act("end_round")
    wanted = ["'=1+1", "'@x\";=2", "'007", "'-Zoë", *names[4:]]
    for language, between, heading, half in ("en", ",", "Round 1", "0.5"), ("de", ";", "Runde 1", "0,5"):
        saved = room.get("/scores.csv", **{"Accept-Language": language}).content
        top, *rows = csv.reader(io.StringIO(saved.decode("utf-8-sig"), newline=""), delimiter=between)
        assert (top[2], rows) == (heading, [[name, half, half] for name in wanted])
    games = read_games(room.get("/games.pgn").text)
    assert sorted(game.headers[side] for game in games for side in ("White", "Black")) == sorted(names)


@pytest.mark.long
def test_a_race_has_different_cards_that_turn_over_together_and_finishing_in_time_scores(server):
    room = Room.opened(server, "ubongo", map(str, range(30)), goal=2)
    room.act("set_side", member=1, side="advanced")
    started = room.act("start_round")
    assert started["ends"] - started["begins"] == 90_000
    assert {board["glimpse"]["area"] for board in started["overview"]["boards"]} == {None}
    first = room.view(0)["table"]
    early = server.http.post(
        f"/api/tables/{first['id']}/actions",
        json={"id": "1", "type": "call"},
        headers=bearing(first["token"]),
    )
    assert "turn over together" in early.json()["error"]["message"]
    tables = room.tables()
    until(lambda: all(board["glimpse"]["area"] for board in room.view()["overview"]["boards"]))
    states = [table.state() for table in tables]
    assert {state["since"] for state in states} == {5_000}
    assert len({json.dumps(state["cards"]) for state in states}) == 30
    assert [len(state["cards"][0]["tiles"]) for state in states[:3]] == [2, 3, 2]
    assert refusal(tables[0].send(0, "hint")) == (409, "against_rules")
    for table in tables[:2]:
        table.finish_card(0)
    tables[2].act(0, "give_up")
    view = room.act("finish")
    assert [each["score"] for each in view["members"]] == [1, 1, *[0] * 28]
    assert (view["status"], view["total"], view["goal"], view["podium"]) == ("over", 2, 2, [])
    assert tables[3].state()["results"][0][0]["solution"]
    assert refusal(room.get("/games.pgn")) == (404, "not_found")


def test_a_race_can_be_ended_before_its_cards_turn_over(server):
    room = Room.opened(server, "ubongo", "A", cards=3, count=10)
    started = room.act("start_round")
    (table,) = room.tables()
    assert started["ends"] - started["begins"] == 30_000
    assert (room.act("end_round")["status"], table.view()["status"], room.scores()) == (
        "between",
        "over",
        {0: 0},
    )


@pytest.mark.long
def test_guessing_codes_is_slowed_but_the_school_still_gets_in(tmp_path):
    with Server(tmp_path / "db", "--password", "sesame", command=without_computers) as server:
        assert refusal(server.http.post("/api/rooms", json={"game": "trap"})) == (401, "password_needed")
        server.http.headers.update(bearing("sesame"))
        ours = Room.opened(server)
        with httpx.Client(
            base_url=server.url, trust_env=False, headers={"X-Forwarded-For": "192.0.2.7"}
        ) as far:
            theirs = far.post("/api/rooms", json={"game": "trap"}, headers=bearing("sesame")).json()
        del server.http.headers["Authorization"]
        wrong, other = Room(server, "CCCCCC", "x"), Room(server, theirs["code"], theirs["token"])
        tries = (wrong.get, lambda: wrong.join("A"), lambda: server.http.get(wrong.link))
        statuses = [tries[count % 3]().status_code for count in range(RATES["codes"][0] + 20)]
        assert (statuses[: RATES["codes"][0]].count(404), 429 in statuses) == (RATES["codes"][0], True)
        assert {ours.join(str(count)).status_code for count in range(30)} == {201}
        until(lambda: wrong.get().status_code == 404)
        assert refusal(other.join("A")) == (429, "too_many")
        assert (other.get().status_code, other.join("A").status_code) == (200, 201)


def test_deleting_a_room_leaves_none_of_its_names(tmp_path):
    with Server(tmp_path / "db", command=without_computers) as server:
        room, other = (Room.opened(server, names=[name, "B"]) for name in ("Rumpelstiltskin", "A"))
        for each in (room, other):
            each.act("start_round")
        (table,) = room.tables()
        with table.socket(0) as playing, room.socket(room.tokens[1]) as waiting:
            heard(playing, "view"), heard(waiting, "view")
            assert server.http.delete(room.path, headers=bearing(room.host)).status_code == 204
            assert {heard(each, "error")["error"]["code"] for each in (playing, waiting)} == {"not_found"}
        assert (room.get().status_code, table.send(0, "resign").status_code, len(other.tables())) == (
            404,
            404,
            1,
        )
        with closing(sqlite3.connect(server.db)) as database:
            assert database.execute("SELECT count(*) FROM tables").fetchone() == (2,)
        assert [path.name for path in tmp_path.glob("db*") if b"Rumpel" in path.read_bytes()] == []
