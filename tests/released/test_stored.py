"""What was stored with a release opens, whole, in this one."""

import hashlib
import json
import lzma
import sqlite3
from contextlib import closing

import pytest
import sqlalchemy
from alembic import command

from parlour.storage.database import migration_settings
from parlour.storage.schema import REVISIONS
from parlour.ubongo import deck
from parlour.ubongo.cards.deck import daily_cards
from tests.playthroughs.record import read_lines
from tests.released.files import RELEASED, release_of, released
from tests.support.families import Device
from tests.support.processes import run, without_computers
from tests.support.rooms import Room
from tests.support.server import Server, Table


def unpacked(revision, tmp_path):
    (path := tmp_path / "released.db").write_bytes(
        lzma.decompress((RELEASED / revision / "parlour.db.xz").read_bytes())
    )
    return path


def with_added_fields(stored):
    """What a view of Trap has gained since, as it is for a game from before."""
    added = {"options": {"lose_at": 1, "odds": None, "winning_lead": None}, "state": {"plies_to_win": None}}
    return stored | {name: added[name] | stored[name] for name in added if "fen" in stored.get(name, {})}


def check_every_view_and_play_on(server, revision):
    for stored in read_lines(RELEASED / revision / "views.jsonl.xz"):
        wanted = {"created": None} | with_added_fields(stored["view"])
        view = Table(server, wanted["id"], {0: stored["token"]}).view(stored["token"] and 0)
        if view["status"] == "waiting" and view["state"]["clock"]:  # its clock starts when it is looked at
            wanted["state"]["clock"]["since"] = view["now"]
        assert view == wanted | {"now": view["now"]}
        if (view["id"], view["you"]) == ("trap-left-playing", 0):
            waiting = Table(server, view["id"], {0: stored["token"]})
    assert waiting.act(0, "accept")["state"]["reason"] == "agreement"


@pytest.mark.parametrize("revision", REVISIONS)
def test_a_sqlite_database_of_each_format_is_migrated(revision, tmp_path):
    with Server(unpacked(revision, tmp_path), command=without_computers) as server:
        check_every_view_and_play_on(server, revision)


@pytest.mark.parametrize("revision", REVISIONS)
def test_a_postgresql_database_of_each_format_is_migrated(revision, tmp_path, postgres):
    engine = sqlalchemy.create_engine((url := postgres.new_database()).replace("://", "+psycopg://"))
    with engine.begin() as connection, closing(sqlite3.connect(unpacked(revision, tmp_path))) as source:
        command.upgrade(migration_settings(connection), revision)
        connection.exec_driver_sql("DELETE FROM clock")
        for name in ("tables", "entries", "clock"):
            rows = source.execute(f"SELECT * FROM {name}").fetchall()
            connection.exec_driver_sql(
                f"INSERT INTO {name} VALUES ({', '.join(['%s'] * len(rows[0]))})", rows
            )
    engine.dispose()
    with Server(url, command=without_computers) as server:
        check_every_view_and_play_on(server, revision)


@pytest.mark.long
@pytest.mark.parametrize("revision", REVISIONS)
def test_an_export_of_each_format_is_imported(revision, database):
    exported = lzma.decompress((RELEASED / revision / "export.jsonl.xz").read_bytes())
    assert run("import", "--db", database, stdin=exported).returncode == 0
    with Server(database, command=without_computers) as server:
        check_every_view_and_play_on(server, revision)


@pytest.mark.parametrize("path", released("rooms.jsonl.xz"), ids=release_of)
def test_rooms_show_what_they_did_and_play_on(path, server):
    assert run("import", "--db", server.db, stdin=lzma.decompress(path.read_bytes())).returncode == 0
    hosted = {}
    for stored in read_lines(path.with_name("room-views.jsonl.xz")):
        room = Room(server, stored["view"]["code"], stored["token"])
        if desk := (view := room.view())["desk"]:  # the pages' own fields may grow
            view["desk"] = {name: desk[name] for name in stored["view"]["desk"]}
        assert view | {"now": 0} == {"activity": "games"} | with_added_fields(stored["view"]) | {"now": 0}
        hosted.setdefault(stored["view"]["game"], room)
        if given := view["table"]:
            assert Table(server, given["id"], {0: given["token"]}).view(0)["status"] == "playing"
    assert hosted["trap"].act("end_round")["total"] == 4.5  # the computer keeps half a point
    assert hosted["trap"].get("/games.pgn").text.count("[Event") == 5


@pytest.mark.parametrize("path", released("decks.txt"), ids=release_of)
def test_deck_numbers_and_dates_keep_their_cards(path):
    for kind, number, digest in map(str.split, path.read_text().splitlines()):
        cards = daily_cards(number) if kind == "daily" else deck(int(number), kind)
        assert hashlib.sha256(json.dumps(cards).encode()).hexdigest()[:16] == digest, (kind, number)


@pytest.mark.parametrize("path", released("links.json"), ids=release_of)
def test_links_open_as_they_did(path, server):
    for service, wanted in json.loads(path.read_text("utf-8")):
        answer = server.http.post(f"/api/{service}", json={"code": wanted["code"]}).json()
        assert {name: answer[name] for name in wanted} == with_added_fields(wanted)


@pytest.mark.parametrize("path", released("families.jsonl"), ids=release_of)
def test_a_familys_cookie_finds_its_players_after_an_import(path, server):
    assert run("import", path, "--db", server.db).returncode == 0
    device = Device(server)
    device.http.cookies = {"parlour_device": "0" * 64}
    assert device.read()["zoe", "settings", "name"] == [[1, "Zoë"]]
