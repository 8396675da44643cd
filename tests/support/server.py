"""A real server in a process of its own, and a small client for it."""

import json
import os
import re
import socket
import ssl
import tempfile
import time
import uuid
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
from websockets.sync.client import connect

from tests.support.cards import cover
from tests.support.processes import seeded, start

ROOT = Path(__file__).parents[2]
_ORPHANED = re.compile(
    r'Traceback.*\n  File "<string>".*\n(  File .*spawn\.py.*\n(    .*\n)*)+EOFError: Ran out of input'
)
"""What Python prints in a worker process whose server we killed just as it started that process."""
TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
"""Never used, but each client would otherwise load every root certificate."""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def until(condition, seconds=20):
    """Wait for something true, and return it. The limit only ends a test that would hang."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return value


class Server:
    def __init__(self, db, *flags, command=seeded, port=None):
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.db = str(db)
        self._command = command, ["serve", "--db", self.db, "--port", self.port, *flags]
        self._folder = tempfile.TemporaryDirectory()
        self._output = Path(self._folder.name, "output")
        self._output.touch()
        self.http = httpx.Client(base_url=self.url, timeout=60, trust_env=False, verify=TLS)

    def launch(self):
        self.process = start(*self._command, os.devnull, self._output, self._output)

    def health(self):
        with suppress(httpx.TransportError):
            return self.http.get("/api/health").json()
        assert self.process.is_alive(), self.output()
        return {}

    def wait(self):
        until(lambda: self.health().get("status") == "ok", 60)

    def start(self):
        self.launch()
        self.wait()

    def wait_for_engine(self):
        until(lambda: self.health().get("engine") == "ready", 240)

    def kill(self):
        self.process.kill()
        self.process.join()

    def output(self):
        return self._output.read_text("utf-8")

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        self.http.close()
        output = self.output()
        self._folder.cleanup()
        assert "Traceback" not in _ORPHANED.sub("", output), output

    def table(self, game="trap", seats=("human", "human"), *, join=True, **options):
        answer = self.http.post("/api/tables", json={"game": game, "seats": list(seats), "options": options})
        assert answer.status_code == 201, answer.text
        table = Table(self, answer.json()["id"])
        for number in range(seats.count("human") * join):
            table.join(f"Player {number}")
        return table


class Table:
    def __init__(self, server, table_id, tokens=None):
        self.server, self.id, self.tokens = server, table_id, {} if tokens is None else tokens
        self.path = f"/api/tables/{table_id}"
        self.link = f"{server.url}/t/{table_id}"

    def through(self, server):
        return Table(server, self.id, self.tokens)

    def _headers(self, seat):
        return {} if seat is None else {"Authorization": f"Bearer {self.tokens[seat]}"}

    def join(self, name, **fields):
        answer = self.server.http.post(f"{self.path}/seats", json={"name": name, **fields})
        if answer.status_code == 201:
            self.tokens[answer.json()["seat"]] = answer.json()["token"]
        return answer

    def view(self, seat=None):
        return self.server.http.get(self.path, headers=self._headers(seat)).json()

    def state(self):
        return self.view()["state"]

    def send(self, seat, kind, **fields):
        action = {"id": uuid.uuid4().hex, "type": kind, **fields}
        return self.server.http.post(f"{self.path}/actions", json=action, headers=self._headers(seat))

    def act(self, seat, kind, **fields):
        answer = self.send(seat, kind, **fields)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def leave(self, seat):
        return self.server.http.delete(self.path, headers=self._headers(seat))

    def start_race(self):
        while (state := self.state())["phase"] == "draw":
            self.act(state["to_draw"], "draw", pile=state["open_piles"][0])
        return self.act(state["starter"], "call")["state"]

    def finish_card(self, seat):
        return self.act(seat, "lay", tiles=cover(self.state()["cards"][seat]))

    @contextmanager
    def socket(self, seat=None, **options):
        with connect(f"ws://127.0.0.1:{self.server.port}{self.path}/live", proxy=None, **options) as opened:
            opened.send(json.dumps({"token": None if seat is None else self.tokens[seat]}))
            yield opened


def heard(opened, key):
    """The next message that has some key."""
    while key not in (message := json.loads(opened.recv(20))):
        pass
    return message
