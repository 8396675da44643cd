"""A command writes its file whole or leaves the old one, and never one that it needs."""

import os
import stat
import subprocess
import sys

import pytest

from tests.support.processes import PARLOUR, run, run_afresh, without_computers
from tests.support.server import Server, Table

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="these need POSIX links, modes and limits")
SOLVE = ["ubongo", "solve", "--set", "blue", "--tiles", "AD"]


@pytest.fixture
def database(tmp_path):
    assert (
        run("import", "--db", tmp_path / "c.db", stdin='{"parlour_export":1}\n{"tables":0}').returncode == 0
    )
    return tmp_path / "c.db"


@pytest.mark.parametrize("name", ["c.db", "c.db-wal", "soft", "hard", "folder/../c.db"])
def test_no_path_leads_over_the_database(database, tmp_path, name):
    (tmp_path / "soft").symlink_to(database)
    (tmp_path / "hard").hardlink_to(database)
    (tmp_path / "folder").mkdir()
    before, done = database.read_bytes(), run("export", tmp_path / name, "--db", database)
    assert (done.returncode, database.read_bytes()) == (2, before)
    assert "is a database" in done.stderr


@pytest.mark.parametrize("command", [["ubongo", "print"], ["trap", "puzzles"], ["trap", "endings"]])
def test_no_other_command_writes_over_one_either(database, command):
    before = database.read_bytes()
    assert (run(*command, database).returncode, database.read_bytes()) == (2, before)


def test_a_picture_does_not_replace_the_drawing_that_it_answers(tmp_path):
    (card := tmp_path / "card.txt").write_text("###\n##\n")
    done = run(*SOLVE, card, "--svg", card)
    assert (done.returncode, card.read_text()) == (2, "###\n##\n")
    assert "this command’s input" in done.stderr


def test_a_file_keeps_its_permissions_and_its_link_and_a_new_export_is_private(database, tmp_path):
    (old := tmp_path / "old").touch()
    old.chmod(0o640)
    (link := tmp_path / "link").symlink_to(old)
    for path in (link, tmp_path / "new"):
        assert run("export", path, "--db", database).returncode == 0
    assert [stat.S_IMODE(path.stat().st_mode) for path in (old, tmp_path / "new")] == [0o640, 0o600]
    assert link.is_symlink()
    assert "parlour_export" in old.read_text()
    assert "parlour_export" in run_afresh("export", "/dev/stdout", "--db", database).stdout


def test_a_full_disk_leaves_the_old_file(tmp_path):
    import resource

    (pdf := tmp_path / "deck.pdf").write_text("old")
    done = subprocess.run(
        [*PARLOUR, "ubongo", "print", pdf],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (5_000, 5_000)),
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
        capture_output=True,
    )
    assert (done.returncode, pdf.read_text(), list(tmp_path.iterdir())) == (2, "old", [pdf])


def test_a_later_export_brings_a_table_up_to_date_and_keeps_every_name(server, tmp_path):
    def move_over():
        lines = run("export", "--db", server.db).stdout.split("\n")
        mine = [lines[0], *(line for line in lines if table.id in line), '{"tables":1}']
        return run("import", "--db", tmp_path / "db", stdin="\n".join(mine)).stderr

    table = server.table(join=False)
    for name in ("Łucja\u3000Zoë", "Ben"):
        table.join(name)
    assert "imported: 1" in move_over()
    table.act(0, "move", move="a1a5")
    assert "Brought up to date: 1" in move_over()
    with Server(tmp_path / "db", command=without_computers) as other:
        view = Table(other, table.id, table.tokens).act(1, "move", move="a9a8")
    assert (view["seats"][0]["name"], view["state"]["moves"]) == ("Łucja\u3000Zoë", ["a1a5", "a9a8"])
