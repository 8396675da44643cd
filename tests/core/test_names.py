"""One rule for names. `js/name.test.js` holds the pages to the same cases."""

import json
import shutil
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest

from parlour.core.names import sanitise_name, validate_name
from tests.support.processes import run
from tests.support.rooms import Room
from tests.support.server import ROOT, Table

CASES = json.loads(Path(__file__).with_name("name-cases.json").read_text("utf-8"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: ascii(case["typed"])[:30])
def test_a_name_is_kept_tidied_or_refused(case):
    wanted = case.get("tidied", case["typed"])
    assert sanitise_name(case["typed"]) == wanted
    assert not wanted or validate_name(wanted) == wanted
    if case.get("refused"):
        with pytest.raises(ValueError, match="A name"):
            validate_name(case["typed"])
    else:
        assert validate_name(case["typed"]) == wanted


def test_no_character_is_a_name_to_only_one_of_the_server_and_the_pages():
    """The pages ask Unicode for what is ignorable, which Python's own data does not say."""
    if not shutil.which("node"):
        pytest.skip("this test needs Node")
    codes = [
        code
        for code in range(sys.maxunicode + 1)
        if unicodedata.category(chr(code)) not in ("Cn", "Co") or code >> 12 == 0xE0
    ]
    script = """
        import { readFileSync } from "node:fs";
        import { cleanName } from "./src/parlour/web/static/model/name.js";
        const codes = JSON.parse(readFileSync(0));
        console.log(JSON.stringify(codes.filter((code) => !cleanName(String.fromCodePoint(code)))));"""
    command = ["node", "--input-type=module", "-e", script]
    done = subprocess.run(command, input=json.dumps(codes), capture_output=True, text=True, cwd=ROOT)
    assert set(json.loads(done.stdout)) == {code for code in codes if not sanitise_name(chr(code))}


def test_tables_and_rooms_refuse_a_bad_name_and_show_a_stored_one_harmlessly(server):
    table, room = server.table(join=False), Room.opened(server, names=["First", "Second"])
    answers = table.join("\u3164"), room.join("A\u202eB"), room.send("rename", member=0, name="\u2800")
    assert [answer.status_code for answer in answers] == [422] * 3
    table.join("First")
    room.act("rename", member=1, name="Third")
    other = "".join(reversed(room.code))
    header, *lines = run("export", "--db", server.db).stdout.splitlines()
    ours = "\n".join(line for line in lines if table.id in line or f"room.{room.code}" in line)
    for old, new in (table.id, "old-names"), (room.code, other), ("First", "\u3164"), ("Third", "A\u202eB"):
        ours = ours.replace(old, new)
    assert run("import", "--db", server.db, stdin=f'{header}\n{ours}\n{{"tables":2}}').returncode == 0
    assert Table(server, "old-names").view()["seats"][0]["name"] == "?"
    assert [each["name"] for each in Room(server, other, room.host).view()["members"]] == ["?", "AB"]
