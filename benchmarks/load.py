"""Servers to measure, and light clients that play at their tables, all on loopback."""

import asyncio
import random
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, Self

import httpx
import orjson
import psutil
from websockets.asyncio.client import ClientConnection, connect

SHUFFLE = ("e1e3", "d9d7", "e3e1", "d7d9")
"""Legal for ever in an endless game."""


class Running:
    def __init__(self, process: subprocess.Popen[bytes], port: int, seconds_to_answer: float) -> None:
        self.process, self.port, self.seconds_to_answer = psutil.Process(process.pid), port, seconds_to_answer
        self.http = httpx.Client(base_url=f"http://127.0.0.1:{port}/api", trust_env=False, timeout=60)

    def megabytes(self) -> float:
        return float(sum(each.memory_info().rss for each in (self.process, *self.process.children())) / 1e6)

    def wait_for_engine(self) -> None:
        while self.http.get("/health").json()["engine"] != "ready":
            time.sleep(0.1)

    def table(self, seats: Sequence[str] = ("human", "human")) -> tuple[str, list[str]]:
        table = self.http.post(
            "/tables", json={"game": "trap", "seats": seats, "options": {"endless": True}}
        ).json()
        joins = (
            self.http.post(f"/tables/{table['id']}/seats", json={"name": "A"})
            for _ in range(seats.count("human"))
        )
        return table["id"], [answer.json()["token"] for answer in joins]


@contextmanager
def running(*arguments: str) -> Iterator[Running]:
    """Run a module, with a free port in place of PORT."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [sys.executable, "-m", *(str(port) if word == "PORT" else word for word in arguments)]
    began = time.perf_counter()
    with (
        subprocess.Popen(command, stdout=subprocess.DEVNULL) as process,
        httpx.Client(trust_env=False) as client,
    ):
        try:
            while process.poll() is None:
                with suppress(httpx.TransportError):
                    client.get(f"http://127.0.0.1:{port}/api/health")
                    break
                time.sleep(0.02)
            yield Running(process, port, time.perf_counter() - began)
        finally:
            process.terminate()


def parlour(database: str) -> Any:
    return running(
        "parlour", "serve", "--port", "PORT", "--db", database, "--no-rate-limits", "--log-level", "error"
    )


class Game:
    def __init__(self, sockets: list[ClientConnection]) -> None:
        self.sockets, self.ply = sockets, 0

    @classmethod
    async def join(cls, port: int, table: str, tokens: Sequence[str]) -> Self:
        sockets = []
        for token in tokens:
            address = f"ws://127.0.0.1:{port}/api/tables/{table}/live"
            sockets.append(await connect(address, proxy=None, compression=None, ping_interval=None))
            await sockets[-1].send(orjson.dumps({"token": token}), text=True)
            await sockets[-1].recv()
        return cls(sockets)

    async def _send(self, socket: ClientConnection, move: str) -> None:
        self.ply += 1
        await socket.send(orjson.dumps({"id": str(self.ply), "type": "move", "move": move}), text=True)

    async def move(self) -> float:
        """Returns the seconds from sending a move until the opponent's socket has it."""
        mover, opponent = self.sockets[self.ply % 2], self.sockets[1 - self.ply % 2]
        began = time.perf_counter()
        await self._send(mover, SHUFFLE[self.ply % 4])
        while not (await opponent.recv(decode=False)).startswith(b'{"view'):
            pass
        seconds = time.perf_counter() - began
        while not (await mover.recv(decode=False)).startswith(b'{"ack'):
            pass
        return seconds

    async def play_for(self, seconds: float, pause: float) -> list[float]:
        end, times = time.perf_counter() + seconds, []
        await asyncio.sleep(random.random() * pause)
        while time.perf_counter() < end:
            times.append(await self.move())
            if pause:
                await asyncio.sleep(pause)
        return times

    async def beat_for(self, seconds: int) -> None:
        """As open pages do. `move` reads past the answers."""
        await asyncio.sleep(2 * random.random())
        for _ in range(seconds // 2 - 1):
            for each in self.sockets:
                await each.send('{"ping":0}')
            await asyncio.sleep(2)

    async def play_computer(self, seconds: float) -> list[float]:
        """Returns how long each of the computer's answers took."""
        end, times, move = time.perf_counter() + seconds, [], SHUFFLE[0]
        while move and time.perf_counter() < end:
            began = time.perf_counter()
            await self._send(self.sockets[0], move)
            state = None
            while not state or (state["turn"] and state["result"] == "*"):
                state = orjson.loads(await self.sockets[0].recv()).get("view", {}).get("state")
            times.append(time.perf_counter() - began)
            move = random.choice(state["legal"] or [""])
        return times


async def close_all(games: Sequence[Game]) -> None:
    await asyncio.gather(*(socket.close() for game in games for socket in game.sockets))
