"""`PARLOUR_KILLS=50 uv run pytest -s tests/tables/test_faults.py` runs the long version."""

import os
import random
import signal
import sqlite3
import sys
import time
from contextlib import ExitStack, closing

import pytest

from tests.support.cards import cover
from tests.support.faults import Trial
from tests.support.processes import without_computers
from tests.support.server import Server, heard, until

KILLS = int(os.environ.get("PARLOUR_KILLS", "4"))


@pytest.mark.long
def test_nothing_acknowledged_is_lost_or_doubled(database, request):
    rng, is_shared = random.Random(1), "://" in database
    with ExitStack() as stack:
        servers = [stack.enter_context(Server(database, "--no-rate-limits")) for _ in range(1 + is_shared)]
        trial = Trial(servers)
        stack.callback(setattr, trial, "is_finished", True)
        for kill in range(KILLS):
            trial.keep_tables_going()
            time.sleep(0.3 + 1.5 * rng.random())
            victim = rng.choice(servers)
            victim.kill()
            if is_shared and kill == KILLS // 2:
                request.getfixturevalue("postgres").crash()
                time.sleep(1)
                request.getfixturevalue("postgres").start()
                time.sleep(1)
            victim.start()
        outcome = trial.verify()
    print(outcome)
    assert outcome["acknowledged"] > 10 * KILLS
    assert outcome["cuts"]
    assert outcome["stars"] > KILLS


@pytest.mark.long
def test_after_a_crash_timers_and_thoughts_resume_and_downtime_is_free(database):
    with Server(database) as server:
        timed = server.table(clock={"seconds": 100})
        thinking = server.table(seats=("human", "computer:10"))
        counting = server.table("ubongo", count=2)
        counting.act(0, "lay", tiles=cover(counting.start_race()["cards"][0]))
        thinking.act(0, "move", move="e1e5")
        before, began = timed.view()["now"], time.monotonic()
        server.kill()
        time.sleep(3)
        down = time.monotonic() - began
        server.start()
        assert timed.view()["now"] - before <= 1000 * (time.monotonic() - began - down) + 1000
        until(lambda: counting.state()["scores"] == [2, 0])
        until(lambda: len(thinking.state()["moves"]) == 2, 120)


def test_another_server_finishes_what_a_lost_one_began(postgres):
    database = postgres.new_database()
    with Server(database) as lost, Server(database) as other:
        table = lost.table(seats=("human", "computer:10"), clock={"seconds": 3})
        table.act(0, "move", move="e1e5")
        lost.kill()
        until(lambda: table.through(other).view()["status"] == "over", 120)
        state = table.through(other).state()
        assert (len(state["moves"]), state["reason"]) == (2, "time")


def test_two_servers_share_one_table(database):
    with (
        Server(database, command=without_computers) as one,
        Server(database, command=without_computers) as other,
    ):
        table = one.table()
        with table.through(other).socket(1) as socket:
            heard(socket, "view")
            table.act(0, "move", id="same", move="a1a2")
            assert heard(socket, "view")["view"]["state"]["moves"] == ["a1a2"]
        table.through(other).act(0, "move", id="same", move="a1a2")
        table.through(other).act(1, "move", move="a9a8")
        assert table.act(0, "move", move="a2a3")["state"]["moves"] == ["a1a2", "a9a8", "a2a3"]


def test_players_on_other_servers_are_not_away(postgres):
    database = postgres.new_database()
    with (
        Server(database, command=without_computers) as one,
        Server(database, command=without_computers) as other,
    ):
        table = one.table()
        with table.socket(0) as here:

            def away():
                here.send('{"ping": 1}')
                return heard(here, "pong")["away"]

            assert away() == [1]
            with table.through(other).socket(1):
                until(lambda: away() == [])
            until(lambda: away() == [1])


def test_an_unreachable_database_refuses_clearly_and_recovers(postgres):
    with Server(postgres.new_database(), command=without_computers) as server:
        table = server.table()
        postgres.crash()
        try:
            answer = table.send(0, "move", id="once", move="a1a2")
        finally:
            postgres.start()
        assert (answer.status_code, answer.json()["error"]["code"]) == (503, "unavailable")
        until(lambda: table.send(0, "move", id="once", move="a1a2").status_code == 200)
        assert table.state()["moves"] == ["a1a2"]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit a running process's files")
def test_a_disk_that_takes_no_more_refuses_clearly_and_recovers(tmp_path):
    import resource

    with Server(tmp_path / "parlour.db", command=without_computers) as server:
        table = server.table()
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (4096, resource.RLIM_INFINITY))
        answer = table.send(0, "move", move="a1a2")
        assert (answer.status_code, table.state()["moves"]) == (503, [])
        assert "disk is full" in answer.json()["error"]["message"]
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        assert table.act(0, "move", move="b1b2")["state"]["moves"] == ["b1b2"]


@pytest.mark.parametrize("damage", ["UPDATE entries SET body = '{' WHERE {}", "DELETE FROM entries WHERE {}"])
def test_one_damaged_table_takes_no_other_with_it(tmp_path, damage):
    with Server(tmp_path / "parlour.db", command=without_computers) as server:
        broken, whole = server.table(clock={"seconds": 1}), server.table()
        server.kill()
        with closing(sqlite3.connect(server.db)) as connection, connection:
            connection.execute(damage.replace("{}", "table_id = ? AND version = 3"), [broken.id])
        server.start()
        assert broken.view()["error"]["code"] == "damaged"
        assert whole.act(0, "move", move="a1a2")["version"] == 4


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_a_clean_shutdown_leaves_no_token_behind(tmp_path, stop):
    with Server(tmp_path / "parlour.db") as server:
        table = server.table()
        with table.socket(0) as socket:
            heard(socket, "view")
            os.kill(server.process.pid, stop)
            server.process.join(30)
            assert server.process.exitcode == 0
        assert '"message":"stopped"' in server.output()
        kept = server.output().encode() + b"".join(path.read_bytes() for path in tmp_path.iterdir())
        assert b"Player 0" in kept
        assert table.tokens[0].encode() not in kept
