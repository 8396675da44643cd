"""A class plays five rounds while servers are killed, and nothing is lost, doubled or half done."""

import json
import random
import sqlite3
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress

import httpx
import pytest
from sqlalchemy import text

from parlour.storage.database import open_database
from tests.support.processes import run, without_computers
from tests.support.rooms import Room, refusal
from tests.support.server import Server, until


def tables_stored(database):
    engine = open_database(database)
    with engine.connect() as connection:
        count = connection.scalar(text("SELECT count(*) FROM tables WHERE room IS NOT NULL"))
    engine.dispose()
    return count


def killed_during(room, seconds, kind, action_id):
    killer = threading.Timer(seconds, room.server.kill)
    killer.start()
    with suppress(httpx.TransportError):
        room.send(kind, id=action_id)
    killer.join()


def played(table, rng, is_whole):
    """To its end, or for a while. Returns what each seat must get, by the result or else by balls."""
    if len(table.tokens) == 1:
        state = table.act(*table.tokens, "resign")["state"]
    else:
        state = table.state()
        for _ in range(1000 if is_whole else rng.randrange(12)):
            if state["result"] == "*":
                move = rng.choice([*state["captures"]] or state["legal"])
                state = table.act(state["turn"], "move", move=move)["state"]
    light, dark = map(state["fen"].split()[0].count, "ox")
    share = {"1-0": 1, "0-1": 0, "1/2-1/2": 0.5, "*": 0.5 if light == dark else light > dark}[state["result"]]
    return share, 1 - share


@pytest.mark.long
def test_five_rounds_of_27_with_kills(database, tmp_path):
    rng, earned, pairs = random.Random(1), Counter(), []
    with ExitStack() as stack:
        servers = [stack.enter_context(Server(database)) for _ in range(1 + ("://" in database))]
        room = Room.opened(servers[0], names=[f"Pupil {number}" for number in range(27)], lose_at=5)
        rooms = [room.through(server) for server in servers]
        for number in range(1, 6):
            if number % 2:
                killed_during(victim := rng.choice(rooms), 0.012 * number, "start_round", f"start {number}")
                assert tables_stored(database) in (14 * number - 14, 14 * number)
                victim.server.start()
            with ThreadPoolExecutor(4) as pool:
                starts = [
                    pool.submit(rooms[n % len(rooms)].send, "start_round", id=f"start {number}")
                    for n in range(4)
                ]
            assert {start.result().json()["round"] for start in starts} == {number}
            tables = rng.choice(rooms).tables()
            assert sorted(member for table in tables for member in table.members.values()) == [*range(27)]
            pairs += [(table.members.get(0), table.members.get(1)) for table in tables]
            for index, table in enumerate(tables):
                points = played(table.through(rng.choice(servers)), rng, is_whole=index < 2)
                earned.update({table.members.get(seat): points[seat] for seat in (0, 1)})
            if not number % 2:
                killed_during(victim := rng.choice(rooms), 0.01 * number, "end_round", f"end {number}")
                victim.server.start()
            assert rng.choice(rooms).act("end_round", id=f"end {number}")["status"] == "between"
            assert [each.scores() for each in rooms] == [{n: earned[n] for n in range(27)}] * len(rooms)
        final = room.act("finish")

    assert (tables_stored(database), len({*map(frozenset, pairs)}), sum(earned.values())) == (70, 70, 70)
    assert all(sum(first == member for first, _ in pairs) in (2, 3) for member in range(27))
    assert {earned[member] for member in final["podium"][0]} == {max(earned[n] for n in range(27))}
    exported = run("export", "--db", database).stdout
    assert run("import", "--db", tmp_path / "moved.db", stdin=exported).returncode == 0
    assert tables_stored(str(tmp_path / "moved.db")) == 70
    with Server(tmp_path / "moved.db", command=without_computers) as server:
        assert room.through(server).view() | {"now": 0} == final | {"now": 0}


@pytest.mark.long
def test_a_round_is_opened_whole_its_timer_outlasts_a_kill_and_damage_stays_where_it_is(tmp_path):
    with (
        Server(tmp_path / "db", command=without_computers) as server,
        closing(sqlite3.connect(server.db, isolation_level=None)) as database,
    ):
        room, broken, newer = (Room.opened(server, names="ABCDEF") for _ in range(3))
        database.execute(
            "CREATE TRIGGER full BEFORE INSERT ON tables WHEN (SELECT count(room) FROM tables) = 2 "
            "BEGIN SELECT raise(ABORT, 'full'); END"
        )
        assert refusal(room.send("start_round", id="1", seconds=3)) == (503, "unavailable")
        assert (tables_stored(server.db), room.view()["round"]) == (0, 0)
        database.execute("DROP TRIGGER full")
        lost = room.act("start_round", id="1", seconds=3)["overview"]["boards"][0]
        server.kill()
        spoil = "UPDATE entries SET body = ? WHERE table_id = ? AND version = ?"
        database.execute(spoil, ["{", lost["table"], 1])
        database.execute(spoil, ["{", f"room.{broken.code}", 2])
        database.execute(
            spoil, [json.dumps({"at": 0, "id": None, "action": {"type": "new"}}), f"room.{newer.code}", 2]
        )
        server.start()
        until(lambda: not database.execute("SELECT count(due) FROM tables").fetchone()[0])
        assert room.scores() == {member: 0 if member in lost["members"] else 0.5 for member in range(6)}
        assert room.get("/games.pgn").text.count("[Event") == 2
        assert [refusal(each.get()) for each in (broken, newer)] == [(409, "damaged"), (409, "too_new")]
