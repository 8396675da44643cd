"""A family's records and devices, as a browser meets them."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import httpx
import pytest

from parlour.families import limits
from tests.support.families import Device, named, star
from tests.support.processes import run, without_computers
from tests.support.server import Server


def with_small_limits():
    limits.MAX_PLAYERS, limits.MAX_DEVICES, limits.MAX_FAMILIES = 2, 2, 3
    limits.MAX_FAMILY_BYTES, limits.MAX_SERVER_BYTES = 5_000, 8_000
    without_computers()


def with_codes_that_are_over_at_once():
    limits.CODE_MS = 0
    without_computers()


@pytest.fixture
def home(database):
    with Server(database, command=without_computers) as running:
        yield running


def linked(server):
    one, other = Device(server).store(named("zoe", "Zoë")), Device(server)
    assert other.join(one.code()).status_code == 204
    return one, other


def files_of(server):
    return b"".join(path.read_bytes() for path in Path(server.db).parent.iterdir())


def test_a_device_writes_only_once_it_has_read_all_and_a_record_is_replaced(home):
    one, other = linked(home)
    assert other.exchange([star("zoe", 1)]) == "restart"
    one.store(star("zoe", 1, version=2), star("zoe", 2))
    assert other.exchange([star("zoe", 1)]) == "behind"
    assert other.records["zoe", "facts.lessons", "lesson-1"] == [{"version": 2, "at": 0}]
    assert other.exchange([star("zoe", 1, version=3), ("zoe", "facts.lessons", "lesson-2", None)]) == "stored"
    assert one.read() == {
        ("zoe", "settings", "name"): [[1, "Zoë"]],
        ("zoe", "facts.lessons", "lesson-1"): [{"version": 3, "at": 0}],
        ("zoe", "facts.lessons", "lesson-2"): [None],
    }


def test_many_records_come_a_page_at_a_time(home):
    device = Device(home)
    for start in range(0, 1200, 400):
        device.store(*(star("zoe", number) for number in range(start, start + 400)))
    assert len(device.read()) == 1200


def test_thirty_pupils_see_only_their_own_names_even_with_anothers_cursor(server):
    pupils = [Device(server).store(named("same-id", f"Pupil {number}")) for number in range(30)]
    pupils[0].cursor = pupils[1].cursor | {"version": 0}
    assert pupils[0].exchange([named("same-id", "Intruder")]) == "restart"
    for number, pupil in enumerate(pupils):
        assert [*pupil.read().values()] == [[[1, f"Pupil {number}"]]]
    pupils[0].http.delete(f"/devices/{pupils[1].devices()[0]['id']}")
    assert pupils[1].exchange() == "behind"


def test_the_cookie_is_closed_to_scripts_and_a_visitor_gets_none(server):
    with httpx.Client(base_url=server.url, trust_env=False) as visitor:
        answer = visitor.post("/api/family/sync", json={})
        assert (answer.json()["status"], "set-cookie" in answer.headers) == ("no cookie", False)
        cookie = visitor.post("/api/family/cookie").headers["set-cookie"]
        assert {"HttpOnly", "Path=/api/family", "SameSite=lax", "Max-Age=34560000"} < {*cookie.split("; ")}
        assert visitor.post("/api/family/sync", json={}).json()["status"] == "no family"
        assert visitor.post("/api/family/cookie").headers["set-cookie"] == cookie


def test_a_code_works_once_however_it_is_typed_and_guesses_run_out(home):
    one, other, third = Device(home).store(named("zoe", "Zoë")), Device(home), Device(home)
    replaced, code = one.code(), one.code()
    assert other.join(replaced).status_code == 401
    assert other.join(f" {code[:4].lower()}-{code[4:]} ").status_code == 204
    assert [(each["kind"], each["is_this"]) for each in other.devices()] == [
        ("tablet", True),
        ("phone", False),
    ]
    assert [third.join(code).status_code for _ in range(21)][::20] == [401, 429]
    assert third.join(one.code()).status_code == 429


def test_a_code_soon_runs_out(tmp_path):
    with Server(tmp_path / "db", command=with_codes_that_are_over_at_once) as server:
        assert Device(server).join(Device(server).code()).status_code == 401


def test_a_removed_device_is_told_and_gets_nothing_more(home):
    one, other = linked(home)
    other.exchange()
    code = other.code()
    assert one.http.delete(f"/devices/{one.devices()[1]['id']}").status_code == 204
    assert (other.join(code).status_code, other.exchange([named("zoe", "Changed")])) == (401, "removed")
    assert (other.read(), [*one.read().values()]) == ({}, [[[1, "Zoë"]]])
    assert one.http.delete(f"/devices/{one.devices()[0]['id']}").status_code == 409


def test_what_is_deleted_for_good_leaves_the_files_and_cannot_be_sent_back(tmp_path):
    with Server(tmp_path / "db", command=without_computers) as server:
        one, other = linked(server)
        other.store(named("ben", "Benedikta"), named("cy", "Cyprianus"))
        assert b"Benedikta" in files_of(server)
        one.store(("ben", "deleted", "-", None))
        other.store(named("ben", "Benedikta"))
        assert (b"Benedikta" in files_of(server), one.read()["ben", "deleted", "-"]) == (False, [None])
        assert one.http.delete(f"{server.url}/api/family").status_code == 204
        assert (b"Cyprianus" in files_of(server), other.exchange()) == (False, "removed")


def test_each_limit_refuses_clearly_and_a_deletion_makes_room(tmp_path):
    def refusal(answer):
        assert answer.status_code == 413
        return answer.json()["error"]["message"]

    with Server(tmp_path / "db", command=with_small_limits) as server:
        one, _ = linked(server)
        assert "2 devices" in refusal(Device(server).join(one.code()))
        one.store(named("ben", "x" * 4_000))
        assert "2 players" in refusal(one.ask([named("cy", "Cy")]))
        assert "MB here" in refusal(one.ask([named("zoe", "x" * 2_000)]))
        second = Device(server).store(named("dev", "Dev"))
        assert "no room" in refusal(second.ask([named("dev", "x" * 4_000)]))
        one.store(("ben", "deleted", "-", None)).store(named("cy", "Cy"))
        second.store(named("dev", "x" * 4_000))
        Device(server).store(named("eli", "Eli"))
        assert "no room" in refusal(Device(server).ask(starts="phone"))
        assert one.ask([named("zoe", "x" * 20_001)]).status_code == 422


def test_new_families_come_at_a_limited_rate_and_need_the_password_where_there_is_one(tmp_path):
    with Server(tmp_path / "db", "--password", "sesame", command=without_computers) as server:
        device = Device(server)
        assert device.ask(starts="phone").json()["error"]["code"] == "password_needed"
        device.http.get(f"{server.url}/api/access", headers={"Authorization": "Bearer sesame"})
        assert Device(server).join(device.store(named("zoe", "Zoë")).code()).status_code == 204
        statuses = []
        while 429 not in statuses:
            device.http.cookies.delete("parlour_device")
            device.http.post("/cookie")
            statuses.append(device.ask(starts="phone").status_code)
            assert len(statuses) < 220


def test_a_database_from_a_backup_makes_a_device_that_is_ahead_compare_everything(tmp_path):
    with Server(tmp_path / "db", command=without_computers) as server:
        one, other = linked(server)
        with (
            closing(sqlite3.connect(server.db)) as source,
            closing(sqlite3.connect(tmp_path / "old")) as copy,
        ):
            source.backup(copy)
        one.store(star("zoe", 1))
        server.kill()
        for path in tmp_path.glob("db*"):
            path.unlink()
        shutil.copy(tmp_path / "old", server.db)
        server.start()
        other.store(star("zoe", 2), star("zoe", 3))
        ahead = one.cursor
        assert one.exchange() == "restart"
        one.cursor = ahead  # as if that answer had been lost
        assert one.exchange() == "restart"


def test_an_export_carries_families_and_an_import_keeps_both_sides_of_a_record(database, tmp_path):
    with Server(tmp_path / "first.db", command=without_computers) as first:
        one, removed = linked(first)
        removed.exchange()
        one.store(star("zoe", 1), named("ben", "Ben"), ("zoe", "devices", "entries", {"devices": "entries"}))
        one.http.delete(f"/devices/{one.devices()[1]['id']}")
        exported = run("export", "--db", first.db).stdout
    assert json.loads(exported.splitlines()[-1]) == {"tables": 0, "families": 2}
    without_a_line = "\n".join(line for line in exported.splitlines() if "Ben" not in line)
    assert "cut short" in run("import", "--db", database, stdin=without_a_line).stderr
    assert "Families imported: 1" in run("import", "--db", database, stdin=exported).stderr
    with Server(database, command=without_computers) as second:
        known = one.records
        one.http.base_url = removed.http.base_url = f"{second.url}/api/family"
        assert (one.exchange(), one.records, removed.exchange()) == ("restart", known, "removed")
        one.store(star("zoe", 1, version=2), ("ben", "deleted", "-", None))
        assert run("import", "--db", database, stdin=exported).returncode == 0
        assert one.exchange() == "restart"
        assert [each["version"] for each in one.records["zoe", "facts.lessons", "lesson-1"]] == [2, 1]
        assert ("ben", "settings", "name") not in one.records


def test_whoever_has_the_database_lets_a_new_browser_into_a_family_that_lost_all_its_cookies(home):
    faces = [(player, "settings", "face", [1, "lion"]) for player in ("zoe", "ben")]
    Device(home).store(named("zoe", "Zoë\x1b"), *faces, ("ben", "player", "-", {"order": 1}))
    family, _, players = run("families", "--db", home.db).stdout.strip().split("  ")
    assert players == "Zoë, lion"
    assert run("families", family[:4], "--db", home.db).returncode == 2
    assert (new := Device(home)).join(run("families", family, "--db", home.db).stdout).status_code == 204
    assert len(new.read()) == 4
