"""A class of 30 after 40 lessons, on SQLite: the time to open it, to report on it, and to erase a pupil."""

import tempfile
import time
import uuid
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any

from benchmarks.load import Running, running

PUPILS, LESSONS, QUESTIONS, PUZZLES = 30, 40, 6, 5


class Class:
    def __init__(self, server: Running) -> None:
        names = [f"Pupil {number}" for number in range(PUPILS)]
        made = server.http.post("/classes", json={"title": "4b", "names": names}).json()
        self.server, self.path, self.token = server, f"/rooms/{made['code']}", made["token"]
        self.act("start_lesson")
        claims = (server.http.post(f"{self.path}/claims", json={"member": each}) for each in range(PUPILS))
        self.pupils = [each.json()["token"] for each in claims]

    def get(self, rest: str = "", token: str = "") -> Any:
        headers = {"Authorization": f"Bearer {token or self.token}"}
        return self.server.http.get(self.path + rest, headers=headers).raise_for_status()

    def act(self, kind: str, token: str = "", **fields: object) -> Any:
        action = {"id": uuid.uuid4().hex, "type": kind, **fields}
        headers = {"Authorization": f"Bearer {token or self.token}"}
        return (
            self.server.http.post(f"{self.path}/actions", json=action, headers=headers)
            .raise_for_status()
            .json()
        )

    def teach(self) -> None:
        self.act("start_lesson")
        for _ in range(QUESTIONS):
            serial = self.act("ask", game="trap", questions=["lesson take 0"])["overview"]["question"][
                "serial"
            ]
            for token in self.pupils:
                self.act("answer", token, task=serial, answer="e1e6")
        self.act("start_round", game="trap", activity="puzzles")
        for token in self.pupils:
            view = self.get("", token).json()
            for number in range(PUZZLES):
                view = self.act(
                    "answer", token, task=view["task"]["serial"], answer="right" if number % 3 else "missed"
                )
        for game in ("trap", "trap", "ubongo"):
            self.act("start_round", game=game)
            self.act("end_round")
        self.act("finish")


@contextmanager
def timing(what: str) -> Iterator[None]:
    began = time.perf_counter()
    yield
    print(f"{what}: {time.perf_counter() - began:.2f} s")


def serving(folder: str) -> AbstractContextManager[Running]:
    flags = "--port", "PORT", "--db", f"{folder}/db", "--log-level", "error", "--no-rate-limits"
    return running("parlour", "serve", *flags)


def main(folder: str) -> None:
    with serving(folder) as server:
        taught = Class(server)
        for _ in range(LESSONS):
            taught.teach()
    with serving(folder) as taught.server:
        taught.server.wait_for_engine()
        with timing("opening it after a restart"):
            print(f"{taught.get().json()['version']} entries")
        taught.act("start_lesson")
        with timing("starting a round"):
            taught.act("start_round", game="trap")
        with timing("the workbook"):
            taught.get("/scores.xlsx")
        with timing("erasing a pupil"):
            taught.act("erase", member=0)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(scratch)
