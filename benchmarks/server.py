"""The server on SQLite: start-up, 2,000 live tables, flat out beside a bare relay, and growth."""

import asyncio
import gc
import sqlite3
import statistics
import tempfile
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import orjson
import uvloop

from benchmarks.load import Game, Running, close_all, parlour, running
from parlour.server.run import tune_process

LIVE_TABLES, BUSY_TABLES, STORED_TABLES = 2_000, 200, 100_000


def percentiles(times: Sequence[float]) -> str:
    cuts = statistics.quantiles(times, n=100)
    return f"median {1000 * cuts[49]:.1f} ms, p99 {1000 * cuts[98]:.1f} ms"


async def all_play(games: Sequence[Game], seconds: float, pause: float) -> list[float]:
    return [
        time
        for times in await asyncio.gather(*(game.play_for(seconds, pause) for game in games))
        for time in times
    ]


async def seated(server: Running, count: int, seats: Sequence[str] = ("human", "human")) -> list[Game]:
    return [await Game.join(server.port, *server.table(seats)) for _ in range(count)]


async def live_tables(server: Running) -> None:
    games = await seated(server, LIVE_TABLES)
    print(f"{LIVE_TABLES} tables: {percentiles(await all_play(games, 24, 4))}, {server.megabytes():.0f} MB")
    async with asyncio.TaskGroup() as beating:
        for game in games:
            beating.create_task(game.beat_for(24))
        times = await all_play(games, 24, 4)
    print(f"and a page's heartbeat on each socket: {percentiles(times)}")
    rivals = await seated(server, 8, ("human", "computer:10"))
    answers = asyncio.gather(*(game.play_computer(24) for game in rivals))
    times, waits = await all_play(games, 24, 4), [time for each in await answers for time in each]
    print(f"and 8 against level 10: {percentiles(times)}, {server.megabytes():.0f} MB")
    print(f"level 10's answers there: median {statistics.median(waits):.1f} s, at worst {max(waits):.1f} s")
    await close_all(games + rivals)


async def flat_out(server: Running) -> None:
    games = await seated(server, BUSY_TABLES)
    ours = len(await all_play(games, 8, 0)) / 8
    await close_all(games)
    view = server.http.get(f"/tables/{server.table()[0]}").json()
    view["state"]["moves"] = ["e1e3"] * (games[0].ply // 2)
    with running("benchmarks.relay", "PORT", orjson.dumps(view).decode()) as relay:
        games = [await Game.join(relay.port, str(number), ["a", "b"]) for number in range(BUSY_TABLES)]
        theirs = len(await all_play(games, 8, 0)) / 8
        await close_all(games)
    print(f"flat out: {ours:.0f} durable moves a second against {theirs:.0f} relayed, {ours / theirs:.2f}×")


async def move_seconds(server: Running, plies: int) -> float:
    """The median of the last hundred."""
    (game,) = await seated(server, 1)
    times = [await game.move() for _ in range(plies)]
    await close_all([game])
    return statistics.median(times[-100:])


def add_stored_tables(database: str, model: str) -> None:
    with closing(sqlite3.connect(database)) as connection, connection:
        columns = "version, epoch, due, expires, rules, room"
        copies = f"WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {STORED_TABLES})"
        connection.execute(f"CREATE TEMP TABLE ids AS {copies} SELECT hex(randomblob(11)) AS new FROM n")
        connection.execute(
            f"INSERT INTO tables SELECT new, {columns} FROM ids, tables WHERE id = ?",
            [model],
        )
        connection.execute(
            "INSERT INTO entries SELECT new, version, body FROM ids, entries WHERE table_id = ?", [model]
        )


async def main(database: str) -> None:
    with parlour(database) as server:
        server.wait_for_engine()
    with parlour(database) as server:
        server.wait_for_engine()
        print(f"warm start: {server.seconds_to_answer:.2f} s; {server.megabytes():.0f} MB with the engine")
        early = await move_seconds(server, 100)
        late = await move_seconds(server, 1_050)
        print(f"a move: {1000 * early:.2f} ms at first; at ply 1,000, {late / early:.2f}×")
        await flat_out(server)
        await live_tables(server)
        model = server.table()[0]
    add_stored_tables(database, model)
    with parlour(database) as server:
        server.wait_for_engine()
        print(f"a move with {STORED_TABLES:,} stored tables: {await move_seconds(server, 100) / early:.2f}×")


if __name__ == "__main__":
    tune_process()
    gc.disable()  # the client's own pauses would count against the server
    with tempfile.TemporaryDirectory() as folder:
        uvloop.run(main(str(Path(folder) / "parlour.db")))
