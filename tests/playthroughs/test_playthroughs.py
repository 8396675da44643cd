"""Every recorded game comes out as it was recorded: each entry, each refusal, each timer and every view."""

import asyncio
import copy
import json

import orjson
import pytest

from parlour.tables.tables import Tables
from tests.playthroughs.modes import MODES
from tests.playthroughs.record import RECORDED, read_lines, recording_of
from tests.playthroughs.stage import Stage
from tests.support.memory import InlinePool, MemoryStore
from tests.support.tables import TABLES, as_json, replayed

ADDED_SINCE = {"rules", "lose_at", "odds", "winning_lead", "plies_to_win"}
"""Fields that a recording may be too old to have. `created` is never compared, since it is the real time."""


def comparable(line, unknown):
    """Its values, less the fields that the recording lacks."""

    def without_additions(fields):
        for name in unknown:
            fields.pop(name, None)
        return fields

    return json.loads(orjson.dumps(line), object_hook=without_additions)


def rules_of(lines):
    first = next((line["logged"] for line in lines if "logged" in line), {})
    return first.get("rules", {"table": 1, "game": 1})


def as_recorded(game, lines):
    """Today's code, opening its tables under the edition of the recording."""
    older = copy.copy(game)
    older.edition = rules_of(lines)["game"]
    return older


def test_each_mode_is_recorded_under_todays_editions():
    assert [mode for mode in MODES if not recording_of(mode).exists()] == []


def recordings():
    """Those of earlier editions are left to CI."""
    current = {recording_of(mode) for mode in MODES}
    for path in sorted(RECORDED.glob("*/*.xz")):
        marks = () if path in current else pytest.mark.long
        yield pytest.param(path, marks=marks, id=f"{path.parent.name}-{path.stem}")


@pytest.mark.parametrize("path", [*recordings()])
def test_a_playthrough_matches_line_for_line(path, monkeypatch):
    recorded, store = read_lines(path), MemoryStore()
    monkeypatch.setattr("parlour.tables.entries.TABLE_EDITION", rules_of(recorded)["table"])
    stage = Stage(
        Tables(store, InlinePool(), {name: as_recorded(game, recorded) for name, game in TABLES.items()})
    )

    async def play():
        return [new for line in recorded if "step" in line for new in await stage.perform(line["step"])]

    text = json.dumps(recorded)
    unknown = {"created"} | {name for name in ADDED_SINCE if f'"{name}":' not in text}
    for number, (line, wanted) in enumerate(zip(asyncio.run(play()), recorded, strict=True), 1):
        assert comparable(line, unknown) == comparable(wanted, unknown), f"line {number}"
    monkeypatch.undo()
    for table_id, bodies in store.bodies.items():
        assert as_json(replayed(table_id, bodies).view(0, 0)) == as_json(stage.table(table_id).view(0, 0))
