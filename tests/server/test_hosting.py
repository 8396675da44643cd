"""A family's own server: its password, and the files in `deploy`."""

import json
import os
import re
import shutil
import ssl
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

import httpx
import pytest
from websockets.sync.client import connect

from parlour.server.uvicorn_config import uvicorn_config
from tests.support.processes import without_computers
from tests.support.server import ROOT, Server, free_port, until

NEW_TABLE = {"game": "trap", "seats": ["human", "human"]}


def test_the_family_password_opens_tables_is_not_needed_to_join_and_cannot_be_guessed_at_speed(tmp_path):
    with Server(tmp_path / "db", "--password", "crème brûlée", command=without_computers) as server:

        def opening(password):
            return server.http.post(
                "/api/tables", json=NEW_TABLE, headers={"Authorization": f"Bearer {quote(password)}"}
            )

        assert server.http.post("/api/tables", json=NEW_TABLE).json()["error"]["code"] == "password_needed"
        tables = [opening("cre\u0300me brûlée ").json()["id"] for _ in range(25)]
        assert server.http.post(f"/api/tables/{tables[0]}/seats", json={"name": "Oma"}).status_code == 201
        statuses = [opening(f"guess {number}").status_code for number in range(24)]
        assert (statuses[0], statuses[-1], opening("crème brûlée").status_code) == (401, 429, 429)


def test_caddy_serves_pages_and_sockets_over_tls_and_hides_the_metrics(tmp_path):
    if not shutil.which("caddy"):
        pytest.skip("this test needs Caddy")
    port = free_port()
    url, authority = f"https://localhost:{port}", tmp_path / "caddy/pki/authorities/local/root.crt"
    own = "{\nadmin off\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1\n}\n"
    (tmp_path / "Caddyfile").write_text(f"{own}import {ROOT / 'deploy/Caddyfile'}\n")
    with Server(tmp_path / "db", "--public-url", url, command=without_computers) as server:
        names = {"PARLOUR_DOMAIN": f"localhost:{port}", "PARLOUR_PORT": str(server.port)}
        folders = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(tmp_path))
        caddy = subprocess.Popen(["caddy", "run"], cwd=tmp_path, env=os.environ | names | folders)
        try:

            def trust():
                with suppress(OSError, httpx.HTTPError):
                    context = ssl.create_default_context(cafile=authority)
                    return httpx.get(url, verify=context, trust_env=False).is_success and context

            with httpx.Client(base_url=url, verify=(context := until(trust)), trust_env=False) as client:
                table = client.post("/api/tables", json=NEW_TABLE, headers={"Origin": url}).json()["id"]
                assert f"{url}/t/{table}" in client.get(f"/t/{table}").text
                assert client.get("/metrics").status_code == 404
            with connect(
                f"wss://localhost:{port}/api/tables/{table}/live", ssl=context, proxy=None
            ) as socket:
                socket.send("{}")
                assert json.loads(socket.recv(10))["view"]["id"] == table
        finally:
            caddy.kill()
            caddy.wait()


def test_systemd_accepts_the_unit(tmp_path):
    if not shutil.which("systemd-analyze"):
        pytest.skip("this test needs systemd-analyze")
    unit = (
        (ROOT / "deploy/parlour.service")
        .read_text()
        .replace("/opt/parlour/bin", str(Path(sys.executable).parent))
    )
    (tmp_path / "parlour.service").write_text(unit)
    done = subprocess.run(
        ["systemd-analyze", "verify", tmp_path / "parlour.service"], capture_output=True, text=True
    )
    assert (done.returncode, "parlour.service" in done.stderr) == (0, False), done.stderr


def test_the_pages_workflow_uses_no_action_that_runs_on_node_20():
    first_on_24 = {
        "checkout": 5,
        "setup-python": 6,
        "setup-node": 5,
        "upload-pages-artifact": 5,
        "deploy-pages": 5,
    }
    used = re.findall(r"uses: actions/([\w-]+)@v(\d+)", (ROOT / ".github/workflows/pages.yml").read_text())
    assert {name: int(major) >= first_on_24[name] for name, major in used} == dict.fromkeys(first_on_24, True)


def test_an_idle_connection_outlasts_a_clients_reuse_of_it():
    assert uvicorn_config(print).timeout_keep_alive >= 2 * httpx.Limits().keepalive_expiry
