"""A browser's side of a family, over the API."""

import json

import httpx

from tests.support.server import TLS


class Device:
    def __init__(self, server):
        self.http = httpx.Client(base_url=f"{server.url}/api/family", timeout=60, trust_env=False, verify=TLS)
        self.cursor, self.records = None, {}
        self.http.post("/cookie")

    def ask(self, records=(), **fields):
        rows = [
            {"player": player, "kind": kind, "id": name, "body": value and json.dumps(value)}
            for player, kind, name, value in records
        ]
        return self.http.post("/sync", json={"cursor": self.cursor, "records": rows, **fields})

    def exchange(self, records=(), **fields):
        """Returns the status. Records that come are kept as lists, since a key may have two."""
        answer = self.ask(records, **fields)
        assert answer.status_code == 200, answer.text
        answer, given = answer.json(), {}
        if answer["status"] == "restart":
            self.records = {}
        for each in answer["records"]:
            given.setdefault((each["player"], each["kind"], each["id"]), []).append(
                json.loads(each["body"] or "null")
            )
        self.records |= given
        if answer["status"] == "stored":
            self.records |= {tuple(each[:3]): [each[3]] for each in records}
        self.cursor = answer["cursor"]
        if answer["has_more"]:
            self.exchange()
        return answer["status"]

    def store(self, *records):
        while self.exchange(records, starts=None if self.cursor else "phone") != "stored":
            pass
        return self

    def read(self):
        """All that the server has for it."""
        self.cursor, self.records = None, {}
        self.exchange()
        return self.records

    def code(self):
        return self.http.post("/codes", json={"kind": "computer"}).json()["code"]

    def join(self, code):
        return self.http.post("/devices", json={"code": code, "kind": "tablet"})

    def devices(self):
        return self.http.get("/devices").json()


def named(player, name):
    return player, "settings", "name", [1, name]


def star(player, number, version=1):
    return player, "facts.lessons", f"lesson-{number}", {"version": version, "at": 0}
