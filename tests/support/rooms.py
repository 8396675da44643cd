"""A small client for a room."""

import json
import uuid
from contextlib import contextmanager

from websockets.sync.client import connect

from tests.support.server import Table


def bearing(token):
    return {"Authorization": f"Bearer {token}"}


class Room:
    def __init__(self, server, code, host, tokens=None):
        self.server, self.code, self.host, self.tokens = server, code, host, {} if tokens is None else tokens
        self.path, self.link = f"/api/rooms/{code}", f"{server.url}/r/{code}"

    @classmethod
    def opened(cls, server, game="trap", names=(), **options):
        answer = server.http.post("/api/rooms", json={"game": game, "options": options})
        assert answer.status_code == 201, answer.text
        room = cls(server, answer.json()["code"], answer.json()["token"])
        for name in names:
            assert room.join(name).status_code == 201
        return room

    @classmethod
    def of_class(cls, server, names, title="4b"):
        answer = server.http.post("/api/classes", json={"title": title, "names": list(names)})
        assert answer.status_code == 201, answer.text
        return cls(server, answer.json()["code"], answer.json()["token"])

    def door(self):
        return self.server.http.get(f"{self.path}/door")

    def claim(self, member, **fields):
        answer = self.server.http.post(f"{self.path}/claims", json={"member": member, **fields})
        if answer.status_code == 201:
            self.tokens[member] = answer.json()["token"]
        return answer

    def answer(self, member, answer):
        return self.send("answer", by=member, task=self.view(member)["task"]["serial"], answer=answer)

    def through(self, server):
        return Room(server, self.code, self.host, self.tokens)

    def join(self, name, **fields):
        answer = self.server.http.post(f"{self.path}/members", json={"name": name, **fields})
        if answer.status_code == 201:
            self.tokens[answer.json()["member"]] = answer.json()["token"]
        return answer

    def _token(self, member):
        return self.host if member is None else self.tokens[member]

    def get(self, rest="", member=None, **headers):
        return self.server.http.get(self.path + rest, headers=bearing(self._token(member)) | headers)

    def view(self, member=None):
        answer = self.get("", member)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def send(self, kind, by=None, **fields):
        action = {"id": uuid.uuid4().hex, "type": kind, **fields}
        return self.server.http.post(f"{self.path}/actions", json=action, headers=bearing(self._token(by)))

    def act(self, kind, **fields):
        answer = self.send(kind, **fields)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def move(self, member):
        """To another device."""
        ticket = self.act("move", member=member)["desk"]["tickets"][str(member)]
        answer = self.server.http.post(f"{self.path}/comebacks", json={"ticket": ticket})
        self.tokens[member] = answer.raise_for_status().json()["token"]

    def scores(self):
        return {each["member"]: each["score"] for each in self.view()["members"]}

    def tables(self):
        """Those still in play, each with its seats' tokens, and its `members` by seat."""
        found = {}
        for member in [each for each in self.scores() if each in self.tokens]:
            if given := self.view(member)["table"]:
                table = found.setdefault(given["id"], Table(self.server, given["id"]))
                seat = self.server.http.get(table.path, headers=bearing(given["token"])).json()["you"]
                table.tokens[seat] = given["token"]
                vars(table).setdefault("members", {})[seat] = member
        return list(found.values())

    @contextmanager
    def socket(self, token):
        with connect(f"ws://127.0.0.1:{self.server.port}{self.path}/live", proxy=None) as opened:
            opened.send(json.dumps({"token": token}))
            yield opened


def refusal(answer):
    return answer.status_code, answer.json()["error"]["code"]
