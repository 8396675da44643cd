"""Players who keep playing, and a record of what they were promised, while servers are killed around them."""

import json
import random
import secrets
import threading
import time
from collections import Counter
from contextlib import suppress
from functools import partial

import httpx
from websockets.exceptions import WebSocketException

from parlour.storage.database import open_database
from parlour.storage.queries import LogQueries
from tests.support.cards import cover
from tests.support.families import Device, star
from tests.support.server import until
from tests.support.tables import as_json, replayed

TROUBLE = (OSError, WebSocketException, httpx.TransportError)
TABLES = [
    ("trap", ["human", "human"], {"clock": {"seconds": 600}}),
    ("trap", ["human", "computer:2"], {}),
    ("ubongo", ["human", "human", "computer:5"], {"count": 1}),
    ("ubongo", ["human", "human", "human", "human"], {"count": 1}),
]


def next_action(view, rng):
    state, seat = view["state"], view["you"]
    if view["status"] != "playing":
        return None
    if view["game"] == "trap":
        return {"type": "move", "move": rng.choice(state["legal"])} if state["turn"] == seat else None
    if state["to_draw"] == seat:
        return {"type": "draw", "pile": state["open_piles"][0]}
    if state["phase"] == "call" and state["starter"] == seat:
        return {"type": "call"}
    if (progress := state["progress"][seat]) and progress["time"] is None:
        tiles = cover(state["cards"][seat])[: len(progress["laid"]) + 1]
        return {"type": "lay", "tiles": tiles, "round": state["round"]}
    return None


class Player(threading.Thread):
    """Now and then it hangs up just after sending, and so cannot know whether the action was stored."""

    def __init__(self, run, table, seat):
        super().__init__(daemon=True)
        self.trial, self.table, self.seat = run, table, seat
        self.rng = random.Random(len(run.players))
        self.view, self.pending, self.acknowledged, self.cuts = None, None, [], 0

    def _hear(self, message):
        if "view" in message:
            assert not self.view or message["view"]["version"] >= self.view["version"]
            self.view = message["view"]
        elif "ack" in message:
            self.acknowledged.append(message["ack"])
            self.pending = None
        elif message["error"]["code"] == "unavailable":
            raise ConnectionError
        else:
            assert message["error"]["code"] == "against_rules", message
            self.pending = None

    def _visit(self, socket):
        self._hear(json.loads(socket.recv(10)))
        is_sent = False
        while not self.trial.is_finished:
            if not self.pending and not self.trial.is_calm and (action := next_action(self.view, self.rng)):
                time.sleep(self.rng.random() * 0.03)
                self.pending, is_sent = action | {"id": secrets.token_hex(8)}, False
            if self.pending and not is_sent:
                socket.send(json.dumps(self.pending))
                is_sent = True
                if self.rng.random() < 0.05:
                    self.cuts += 1
                    socket.socket.shutdown(2)
                    return
            with suppress(TimeoutError):
                self._hear(json.loads(socket.recv(0.2)))
            if self.view["status"] == "over" and not self.pending:
                return

    def run(self):
        while not self.trial.is_finished and (self.pending or not self.view or self.view["status"] != "over"):
            server = self.rng.choice(self.trial.servers)
            try:
                with self.table.through(server).socket(self.seat, close_timeout=0.1) as socket:
                    self._visit(socket)
            except TROUBLE:
                time.sleep(0.1)


class FamilyDevice(threading.Thread):
    """It stores one star after another, beside the other devices of its family."""

    def __init__(self, trial, device, name):
        super().__init__(daemon=True)
        self.trial, self.device, self.name, self.acknowledged = trial, device, name, 0

    def run(self):
        rng = random.Random(self.name)
        while not (self.trial.is_calm or self.trial.is_finished):
            self.device.http.base_url = f"{rng.choice(self.trial.servers).url}/api/family"
            time.sleep(rng.random() * 0.1)
            with suppress(*TROUBLE):
                answer = self.device.ask([star(self.name, self.acknowledged)]).json()
                self.device.cursor = answer.get("cursor", self.device.cursor)
                self.acknowledged += answer.get("status") == "stored"

    def check(self):
        self.join(60)
        stored = {key[2]: values for key, values in self.device.read().items() if key[0] == self.name}
        stored.pop(f"lesson-{self.acknowledged}", None)  # its answer may have been lost
        assert stored == {
            name: [value] for *_, name, value in map(partial(star, ""), range(self.acknowledged))
        }
        return self.acknowledged


class Trial:
    def __init__(self, servers):
        self.servers, self.players, self.current = servers, [], {}
        self.is_calm = self.is_finished = False
        first, second = Device(servers[0]), Device(servers[-1])
        second.join(first.code())
        self.family = [FamilyDevice(self, first, "zoe"), FamilyDevice(self, second, "ben")]
        for each in self.family:
            each.start()

    def keep_tables_going(self):
        """Call this only while every server is up."""
        for index, (game, seats, options) in enumerate(TABLES):
            if not any(player.is_alive() for player in self.current.get(index, ())):
                table = self.servers[index % len(self.servers)].table(game, seats, **options)
                self.current[index] = [Player(self, table, seat) for seat in table.tokens]
                self.players += self.current[index]
                for player in self.current[index]:
                    player.start()

    def verify(self):
        """Returns how many actions were acknowledged, connections cut, and games finished."""
        self.is_calm = True
        until(lambda: not any(player.pending for player in self.players), 60)
        log = LogQueries(open_database(self.servers[0].db))
        for player in self.players:
            until(lambda player=player: self._ends_on_the_log(player, log), 60)
        self.is_finished = True
        log.engine.dispose()
        finished = {
            player.table.id: player.view["game"] for player in self.players if player.view["status"] == "over"
        }
        return {
            "acknowledged": sum(len(player.acknowledged) for player in self.players),
            "stars": sum(each.check() for each in self.family),
            "cuts": sum(player.cuts for player in self.players),
            "finished": dict(Counter(finished.values())),
        }

    @staticmethod
    def _ends_on_the_log(player, log):
        bodies = log.read(player.table.id, 0).bodies
        entries = map(json.loads, bodies)
        stored = [entry["id"] for entry in entries if entry["seat"] == player.seat and entry["id"]]
        assert stored == player.acknowledged, "an action was lost, doubled, or stored though it was refused"
        table = replayed(player.table.id, bodies)
        return player.view and as_json(table.view(player.seat, player.view["now"])) == player.view
