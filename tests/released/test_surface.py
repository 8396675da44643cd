"""A program that was written against a release works with this one. `test_docs.py` runs its examples."""

import json

import pytest

from tests.released.files import release_of, released
from tests.released.surface import flags_of, names_in, routes_of


@pytest.fixture(params=released("surface.json"), ids=release_of)
def surface(request):
    return json.loads(request.param.read_text())


@pytest.mark.parametrize("module", json.loads(released("surface.json")[-1].read_text())["names"])
def test_every_name_is_where_it_was_and_takes_what_it_took(surface, module):
    if "pettingzoo" in module:
        pytest.importorskip("pettingzoo", reason="this module needs the pettingzoo extra")
    today = names_in(module)
    for name, parameters in surface["names"].get(module, {}).items():
        assert today[name][: len(parameters)] == parameters, name
        assert all(added.endswith("=") for added in today[name][len(parameters) :]), name


def test_every_flag_and_variable_is_still_there(surface):
    for command, flags in surface["flags"].items():
        assert set(flags) <= set(flags_of(command)), command


def test_every_route_is_still_there(surface, server):
    assert set(surface["routes"]) <= set(routes_of(server))


@pytest.mark.parametrize("path", released("answers.jsonl"), ids=release_of)
def test_services_answer_as_they_did(path, server):
    for asked in map(json.loads, path.read_text("utf-8").splitlines()):
        method, headers = "GET" if asked["body"] is None else "POST", {"Accept-Language": "nl"}
        answer = server.http.request(method, f"/api/{asked['path']}", json=asked["body"], headers=headers)
        assert (answer.status_code, answer.json()) == (asked["status"], asked["answer"]), asked["path"]
