import datetime
import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from parlour.client import RefusedError, Seat
from tests.support.cards import cover
from tests.support.processes import run
from tests.support.server import Table, heard, until


def test_a_table_waits_plays_and_ends(server):
    table = server.table(join=False, fen="x8/9/9/9/2ox5/9/9/9/4o4 o 0 1")
    assert table.join("<b>Zoë</b>").json()["seat"] == 0
    assert (table.view()["status"], table.send(0, "move", move="e1e5").status_code) == ("waiting", 409)
    assert [table.join(name).status_code for name in ("Ben", "Cy")] == [201, 409]
    view = table.act(0, "move", move="e1e5")
    assert (view["status"], view["winners"], view["you"], view["seats"][0]["name"]) == (
        "over",
        [0],
        0,
        "<b>Zoë</b>",
    )
    assert (view["state"]["captured"], view["state"]["result"], view["state"]["legal"]) == (["d5"], "1-0", [])
    assert table.view()["you"] is None


def test_a_view_says_when_its_table_was_opened(server):
    before, table = datetime.datetime.now(datetime.UTC), server.table()
    created = table.view()["created"]
    assert before <= datetime.datetime.fromisoformat(created) <= datetime.datetime.now(datetime.UTC)
    assert (created[-1], table.act(0, "resign")["created"]) == ("Z", created)


@pytest.mark.parametrize(
    ("seat", "action", "status"),
    [
        (0, {"type": "move", "move": "a1b2"}, 409),
        (1, {"type": "move", "move": "a9a8"}, 409),
        (0, {"type": "accept"}, 409),
        (0, {"type": "rematch"}, 409),
        (None, {"type": "resign"}, 401),
        ("stranger", {"type": "resign"}, 401),
        (0, {"type": "move", "move": "nonsense"}, 422),
        (0, {"type": "move"}, 422),
        (0, {"type": "move", "move": "a1a2", "spent": 0}, 422),
        (0, {"type": "flag"}, 422),
        (0, {"type": "resign", "id": 7}, 422),
    ],
)
def test_a_refused_action_changes_nothing(server, seat, action, status):
    table = server.table()
    table.tokens["stranger"] = server.table().tokens[0]
    answer = table.send(
        seat, action["type"], **{name: value for name, value in action.items() if name != "type"}
    )
    assert (answer.status_code, set(answer.json()["error"])) == (status, {"code", "message"})
    assert table.view()["version"] == 3


@pytest.mark.parametrize(
    ("request_body", "words"),
    [
        ({"game": "go", "seats": []}, "no game “go”"),
        ({"game": "trap", "seats": ["human"]}, "number of seats"),
        ({"game": "trap", "seats": ["human", "computer:11"]}, "1 to 10"),
        ({"game": "ubongo", "seats": ["robot"]}, "human or computer"),
        ({"game": "trap", "seats": ["human"] * 2, "options": {"fen": "9 o 0 1"}}, "9 ranks"),
        ({"game": "trap", "seats": ["human"] * 2, "options": {"endles": True}}, "endles"),
        ({"game": "ubongo", "seats": ["human"], "options": {"count": 61}}, "count"),
        ({"game": "ubongo", "seats": ["human"], "options": {"starter": 1}}, "no seat 1"),
        ({"game": "ubongo", "seats": ["human"], "options": {"daily": "2026-13-01"}}, "not a date"),
        ([], "JSON"),
    ],
)
def test_a_bad_table_is_refused_by_name(server, request_body, words):
    answer = server.http.post("/api/tables", json=request_body)
    assert answer.status_code == 422
    assert words in answer.json()["error"]["message"]


@pytest.mark.parametrize("table_id", ["nope", "%00", "x" * 300])
def test_an_unknown_table(server, table_id):
    table = Table(server, table_id)
    assert table.view()["error"]["code"] == "not_found"
    assert server.http.get(table.link).status_code == 404
    with table.socket() as socket:
        assert heard(socket, "refused")["error"]["code"] == "not_found"


def test_a_repeated_id_or_key_changes_nothing(server):
    table = server.table(join=False)
    assert table.join("Ada", key="k" * 32, seat=1).json() == table.join("Ada", key="k" * 32).json()
    table.join("Ben")
    assert [table.act(0, "move", id="1", move="a1a2")["version"] for _ in range(2)] == [4, 4]
    assert table.act(1, "move", id="1", move="a9a8")["version"] == 5


def test_four_players_at_the_same_moment_are_all_heard(server):
    table = server.table("ubongo", ["human"] * 4)
    cards, together = table.start_race()["cards"], threading.Barrier(4)

    def finish(seat):
        tiles = cover(cards[seat])
        together.wait()
        return table.send(seat, "lay", tiles=tiles).status_code

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(finish, range(4))) == [200] * 4
    assert table.state()["scores"] == [1, 1, 1, 1]


def test_the_socket_shows_changes_and_answers_each_action(server):
    table = server.table()
    with table.socket(0) as player, table.socket() as spectator:
        assert heard(player, "view")["view"]["you"] == 0
        assert heard(spectator, "view")["view"]["you"] is None
        for socket, text, code in [
            (player, "{", "malformed"),
            (player, '"' + "x" * 70_000 + '"', "too_large"),
            (player, '{"id": "a", "type": "move", "move": "a9a8"}', "against_rules"),
            (spectator, '{"id": "a", "type": "resign"}', "bad_token"),
        ]:
            socket.send(text)
            assert heard(socket, "refused")["error"]["code"] == code
        player.send('{"id": "a", "type": "move", "move": "a1a2"}')
        assert heard(player, "ack") == {"ack": "a"}
        assert heard(spectator, "view")["view"]["state"]["moves"] == ["a1a2"]


@pytest.mark.long
def test_a_client_that_stops_reading_holds_nobody_up(server):
    table = server.table(endless=True)
    with (
        table.socket(max_queue=1, close_timeout=0),
        table.socket(0, max_queue=None) as light,
        table.socket(1, max_queue=None) as dark,
    ):
        for ply in range(2_400):
            move = ("a1a2", "a9a8", "a2a1", "a8a9")[ply % 4]
            (light, dark)[ply % 2].send(json.dumps({"id": str(ply), "type": "move", "move": move}))
            heard((light, dark)[ply % 2], "ack")
    assert len(table.state()["moves"]) == 2_400


def test_only_the_host_seats_a_computer(server):
    table = server.table("ubongo", ["human"] * 3, join=False)
    table.join("Host")
    table.join("Guest")
    assert table.send(1, "add_computer", level=2).status_code == 409
    view = table.act(0, "add_computer", level=2)
    assert (view["status"], view["seats"][2]["kind"]) == ("playing", "computer:2")


def test_a_rematch_swaps_colours_and_waits_for_both(server):
    table = server.table()
    table.act(0, "resign")
    (again,) = {table.act(seat, "rematch")["rematch"] for seat in (0, 0, 1)}
    rematch = Table(server, again, {0: table.tokens[1], 1: table.tokens[0]})
    assert (rematch.view()["status"], rematch.join("Stranger").status_code) == ("waiting", 409)
    view = rematch.act(0, "ready")
    assert (view["status"], view["you"], view["seats"][0]["name"]) == ("playing", 0, "Player 1")


def test_a_computer_opens_and_answers(server):
    table = server.table(seats=("computer:3", "human"))
    until(lambda: table.state()["moves"])
    table.act(1, "move", move=table.state()["legal"][0])
    assert until(lambda: table.state()["moves"][2:])


def test_a_uci_engine_takes_a_seat_by_its_link(server):
    table = server.table(seats=("human", "computer:1"), join=False, fen="9/9/9/9/9/9/9/8o/ox5x1 o 0 1")
    assert (
        run("trap", "bot", table.link, "--movetime", "10").stdout == "1-0\n"
    )  # an ending that is won by force
    with pytest.raises(RefusedError, match="no free seat"):
        Seat.join(table.link, "Late")
