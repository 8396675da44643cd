"""A database's files: who may read them, and what may write to them."""

import json
import lzma
import os
import stat
import sys

import pytest
import sqlalchemy
from alembic import command

from parlour.core.text import InputError
from parlour.storage import sqlite_files
from parlour.storage.database import migration_settings, open_database, reading_database, revision_of
from parlour.storage.schema import REVISIONS
from parlour.storage.transfer import export_lines
from tests.released.files import RELEASED
from tests.support.processes import run, without_computers
from tests.support.server import Server

posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such permissions")


def unpacked(revision, path):
    path.write_bytes(lzma.decompress((RELEASED / revision / "parlour.db.xz").read_bytes()))
    return path


def exported(where):
    with reading_database(str(where)) as engine:
        return list(export_lines(engine))


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if not path.name.endswith("-shm")}


def modes(folder):
    return {path.name: stat.S_IMODE(path.stat().st_mode) for path in (folder, *folder.iterdir())}


@pytest.mark.parametrize("revision", REVISIONS)
def test_an_export_changes_nothing_and_is_in_the_databases_own_format(revision, tmp_path):
    (folder := tmp_path / "what? 100% #1").mkdir()
    path = unpacked(revision, folder / "parlour.db")
    before, lines = contents(folder), exported(path)
    assert contents(folder) == before
    released = lzma.decompress((RELEASED / revision / "export.jsonl.xz").read_bytes()).splitlines()
    for ours, theirs in zip(map(json.loads, lines), map(json.loads, released), strict=True):
        assert ours | {"now": 0} == theirs | {"now": 0}


def test_an_export_reads_a_killed_servers_log_and_leaves_it(tmp_path):
    with Server(tmp_path / "db", command=without_computers) as server:
        table = server.table()
    before = contents(tmp_path)
    assert table.id in run("export", "--db", tmp_path / "db").stdout
    assert contents(tmp_path) == before


def test_an_export_does_not_migrate_postgresql(postgres):
    engine = sqlalchemy.create_engine((url := postgres.new_database()).replace("://", "+psycopg://"))
    with engine.begin() as connection:
        command.upgrade(migration_settings(connection), "0001")
    assert exported(url) == ['{"parlour_export":1}', '{"tables":0}']
    with engine.connect() as connection:
        assert revision_of(connection) == "0001"
    engine.dispose()


def test_an_export_makes_no_database_of_an_empty_file(tmp_path):
    (path := tmp_path / "db").touch()
    with pytest.raises(InputError, match="not a Parlour database"):
        exported(path)
    assert contents(tmp_path) == {"db": b""}


def test_a_copy_is_kept_before_a_migration_and_only_then(tmp_path):
    before = exported(path := unpacked("0001", tmp_path / "old.db"))
    for each in (path, path, tmp_path / "new.db"):
        open_database(str(each)).dispose()
    assert sorted(contents(tmp_path)) == ["new.db", "old.db", "old.db.0001.bak"]
    assert exported(tmp_path / "old.db.0001.bak") == before != exported(path)


@posix
@pytest.mark.parametrize("is_new", [True, False])
def test_a_database_and_all_beside_it_are_the_owners_alone(tmp_path, monkeypatch, is_new):
    monkeypatch.setattr(sqlite_files, "default_path", lambda: tmp_path / "parlour" / "db")
    folder, usual = tmp_path / "parlour", os.umask(0o022)
    try:
        if not is_new:
            folder.mkdir()
            unpacked("0004", folder / "db")
        engine = open_database(None)
    finally:
        os.umask(usual)
    files = ["db", "db-wal", "db-shm"] + ["db.0004.bak"] * (not is_new)
    assert modes(folder) == {"parlour": 0o700} | dict.fromkeys(files, 0o600)
    engine.dispose()


@posix
def test_a_folder_or_a_group_that_someone_chose_is_left_alone(tmp_path):
    tmp_path.chmod(0o755)
    unpacked(REVISIONS[-1], tmp_path / "db").chmod(0o640)
    open_database(str(tmp_path / "db")).dispose()
    assert modes(tmp_path) == {tmp_path.name: 0o755, "db": 0o640}
