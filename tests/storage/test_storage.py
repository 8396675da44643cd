import asyncio
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from parlour.core.refusal import RefusalError
from parlour.eventlog import cache
from parlour.storage.database import open_database
from parlour.storage.schema import REVISIONS, VERSION_TABLE, metadata
from parlour.tables import maintenance
from parlour.tables.live import UNSTARTED_EXPIRY_MS
from parlour.tables.requests import NewSeat, NewTable
from tests.support.processes import run, run_afresh, without_computers
from tests.support.server import Server, Table
from tests.support.tables import TABLES

FIXTURES = Path(__file__).parents[1] / "fixtures"


def shown(view):
    return {name: view[name] for name in ("game", "version", "status", "seats", "winners")}


def check_stored_games(server):
    for table_id, expected in json.loads((FIXTURES / "format-0001.json").read_text()).items():
        view = Table(server, table_id, {0: expected["token"]}).view(0)
        assert shown(view) == expected["view"]
        assert {name: view["state"][name] for name in expected["state"]} == expected["state"]


def test_a_database_that_the_first_server_left_opens(tmp_path):
    with Server(shutil.copy(FIXTURES / "format-0001.db", tmp_path), command=without_computers) as server:
        check_stored_games(server)


def test_export_and_import_move_everything(tmp_path, database):
    exported = run("export", "--db", shutil.copy(FIXTURES / "format-0001.db", tmp_path)).stdout
    cut_short = run("import", "-", "--db", database, stdin="\n".join(exported.splitlines()[:-2]))
    assert (cut_short.returncode, cut_short.stderr) == (2, "The export is cut short. Nothing was imported.\n")
    assert (
        "Already there: 0"
        in run_afresh("import", "-", stdin=exported.encode("utf-8-sig"), env={"PARLOUR_DB": database}).stderr
    )
    assert "Tables imported: 0" in run("import", "-", "--db", database, stdin=exported).stderr
    again = [json.loads(line) for line in run("export", "--db", database).stdout.splitlines()[1:-1]]
    assert {each["id"]: each for each in again} == {
        each["id"]: each | {"rules": None, "room": None}
        for each in map(json.loads, exported.splitlines()[1:-1])
    }
    with Server(database, command=without_computers) as server:
        check_stored_games(server)


def test_the_migrations_make_the_schema(database):
    engine = open_database(database)
    with engine.connect() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
        assert (compare_metadata(context, metadata), context.get_current_revision()) == ([], REVISIONS[-1])
    engine.dispose()


def test_servers_that_start_together_migrate_once(database):
    servers = [Server(database, command=without_computers) for _ in range(3)]
    try:
        for server in servers:
            server.launch()
        for server in servers:
            server.wait()
        assert servers[0].table().through(servers[2]).view()["status"] == "playing"
    finally:
        for server in servers:
            server.__exit__()


def test_a_newer_database_is_refused_untouched(tmp_path):
    with closing(sqlite3.connect(path := tmp_path / "newer.db")) as connection:
        connection.executescript(
            f"CREATE TABLE {VERSION_TABLE} (version_num); INSERT INTO {VERSION_TABLE} VALUES ('9999')"
        )
    before, done = path.read_bytes(), run("serve", "--db", path)
    assert (done.returncode, path.read_bytes()) == (2, before)
    assert "newer than this Parlour" in done.stderr


def with_tables(database, test):
    async def within():
        async with maintenance.running_tables(open_database(database), TABLES, 1) as tables:
            await test(tables)

    asyncio.run(within())


async def solo_table(tables, *, join):
    live = await tables.create(NewTable(game="ubongo", seats=["human"]), "")
    if join:
        await tables.join(live, NewSeat(name="Ada"), "")
    return live


def test_idle_tables_leave_memory_and_unbegun_ones_expire(database, monkeypatch):
    async def test(tables):
        unbegun, begun = await solo_table(tables, join=False), await solo_table(tables, join=True)
        monkeypatch.setattr(cache, "IDLE_SECONDS", -1)
        monkeypatch.setattr(tables.store, "now", lambda: UNSTARTED_EXPIRY_MS + 60_000)
        await maintenance.evict_and_expire(tables)
        assert tables.loaded == {}
        assert (await tables.find(begun.table.id)).table.version == 2
        with pytest.raises(RefusalError, match="no such table"):
            await tables.find(unbegun.table.id)

    with_tables(database, test)
