import json
from pathlib import Path

import pytest

from tests.trap.engine.signature import found, searches


@pytest.mark.long
def test_the_search_visits_the_recorded_nodes():
    """A change that is meant to alter the search records these again, once a match has shown its gain."""
    recorded = map(json.loads, Path(__file__).with_name("signature.jsonl").read_text().splitlines())
    for search, wanted in zip(searches(), recorded, strict=True):
        assert [list(search), found(*search)] == wanted
