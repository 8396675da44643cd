"""One room, any mix of rounds: both games, puzzles, wooden boards, and questions at the wall."""

import pytest

from tests.support.rooms import Room, bearing, refusal
from tests.support.server import until


def boards(room):
    return room.view()["overview"]["boards"]


def test_a_room_goes_from_game_to_game_and_repeats_the_last_round_unless_told(server):
    room = Room.opened(server, names="ABCD", lose_at=5)
    seen = []
    for fields in ({}, {"game": "ubongo", "options": {"level": "advanced"}}, {}, {"game": "trap"}):
        view = room.act("start_round", **fields)
        table = room.tables()[0].view()
        seen.append(
            (view["game"], table["game"], table["options"].get("lose_at") or table["options"]["level"])
        )
        room.act("end_round")
    assert seen == [("trap", "trap", 5), *[("ubongo", "ubongo", "advanced")] * 2, ("trap", "trap", 5)]
    assert room.scores() == dict.fromkeys(range(4), 1)
    assert room.get("/games.pgn").text.count("[Event") == 4
    room.act("correct", member=0, round=2, points=1)
    assert refusal(room.send("correct", member=0, round=2, points=0.5)) == (409, "against_rules")


@pytest.mark.parametrize(
    "fields",
    [
        {"game": "chess"},
        {"game": "ubongo", "options": {"lose_at": 5}},
        {"game": "ubongo", "options": {"expert": True}},
        {"activity": "dance"},
        {"activity": "puzzles", "theme": "mend"},
        {"theme": "trap"},
    ],
)
def test_a_round_that_is_badly_named_is_refused_and_changes_nothing(server, fields):
    room = Room.opened(server, names="AB")
    assert refusal(room.send("start_round", **fields)) == (422, "malformed")
    assert (room.view()["round"], room.view()["game"]) == (0, "trap")


def test_each_pupil_gets_puzzles_at_their_own_grade_which_follows_their_answers(server):
    room = Room.opened(server, names="ABC")
    grades = {
        each["id"]: each["grade"] for each in server.http.get("/api/trap/puzzles/index").json()["puzzles"]
    }
    room.act("set_grade", member=1, game="trap", grade=4)
    room.act("start_round", activity="puzzles")
    dealt = {0: [], 1: []}
    for _ in range(5):
        for member, answer in ((0, "right"), (1, "missed")):
            dealt[member].append(room.view(member)["task"]["id"])
            assert room.answer(member, answer).status_code == 200
    assert [[grades[each] for each in ids] for ids in dealt.values()] == [[1, 1, 2, 2, 3], [4, 3, 2, 1, 1]]
    assert len({*dealt[1]}) == 5
    assert ("task" in room.view(0), room.view()["status"]) == (False, "playing")
    serial = room.view(2)["task"]["serial"]
    for _ in range(2):
        assert room.send("answer", by=2, task=serial, answer="right").status_code == 200
    assert room.view(2)["task"]["outcomes"] == [True]
    assert refusal(room.answer(2, "<b>")) == (422, "malformed")
    room.act("end_round")
    assert room.scores() == {0: 1, 1: 0, 2: 0.5}
    assert room.act("start_round")["activity"] == "puzzles"


def test_a_round_of_puzzles_ends_by_its_timer_or_when_the_last_pupil_is_gone(server):
    room = Room.opened(server, "ubongo", "A")
    room.act("start_round", activity="puzzles", theme="mend", seconds=1)
    until(lambda: room.view()["status"] == "between")
    room.act("start_round")
    task = server.http.get("/api/ubongo/task", params={"name": room.view(0)["task"]["id"]}).json()
    assert (len(task["card"]["tiles"]), len(task["laid"])) == (2, 1)
    assert room.act("remove", member=0)["status"] == "between"


def test_pupils_with_and_without_devices_share_a_round_on_as_few_boards_as_can_be(server):
    room = Room.opened(server, names="ABCD")
    room.act("enrol", names=[*"WXYZ"])
    room.act("start_round")
    wooden = [each for each in boards(room) if "wooden" in each]
    assert [each["wooden"] for each in wooden] == [1, 2]
    assert sorted(member for each in wooden for member in each["members"]) == [4, 5, 6, 7]
    for table in room.tables():
        table.act(0, "resign")
    light, dark = wooden[0]["members"]
    assert room.act("correct", member=dark, round=1, points=1)["status"] == "playing"
    assert (room.scores()[light], room.scores()[dark]) == (0, 1)
    # The bell has gone, and the last result comes in afterwards.
    assert room.act("end_round")["status"] == "between"
    assert room.act("correct", member=wooden[1]["members"][0], round=1, points=0.5)["total"] == 4


def test_a_wooden_round_tells_each_pupil_their_place_and_four_share_an_ubongo_box(server):
    room = Room.opened(server, names="ABCDE")
    room.act("start_round", activity="wooden")
    places = [room.view(member).get("wooden", {}).get("box") for member in range(5)]
    assert (sorted(filter(None, places)), len(room.tables())) == ([1, 1, 2, 2], 1)
    room.act("end_round")
    room.act("start_round", game="ubongo", activity="wooden")
    assert [each["wooden"] for each in boards(room)] == [1, 1, 1, 1, 2]
    for member in range(5):
        view = room.act("correct", member=member, round=2, points=member % 2)
    assert view["status"] == "between"


def test_the_wall_gets_the_answers_only_once_they_are_shown_and_never_whose_they_are(server):
    room = Room.opened(server, names="ABCD")
    wall = room.act("ask", game="trap", questions=["lesson take 0", "lesson spot 0"])["desk"]["wall"]

    def question():
        return server.http.get(room.path, headers=bearing(wall)).json()["overview"]["question"]

    assert refusal(room.answer(0, "hello")) == (422, "malformed")
    for member, answer in ((0, "a1a2"), (1, "e1e6"), (2, "e1e6"), (0, "e1e6")):
        assert room.answer(member, answer).status_code == 200
    assert (question()["answered"], question()["tally"], room.view(1)["task"]["right"]) == (3, None, None)
    room.act("reveal")
    room.answer(3, "e1e6")
    assert ([*question()["tally"].items()], question()["right"]) == ([("e1e6", 2), ("a1a2", 1)], ["e1e6"])
    room.act("start_round")
    assert "question" not in room.view()["overview"]
    assert refusal(room.send("ask", game="trap", questions=["lesson take 0"])) == (409, "against_rules")


@pytest.mark.parametrize(
    ("game", "name"),
    [
        ("trap", "lesson take 9"),
        ("trap", "exercise 4 1"),
        ("trap", "position 9/9/9/9/9/9/9/9/oo7 o 0 1"),
        ("trap", "position nonsense"),
        ("ubongo", "cover 9 easy 1"),
        ("ubongo", "lesson lone x"),
    ],
)
def test_a_question_that_does_not_exist_is_refused(server, game, name):
    assert refusal(Room.opened(server).send("ask", game=game, questions=[name])) == (422, "malformed")


def test_a_member_may_only_answer_and_the_host_may_not(server):
    room = Room.opened(server, names="A")
    for kind, fields in (("reveal", {}), ("erase", {"member": 0}), ("enrol", {"names": ["X"]})):
        assert refusal(room.send(kind, by=0, **fields)) == (403, "forbidden")
    assert refusal(room.send("answer", task=1, answer="right")) == (403, "forbidden")
    assert refusal(room.get("/term", 0)) == (403, "forbidden")
