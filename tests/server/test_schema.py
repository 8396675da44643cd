import subprocess
import sys

import pytest


@pytest.mark.long
def test_schemathesis_finds_no_server_error(server, tmp_path):
    pytest.importorskip("schemathesis", reason="this test needs the ci group")
    table = server.table("ubongo")
    (tmp_path / "schemathesis.toml").write_text(f'[parameters]\ntable_id = "{table.id}"\n')
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json", "--seed", "1"]
    command += ["--checks", "not_a_server_error,response_schema_conformance", "--max-examples", "25"]
    command += ["--phases", "examples,coverage,fuzzing", "-H", f"Authorization: Bearer {table.tokens[0]}"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-4000:] + done.stderr
    assert "passed" in done.stdout


def test_the_document_has_each_games_options_actions_and_views(server):
    document = server.http.get("/openapi.json").json()
    schemas = document["components"]["schemas"]

    def choices(content):
        return [
            schemas[each["$ref"].rpartition("/")[2]]
            for each in content["application/json"]["schema"]["anyOf"]
        ]

    def fields_of(model, name):
        return schemas[model["properties"][name]["$ref"].rpartition("/")[2]]["properties"].keys()

    opening, acting = (
        document["paths"][f"/api/tables{path}"]["post"] for path in ("", "/{table_id}/actions")
    )
    for request, view in zip(
        choices(opening["requestBody"]["content"]),
        choices(acting["responses"]["200"]["content"]),
        strict=True,
    ):
        real = server.table(request["properties"]["game"]["const"]).view()
        assert (view["properties"].keys() - {"reactions"}, {*view["required"]}) == (real.keys(),) * 2
        assert (fields_of(view, "state"), fields_of(request, "options") - {"challenge"}) == (
            real["state"].keys(),
            real["options"].keys(),
        )
    actions = {
        each["properties"]["type"]["const"]: each for each in choices(acting["requestBody"]["content"])
    }
    assert sorted(actions["move"]["required"]) == ["id", "move", "type"]
    assert actions.keys() & {"lay", "rematch", "flag", "join"} == {"lay", "rematch"}
