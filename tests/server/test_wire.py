"""The short cut answers as the long way does, however the bytes arrive."""

import asyncio
import json
import time
from unittest.mock import Mock

from uvicorn.server import ServerState
from websockets.frames import Frame, Opcode

from parlour.server.run import uvicorn_config
from parlour.server.wire import HEARTBEAT, Wire
from tests.support.server import heard, until


def framed(text):
    return Frame(Opcode.TEXT, text).serialize(mask=True)


def test_a_heartbeat_gets_the_usual_answer_and_keeps_its_place_in_the_line(server):
    table = server.table()
    with table.socket(0) as socket:
        heard(socket, "view")
        answers = []
        for text in (HEARTBEAT.decode(), '{"ping": 0}', '{"ping":1}'):
            socket.send(text)
            answers.append(heard(socket, "pong") | {"now": 0})
        assert answers == [
            {"pong": pong, "now": 0, "away": [1], "stored": True, "warm": True} for pong in (0, 0, 1)
        ]
        socket.send(json.dumps({"id": "1", "type": "move", "move": "a1a2"}))
        socket.send(HEARTBEAT.decode())
        assert [next(iter(json.loads(socket.recv(20)))) for _ in range(3)] == ["view", "ack", "pong"]


def test_bytes_inside_another_frame_are_never_taken_for_a_heartbeat(server):
    with server.table().socket(0) as socket:
        heard(socket, "view")
        inner = framed(HEARTBEAT)
        for piece in (bytes([0x82, 0x80 | len(inner), 0, 0, 0, 0]), inner, inner[:7], inner[7:]):
            socket.socket.sendall(piece)
            time.sleep(0.05)  # so that each arrives alone
        assert [next(iter(json.loads(socket.recv(20)))) for _ in range(2)] == ["refused", "pong"]


def test_heartbeats_keep_a_seat_present_and_answers_of_every_length_arrive(server):
    table = server.table()
    with table.socket(0) as ours, table.socket(1) as theirs:
        for size in (10, 200, 65_500):
            ours.send(json.dumps({"ping": "x" * size}))
            assert len(heard(ours, "pong")["pong"]) == size
        theirs.send(HEARTBEAT.decode())

        def away():
            ours.send(HEARTBEAT.decode())
            return heard(ours, "pong")["away"]

        assert until(away) == [1]


def test_nothing_more_is_written_to_a_reader_that_is_behind():
    async def test():
        (config := uvicorn_config(Mock())).load()
        wire = Wire(config, ServerState(), {})
        wire.transport = Mock(is_closing=lambda: False)
        wire.pause_writing()  # as the transport does when its buffer is full
        assert (wire.send_now(b"{}"), wire.transport.write.called) == (False, False)
        wire.resume_writing()
        assert wire.send_now(b"{}")

    asyncio.run(test())
