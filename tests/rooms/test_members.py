"""A member has one device and one label, and only the host or the rules decide a result."""

import csv
import io
import json

import openpyxl
import pytest

from parlour.rooms.labels import label_for
from parlour.trap.pgn import read_games
from tests.support.processes import without_computers
from tests.support.rooms import Room, refusal
from tests.support.server import Server, heard

ONE_FROM_A_CAPTURE = "xxx6/9/9/9/3ox4/9/9/9/5o2o o 0 1"


def names_at(table):
    return [seat["name"] for seat in table.view()["seats"]]


def workbook_of(room):
    return [*openpyxl.load_workbook(io.BytesIO(room.get("/scores.xlsx").content)).active.rows]


def names_in_files(room):
    rows = [*csv.reader(io.StringIO(room.get("/scores.csv").text))][1:]
    games = read_games(room.get("/games.pgn").text)
    return [
        {row[0] for row in rows},
        {row[0].value for row in workbook_of(room)[1:]},
        {game.headers[side] for game in games for side in ("White", "Black")} - {"—"},
    ]


@pytest.mark.parametrize(
    ("name", "others", "label"),
    [
        ("Emma", ["Bo"], "Emma"),
        ("emma", ["Emma"], "emma (2)"),
        ("Zoe\u0308", ["Zoë", "Zoë (2)"], "Zoe\u0308 (3)"),
        ("Emma (2)", ["Emma", "Emma (2)"], "Emma (2) (2)"),
        ("a" * 40, ["a" * 40], "a" * 36 + " (2)"),
    ],
)
def test_a_namesake_gets_a_number(name, others, label):
    assert label_for(name, others) == label


def test_a_label_is_the_same_everywhere_and_outlasts_a_namesake(server):
    room = Room.opened(server, names=["Emma", "Emma", "Emma", "Silly"])
    labels = ["Emma", "Emma (2)", "Emma (3)", "Silly"]
    room.act("start_round")
    tables = room.tables()
    room.act("end_round")
    room.act("start_round")
    tables += room.tables()

    def check():
        assert [each["name"] for each in room.view(1)["members"]] == (kept := [*filter("—".__ne__, labels)])
        assert names_in_files(room) == [{*kept}] * 3
        for table in tables:
            assert names_at(table) == [labels[table.members[seat]] for seat in (0, 1)]

    check()
    room.act("rename", member=3, name="Bo")
    labels[3] = "Bo"
    check()
    room.act("remove", member=0)
    labels[0] = "—"
    check()
    room.act("restore", member=0)
    labels[0] = "Emma"
    check()


@pytest.mark.parametrize(("name", "computer"), [("Ada", "Pip"), ("Pip", "Pip (computer)")])
def test_a_computer_has_its_name_in_the_games(server, name, computer):
    room = Room.opened(server, names=[name])
    room.act("start_round")
    assert names_in_files(room)[2] == {name, computer}


def test_the_old_device_can_do_nothing_at_any_server(database):
    with (
        Server(database, command=without_computers) as one,
        Server(database, command=without_computers) as other,
    ):
        room = Room.opened(one, names="AB")
        room.act("start_round")
        (old,) = room.tables()
        member = old.members[0]
        with old.socket(0) as near, old.through(other).socket(0) as far:
            heard(near, "view"), heard(far, "view")
            room.move(member)
            for socket in (far, near):
                socket.send(json.dumps({"id": "1", "type": "resign"}))
                assert heard(socket, "refused")["error"]["code"] == "bad_token"
        assert refusal(old.send(0, "move", move="a1a2")) == (401, "bad_token")
        (new,) = room.through(other).tables()
        assert (new.id, new.act(0, "move", move="a1a2")["status"]) == (old.id, "playing")
        room.move(member)
        assert refusal(new.through(one).send(0, "resign")) == (401, "bad_token")


def test_a_computer_plays_on_when_its_opponent_changes_device(server):
    room = Room.opened(server, names="A")
    room.act("start_round")
    (table,) = room.tables()
    table.act(0, "move", move="a1a2")
    room.move(0)
    with room.tables()[0].socket(0) as socket:
        while len((view := heard(socket, "view")["view"])["state"]["moves"]) < 2:
            pass
    assert (view["you"], view["state"]["turn"]) == (0, 0)


def test_the_host_ends_one_game_by_its_balls_and_corrects_a_result(server):
    room = Room.opened(server, names="ABCD", fen=ONE_FROM_A_CAPTURE)
    room.act("start_round")
    one, other = room.tables()
    light, dark = one.members[0], one.members[1]
    assert refusal(room.send("correct", member=light, round=1, points=1)) == (409, "against_rules")
    assert room.act("end_game", member=light, round=1)["status"] == "playing"
    assert (one.state()["reason"], room.scores()[dark], other.view()["status"]) == ("balls", 1, "playing")
    room.act("end_round")
    room.act("start_round")
    room.act("end_game", member=light, round=1)
    assert len(room.tables()) == 2
    for wrong in ({"round": 3, "points": 1}, {"round": 1, "points": 2}):
        assert refusal(room.send("correct", member=light, **wrong)) == (409, "against_rules")
    room.act("correct", member=light, round=1, points=1)
    assert (room.scores()[light], room.scores()[dark]) == (1, 0)
    games = read_games(room.get("/games.pgn").text)
    assert sorted(game.result() for game in games) == ["*", "*", "0-1", "1-0"]


def test_a_result_that_the_board_decided_can_be_corrected_and_its_record_says_both(server):
    room = Room.opened(server, names="AB", fen=ONE_FROM_A_CAPTURE.replace("xxx6", "x8"))
    room.act("start_round")
    (table,) = room.tables()
    assert table.act(0, "move", move="f1f5")["winners"] == [0]
    room.act("correct", member=table.members[1], round=1, points=1)
    (game,) = read_games(room.get("/games.pgn").text)
    assert (game.headers["Result"], game.headers["Corrected"]) == ("1-0", "0-1")


def test_a_removed_member_is_told_and_comes_back_with_their_points(server):
    room = Room.opened(server, "ubongo", ["Ada", "Rumpel"])
    room.act("start_round")
    room.act("end_round")
    room.act("correct", member=1, round=1, points=1)
    room.act("start_round")
    view = room.act("remove", member=1)
    assert ("Rumpel" in json.dumps(view), len(view["overview"]["boards"])) == (False, 1)
    assert "taken you out" in room.get("", 1).json()["error"]["message"]
    assert room.join("Cy").json()["member"] == 2
    room.act("restore", member=1)
    assert [(each["name"], each["score"]) for each in room.view(1)["members"]] == [
        ("Ada", 0),
        ("Rumpel", 1),
        ("Cy", 0),
    ]


def test_the_workbook_has_names_as_text_and_points_as_numbers(server):
    names = ["=1+1", "{=A1}", "007", "1-2", "<r>&</r>", "mailto:a", "_x0041_", "Łucja"]
    room = Room.opened(server, names=names)
    room.act("start_round")
    room.act("end_round")
    room.join("Late")
    top, *rows, late = workbook_of(room)
    assert [cell.value for cell in (*top, *late)] == ["Name", "Points", "Round 1", "Late", 0, None]
    assert [[(cell.data_type, cell.value) for cell in row] for row in rows] == [
        [("s", name), ("n", 0.5), ("n", 0.5)] for name in names
    ]
    assert refusal(room.get("/scores.xlsx", 0)) == (403, "forbidden")


def test_a_members_outfit_and_a_side_of_five_tiles_reach_their_table(server):
    room = Room.opened(server, "ubongo")
    room.join("Ann", animal="cat", outfit={"hat": "pirate"})
    room.act("set_side", member=0, side="five")
    assert room.act("start_round")["members"][0]["outfit"] == {"hat": "pirate"}
    (table,) = room.tables()
    assert table.view()["seats"][0]["outfit"] == {"hat": "pirate"}
    assert room.view()["overview"]["boards"][0]["glimpse"]["tiles"] == 5
