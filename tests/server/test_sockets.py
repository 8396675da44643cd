"""Heartbeats on a table's WebSocket, however their bytes arrive."""

import json
import time

import pytest
from websockets.frames import Frame, Opcode

from tests.support.server import heard, until

HEARTBEAT = '{"ping":0}'


def framed(text):
    return Frame(Opcode.TEXT, text).serialize(mask=True)


def test_a_heartbeat_gets_the_usual_answer_and_keeps_its_place_in_the_line(server):
    table = server.table()
    with table.socket(0) as socket:
        heard(socket, "view")
        answers = []
        for text in (HEARTBEAT, '{"ping": 0}', '{"ping":1}'):
            socket.send(text)
            answers.append(heard(socket, "pong") | {"now": 0})
        assert answers == [
            {"pong": pong, "now": 0, "away": [1], "stored": True, "warm": True} for pong in (0, 0, 1)
        ]
        socket.send(json.dumps({"id": "1", "type": "move", "move": "a1a2"}))
        socket.send(HEARTBEAT)
        assert [next(iter(json.loads(socket.recv(20)))) for _ in range(3)] == ["view", "ack", "pong"]


def test_bytes_inside_another_frame_are_never_taken_for_a_heartbeat(server):
    with server.table().socket(0) as socket:
        heard(socket, "view")
        inner = framed(HEARTBEAT.encode())
        for piece in (bytes([0x82, 0x80 | len(inner), 0, 0, 0, 0]), inner, inner[:7], inner[7:]):
            socket.socket.sendall(piece)
            time.sleep(0.05)  # so that each arrives alone
        assert [next(iter(json.loads(socket.recv(20)))) for _ in range(2)] == ["refused", "pong"]


@pytest.mark.long
def test_heartbeats_keep_a_seat_present_and_answers_of_every_length_arrive(server):
    table = server.table()
    with table.socket(0) as ours, table.socket(1) as theirs:
        for size in (10, 200, 65_500):
            ours.send(json.dumps({"ping": "x" * size}))
            assert len(heard(ours, "pong")["pong"]) == size
        theirs.send(HEARTBEAT)

        def away():
            ours.send(HEARTBEAT)
            return heard(ours, "pong")["away"]

        assert until(away) == [1]


def test_a_reader_that_is_behind_holds_up_nobody_and_ends_on_the_latest_view(server):
    table = server.table()
    with table.socket(1, max_queue=1, close_timeout=0) as behind, table.socket(0) as ours:
        for _ in range(200):  # and it reads none of the answers
            behind.send(json.dumps({"ping": "x" * 1_000}))
        ours.send(json.dumps({"id": "1", "type": "move", "move": "a1a2"}))
        assert heard(ours, "ack") == {"ack": "1"}
        assert until(lambda: heard(behind, "view")["view"]["state"]["moves"])
