"""A class that lasts: its list, its door, its term, and erasing."""

import datetime
import io
import json
from pathlib import Path

import openpyxl
import pytest

from parlour.rooms.term import is_mastered, is_too_hard
from tests.support.processes import run
from tests.support.rooms import Room, bearing, refusal
from tests.support.server import Server, heard

NAMES = [f"Pupil {number}" for number in range(26)] + ["Emma", "Emma", "=1+1", "مريم"]


def listed(room):
    return [each["name"] for each in room.door().json()["names"]]


def open_page(room, member):
    with room.socket(room.tokens[member]) as page:
        page.send('{"ping": 0}')
        heard(page, "pong")


def test_the_list_shows_only_while_the_door_is_open_and_never_on_the_wall(server):
    room = Room.of_class(server, ["Ada", "Ben", "Cleo"])
    assert refusal(room.door()) == refusal(room.claim(0)) == (409, "room_locked")
    wall = room.act("start_lesson")["desk"]["wall"]
    assert refusal(room.join("Stranger")) == (409, "room_locked")
    assert room.claim(1, animal="cat").status_code == 201
    assert listed(room) == ["Ada", "Cleo"]
    assert refusal(room.claim(1)) == (409, "against_rules")
    for token in (wall, room.tokens[1]):
        assert "Ada" not in server.http.get(room.path, headers=bearing(token)).text
    assert "Ada" not in server.http.get(f"/r/{room.code}").text
    for action in ("lock", "finish"):
        room.act("lock", locked=False)
        room.act(action)
        assert refusal(room.door()) == (409, "room_locked")
    assert refusal(Room.opened(server, names="A").door()) == (409, "against_rules")


def test_undoing_a_claim_gives_the_name_its_game_and_its_grade_back_to_last_weeks_device(server):
    room = Room.of_class(server, ["Ada", "Ben"])
    room.act("start_lesson")
    for member in (0, 1):
        room.claim(member, animal="cat")
    open_page(room, 0)
    room.act("finish")
    room.act("start_lesson")
    own = room.tokens[0]
    room.claim(0, animal="dog")
    assert "Tell your teacher" in server.http.get(room.path, headers=bearing(own)).text
    room.act("start_round", activity="puzzles")
    for _ in range(2):
        room.answer(0, "right")
    room.act("end_round")
    room.act("start_round", game="trap")
    [table] = room.tables()
    assert room.view()["desk"]["pupils"]["0"]["has_claimed"]
    view = room.act("undo_claim", member=0)
    assert (view["members"][0]["animal"], view["desk"]["pupils"]["0"]["grades"]["trap"]) == ("cat", 1)
    assert view["desk"]["points"]["0"] == [None, None]
    seat = next(seat for seat, member in table.members.items() if member == 0)
    assert room.get("", 0).status_code == table.send(seat, "resign").status_code == 401
    room.tokens[0] = own
    assert room.tables()[0].act(seat, "resign")["status"] == "over"
    assert refusal(room.send("undo_claim", member=0)) == (409, "against_rules")


def teach(room, date, absent):
    """Pupils 0 to 23 have devices. Number 0 solves nothing."""
    room.act("start_lesson", date=date)
    for member in range(24):
        assert member in room.tokens or room.claim(member).status_code == 201
    room.act("mark", members=[*range(24, 30)])
    room.act("mark", members=absent, here=False)
    room.act("start_round", game="trap", activity="puzzles", theme="enter")
    for member in {*range(24)} - {*absent}:
        for _ in range(5):
            room.answer(member, "right" if member else "missed")
    assert room.view()["status"] == "between"
    for game in ("trap", "ubongo"):
        boards = room.act("start_round", game=game)["overview"]["boards"]
        playing = [member for each in boards for member in each["members"] if member is not None]
        assert sorted(playing) == sorted({*range(30)} - {*absent})
        for board in (each for each in boards if "wooden" in each):
            first = next(member for member in board["members"] if member is not None)
            room.act("correct", member=first, round=room.view()["round"], points=1)
        room.act("end_round")
    assert room.act("finish")["round"] == 3


@pytest.mark.long
def test_thirty_pupils_have_three_lessons_with_a_restart_and_a_move_between_them(database, tmp_path):
    with Server(database) as first:
        room = Room.of_class(first, NAMES)
        teach(room, "2027-01-11", [])
    with Server(database) as second:
        teach(room := room.through(second), "2027-01-18", [5])
    export = run("export", "--db", database).stdout
    assert run("import", "--db", tmp_path / "moved", stdin=export).returncode == 0
    with Server(tmp_path / "moved") as third:
        teach(room := room.through(third), "2027-01-25", [5, 29])
        term, content = room.get("/term").json(), room.get("/scores.xlsx").content
    pupils = term["pupils"]
    assert term["lessons"] == ["2027-01-11", "2027-01-18", "2027-01-25"]
    assert [sum(each["attended"]) for each in pupils] == [{5: 1, 29: 2}.get(each, 3) for each in range(30)]
    assert pupils[1]["puzzles"]["trap"] == {"grade": 5, "tried": 15, "solved": 15, "mastered": ["Entering"]}
    assert pupils[0]["needs_help"] == ["Finds these puzzles hard: Entering"]
    assert (pupils[5]["needs_help"], pupils[1]["needs_help"]) == (["Missed the last two lessons"], [])
    book = openpyxl.load_workbook(io.BytesIO(content))
    assert (book.sheetnames, book.active.title) == (["2027-01-25", "The term", "Attendance"], "The term")
    rows = [*book["Attendance"].values]
    assert rows[0][1] == datetime.datetime(2027, 1, 11)
    assert rows[-4:] == [("Emma", 1, 1, 1), ("Emma (2)", 1, 1, 1), ("=1+1", 1, 1, 1), ("مريم", 1, 1, 0)]
    assert {cell.data_type for sheet in book for cell in sheet["A"]} == {"s"}


def test_an_erased_pupil_is_in_no_file_and_an_older_export_does_not_bring_them_back(database):
    with Server(database) as server:
        room = Room.of_class(server, ["Ben", "Zebedee", "Zebedee"])
        room.act("rename", member=2, name="Twin")
        for name in ("Quirinus", "Xanthippe"):
            room.act("start_lesson")
            for member in {0, 1} - {*room.tokens}:
                room.claim(member)
            room.act("start_round")
            room.act("rename", member=1, name=name)
            [table] = room.tables()
            room.act("end_round")
        before = run("export", "--db", database).stdout
        room.act("start_round")
        assert [each["name"] for each in room.act("erase", member=1)["members"]] == ["Ben", "Twin"]
        assert (room.get("", 1).status_code, room.view()["status"]) == (401, "between")
        assert refusal(room.send("restore", member=1)) == (409, "against_rules")
        assert sorted(seat["name"] for seat in table.view()["seats"]) == ["Ben", "—"]
        assert run("import", "--db", database, stdin=before).returncode == 0
        stored = run("export", "--db", database).stdout
    if "://" not in str(database):
        stored += "".join(
            each.read_text("latin-1") for each in Path(database).parent.glob("*") if each.is_file()
        )
    assert [name for name in ("Quirinus", "Xanthippe", '\\"Zebedee\\"') if name in stored] == []
    assert '\\"Zebedee\\"' in before
    with Server(database) as again:
        assert [each["name"] for each in room.through(again).view()["members"]] == ["Ben", "Twin"]


def test_a_teacher_who_lost_the_key_gets_one_from_the_database(server):
    room = Room.of_class(server, "A", title="Owls")
    assert f"{room.code}  Owls" in run("classes", "--db", server.db).stdout
    key = json.loads(run("classes", room.code.lower(), "--json", "--db", server.db).stdout)["key"]
    assert Room(server, room.code, key.partition("token=")[2]).view()["you"] == "host"
    assert run("classes", Room.opened(server).code, "--db", server.db).returncode == 2


def test_a_list_past_the_limit_or_with_a_bad_name_adds_nobody(server):
    room = Room.of_class(server, "A")
    assert refusal(room.send("enrol", names=["B"] * 200)) == (409, "room_full")
    assert refusal(room.send("enrol", names=["B", "\u200b"])) == (422, "malformed")
    assert refusal(room.send("start_lesson", date="31.1.2027")) == (422, "malformed")
    assert refusal(room.send("start_round")) == (409, "against_rules")
    assert len(room.view()["members"]) == 1


@pytest.mark.parametrize(
    ("marks", "verdicts"),
    [
        ("111", (0, 0)),
        ("1111", (1, 0)),
        ("10101", (0, 0)),
        ("0000", (0, 0)),
        ("00100", (0, 1)),
        ("1101100000", (1, 1)),
    ],
)
def test_a_theme_is_mastered_by_four_of_five_and_too_hard_at_one_of_five(marks, verdicts):
    outcomes = [mark == "1" for mark in marks]
    assert (is_mastered(outcomes), is_too_hard(outcomes)) == verdicts
