"""Every recorded game comes out as it was recorded: each entry, each refusal, each timer and every view."""

import asyncio
import json

import pytest

from parlour.tables.hall import Hall
from tests.playthroughs.modes import MODES
from tests.playthroughs.record import RECORDED, read_lines
from tests.playthroughs.stage import Stage
from tests.support.memory import MemoryStore, ThinkingHere
from tests.support.tables import TABLES, as_json, replayed

ADDED_SINCE = {"created", "rules"}
"""Fields that a recording may be too old to have."""


def comparable(line):
    """As text, so that the order of fields counts too. In JSON, 0 and 0.0 are one number."""

    def without_additions(fields):
        return {name: value for name, value in fields.items() if name not in ADDED_SINCE}

    return json.dumps(json.loads(json.dumps(line), object_hook=without_additions, parse_int=_number))


def _number(digits):
    return float(digits) if len(digits) < 16 else int(digits)


@pytest.mark.parametrize("mode", MODES)
def test_a_playthrough_matches_line_for_line(mode):
    recorded, store = read_lines(RECORDED / f"{mode}.jsonl.xz"), MemoryStore()
    stage = Stage(Hall(store, ThinkingHere(), TABLES))

    async def play():
        return [new for line in recorded if "step" in line for new in await stage.perform(line["step"])]

    for number, (line, wanted) in enumerate(zip(asyncio.run(play()), recorded, strict=True), 1):
        assert comparable(line) == comparable(wanted), f"line {number}"
    for table_id, bodies in store.bodies.items():
        assert as_json(replayed(table_id, bodies).view(0, 0)) == as_json(stage.table(table_id).view(0, 0))
