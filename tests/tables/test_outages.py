"""Nobody loses on time through the server's fault, and an idle server leaves the disk alone."""

import os
import signal
import socket
import sqlite3
import sys
import time
from contextlib import closing

import pytest
import sqlalchemy

from parlour.cli import main
from parlour.core.text import InputError
from parlour.server.guards import header_timeout, middleware
from parlour.storage.database import open_database
from tests.support.processes import run, without_computers
from tests.support.server import Server, heard, until


def stop_for_a_while(server, how):
    if how == "killed":
        server.kill()
        time.sleep(2)
        server.start()
    else:
        os.kill(server.process.pid, signal.SIGSTOP)
        time.sleep(2)
        os.kill(server.process.pid, signal.SIGCONT)


@pytest.mark.long
@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot freeze a process")
@pytest.mark.parametrize("how", ["killed", "frozen"])
def test_after_an_outage_a_clock_waits_for_the_side_to_move(database, how):
    with Server(database, command=without_computers) as server:
        table = server.table(clock={"seconds": 100})
        stop_for_a_while(server, how)
        view = until(lambda: (view := table.view(1))["state"]["clock"]["since"] > view["now"] and view)
        left = view["state"]["clock"]["left"]
        assert view["state"]["clock"]["since"] <= view["now"] + 60_000
        with table.socket(0) as returned:
            view = heard(returned, "view")["view"]
        assert (view["state"]["clock"]["since"] <= view["now"], view["state"]["clock"]["left"]) == (
            True,
            left,
        )


@pytest.mark.long
def test_an_idle_server_writes_nothing_and_keeps_time(database):
    engine = open_database(database)

    def stored_clock():
        with engine.connect() as connection:
            return connection.execute(sqlalchemy.text("SELECT * FROM clock")).one()

    with Server(database) as server:
        server.wait_for_engine()
        table = server.table()

        def is_left_alone():
            before, began = stored_clock(), table.view()["now"]
            time.sleep(2)
            return stored_clock() == before and table.view()["now"] > began + 1_000

        until(is_left_alone)
        moved_at = table.act(0, "move", move="a1a2")["now"]
        server.kill()
        server.start()
        until(lambda: table.view()["now"] > moved_at, 1.5)
    engine.dispose()


def test_a_database_that_cannot_hold_every_name_is_refused_at_the_start(postgres):
    done = run("serve", "--db", postgres.new_database("LATIN1"))
    assert (done.returncode, "encoding is LATIN1" in done.stderr) == (2, True)
    with Server(postgres.new_database("SQL_ASCII"), command=without_computers) as server:
        table = server.table(join=False)
        table.join("Łucja")
        server.kill()
        server.start()
        assert table.view()["seats"][0]["name"] == "Łucja"


@pytest.mark.parametrize("name", ["clock", "tables", "entries", "ix_tables_due"])
def test_a_database_with_a_zeroed_page_is_named_as_damaged(tmp_path, name):
    open_database(str(path := tmp_path / "db")).dispose()
    with closing(sqlite3.connect(path)) as connection:
        (page,) = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [name]).fetchone()
    with path.open("r+b") as file:
        file.seek(4096 * (page - 1))
        file.write(bytes(4096))
    with pytest.raises(InputError, match=r"Cannot open the database: .*malformed"):
        open_database(str(path))


def test_an_old_sqlite_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(InputError, match=r"needs 3\.35"):
        open_database(str(tmp_path / "db"))


def with_short_timeouts():
    header_timeout.HEADERS_SECONDS = middleware._BODY_SECONDS = 0.3
    main()


def test_a_request_that_never_ends_is_ended(tmp_path):
    post = b"POST /api/tables HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: 9\r\n\r\n{"
    with Server(tmp_path / "db", command=with_short_timeouts) as server:
        for sent, answer in ((b"", b""), (b"GET / HT", b""), (post, b"HTTP/1.1 408")):
            with socket.create_connection(("127.0.0.1", server.port), timeout=20) as connection:
                connection.sendall(sent)
                assert connection.recv(12) == answer
