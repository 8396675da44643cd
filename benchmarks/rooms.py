"""Rooms on SQLite, with the usual rate limits and all from one address: a crowd joins, and a school plays."""

import asyncio
import gc
import itertools
import tempfile
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

import httpx
import orjson
import uvloop
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.load import SHUFFLE, Game, Running, close_all, running
from benchmarks.server import all_play, percentiles
from parlour.server.run import tune_process

CROWD, ROOMS, CLASS, SECONDS = 200, 20, 30, 30
PAUSE = 2
"""Seconds between a board's moves: twice the pace of the other benchmarks."""


class Page:
    """A page's socket to its room, with its heartbeat."""

    def __init__(self, socket: ClientConnection, on_view: Callable[[Any], object]) -> None:
        self._socket, self._on_view = socket, on_view
        self.table: asyncio.Future[dict[str, str]] = asyncio.get_running_loop().create_future()
        self._tasks = [asyncio.create_task(work) for work in (self._read(), self._beat())]

    async def _read(self) -> None:
        async for message in self._socket:
            if view := orjson.loads(message).get("view"):
                self._on_view(view)
                if (given := view["table"] or view.get("task")) and not self.table.done():
                    self.table.set_result(given)

    async def _beat(self) -> None:
        while True:
            await self._socket.send('{"ping":0}')
            await asyncio.sleep(2)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await self._socket.close()


class Room:
    def __init__(self, server: Running, http: httpx.AsyncClient, game: str, **options: object) -> None:
        opened = server.http.post("/rooms", json={"game": game, "options": options}).json()
        self._server, self._http, self._path, self._token = (
            server,
            http,
            f"/rooms/{opened['code']}",
            opened["token"],
        )
        self.pages: list[Page] = []
        self.members: list[Page] = []

    async def page(self, token: str | None = None, on_view: Callable[[Any], object] = bool) -> Page:
        address = f"ws://127.0.0.1:{self._server.port}/api{self._path}/live"
        socket = await connect(address, proxy=None, compression=None, ping_interval=None)
        await socket.send(orjson.dumps({"token": token or self._token}), text=True)
        self.pages.append(page := Page(socket, on_view))
        return page

    async def fill(self, count: int) -> None:
        async def join(number: int) -> Page:
            answer = await self._http.post(f"{self._path}/members", json={"name": f"Pupil {number}"})
            return await self.page(answer.raise_for_status().json()["token"])

        self.members = await asyncio.gather(*map(join, range(count)))

    async def start(self, **fields: str) -> list[dict[str, str]]:
        """Returns once every member has been told their table, or their puzzle."""
        action, headers = (
            {"id": "1", "type": "start_round", **fields},
            {"Authorization": f"Bearer {self._token}"},
        )
        (await self._http.post(f"{self._path}/actions", json=action, headers=headers)).raise_for_status()
        return await asyncio.gather(*(each.table for each in self.members))

    async def close(self) -> None:
        await asyncio.gather(*(each.close() for each in self.pages))


async def timed(work: Awaitable[object]) -> float:
    began = time.perf_counter()
    await work
    return time.perf_counter() - began


async def crowd(server: Running, http: httpx.AsyncClient, game: str, activity: str) -> None:
    room = Room(server, http, game)
    await room.page()
    joining, starting = await timed(room.fill(CROWD)), await timed(room.start(activity=activity))
    print(
        f"{game}, {activity}: {CROWD} join at once in {joining:.2f} s, and can begin {starting:.2f} s later"
    )
    await room.close()


class WatchedGame(Game):
    sent_at = 0.0

    async def move(self) -> float:
        self.sent_at = time.perf_counter()
        return await super().move()


async def seated(server: Running, tables: Sequence[dict[str, str]]) -> dict[str, WatchedGame]:
    tokens: dict[str, list[str]] = {}
    for each in tables:
        headers = {"Authorization": f"Bearer {each['token']}"}
        seat = server.http.get(f"/tables/{each['id']}", headers=headers).json()["you"]
        tokens.setdefault(each["id"], ["", ""])[seat] = each["token"]
    return {table: await WatchedGame.join(server.port, table, both) for table, both in tokens.items()}


async def school(server: Running, http: httpx.AsyncClient) -> None:
    games: dict[str, WatchedGame] = {}
    to_wall: list[float] = []

    def on_wall(view: Any) -> None:
        for board in view["overview"]["boards"]:
            game = games.get(board["table"])
            if game and game.sent_at and board["glimpse"]["last"] == SHUFFLE[(game.ply - 1) % len(SHUFFLE)]:
                to_wall.append(time.perf_counter() - game.sent_at)
                game.sent_at = 0

    rooms = [Room(server, http, "trap", endless=True) for _ in range(ROOMS)]
    for room in rooms:
        await room.page()
        await room.page(on_view=on_wall)
        await room.fill(CLASS)
        games |= await seated(server, await room.start())
    async with asyncio.TaskGroup() as beating:
        for game in games.values():
            beating.create_task(game.beat_for(SECONDS))
        to_opponent = await all_play([*games.values()], SECONDS, PAUSE)
    assert len(to_wall) == len(to_opponent), "a move never reached its wall"
    print(f"{ROOMS} rooms of {CLASS}, {len(to_wall)} moves, {server.megabytes():.0f} MB")
    print(f"to the wall: {percentiles(to_wall)}; to the opponent: {percentiles(to_opponent)}")
    await asyncio.gather(close_all([*games.values()]), *(room.close() for room in rooms))


async def main(server: Running) -> None:
    server.wait_for_engine()
    limits = httpx.Limits(max_connections=CLASS)
    async with httpx.AsyncClient(
        base_url=server.http.base_url, trust_env=False, timeout=60, limits=limits
    ) as http:
        for game, activity in itertools.product(("trap", "ubongo"), ("games", "puzzles")):
            await crowd(server, http, game, activity)
        await school(server, http)


if __name__ == "__main__":
    tune_process()
    gc.disable()
    with (
        tempfile.TemporaryDirectory() as folder,
        running(
            "parlour", "serve", "--port", "PORT", "--db", f"{folder}/db", "--log-level", "error"
        ) as serving,
    ):
        uvloop.run(main(serving))
