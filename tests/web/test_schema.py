import subprocess
import sys

import pytest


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
