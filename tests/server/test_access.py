"""Who may see the metrics, who may keep the server busy, and whose address counts."""

import re

import pytest
from fastapi.testclient import TestClient
from starlette.responses import PlainTextResponse

from parlour.games import GAMES
from parlour.server.app import create_app
from parlour.server.settings import Settings
from parlour.server.uvicorn_config import uvicorn_config
from parlour.storage.database import open_database
from tests.support.rooms import bearing
from tests.support.server import ROOT

SOLVE = "/api/ubongo/solve", {"area": ["###", "##."], "set": "blue", "tiles": "AD"}
NEW_TABLE = {"game": "trap", "seats": ["human", "human"]}


class Visitor(TestClient):
    """Its requests come from the address that the test gives it."""

    address = "127.0.0.1"

    def __init__(self, app):
        async def from_address(scope, receive, send):
            await app(scope | {"client": (self.address, 1)}, receive, send)

        super().__init__(from_address, "http://localhost")


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    database = open_database(str(tmp_path_factory.mktemp("access") / "db"))
    with Visitor(
        create_app(GAMES, database, Settings("0.0.0.0", worker_count=1, password="sesame"))
    ) as client:
        yield client


@pytest.fixture
def client(served):
    served.cookies.clear()
    served.address = "127.0.0.1"
    return served


def solving(client, **options):
    return client.post(SOLVE[0], json=SOLVE[1], **options).status_code


def test_metrics_are_for_this_machine_or_the_password(client):
    def status(**headers):
        return client.get("/metrics", headers=headers).status_code

    assert [status(), status(**{"x-forwarded-for": "127.0.0.1"}), status(host="den.local")] == [200, 404, 404]
    client.address = "192.168.1.20"
    assert [status(), status(**bearing("guess")), status(**bearing("sesame"))] == [404, 401, 200]


def test_all_that_a_thinker_does_needs_the_password(client):
    slow = {
        f"/api/{game.name}/{service.path}": service
        for game in GAMES
        for service in game.services()
        if getattr(service, "runs", "worker") != "inline"
    }
    assert {service.budget for service in slow.values()} == {"analysis", "printing"}
    answers = [client.get(path) for path, service in slow.items() if service.method == "GET"]
    answers += [client.post(f"/api/trap/{path}", json={}) for path in ("analysis", "review", "hint")]
    assert {answer.json()["error"]["code"] for answer in answers} == {"password_needed"}
    assert [solving(client, headers=bearing(each)) for each in ("guess", "sesame")] == [401, 200]
    assert client.post("/api/trap/position", json={}).status_code == 200


def test_a_browser_gives_the_password_once(client):
    assert [client.get("/api/access", headers=each).status_code for each in ({}, bearing("no"))] == [401, 401]
    assert solving(client, headers={"cookie": "parlour_family=sesame; parlour_guest=table.a.b"}) == 401
    assert client.get("/api/access", headers=bearing("sesame")).status_code == 204
    assert (client.get("/api/access").status_code, solving(client)) == (204, 200)


def test_a_guest_needs_no_password_while_they_have_a_seat_or_a_place(client):
    table = client.post("/api/tables", json=NEW_TABLE, headers=bearing("sesame")).json()["id"]
    room = client.post("/api/rooms", json={"game": "trap"}, headers=bearing("sesame")).json()["code"]
    assert solving(client) == 200
    client.cookies.clear()
    token = client.post(f"/api/tables/{table}/seats", json={"name": "Oma"}).json()["token"]
    assert (solving(client), client.post("/api/tables", json=NEW_TABLE).status_code) == (200, 401)
    client.delete(f"/api/tables/{table}", headers=bearing(token))
    assert solving(client) == 401
    client.post(f"/api/rooms/{room}/members", json={"name": "Eva"})
    assert solving(client) == 200


def test_a_form_that_is_refused_gets_a_page_that_leads_back(client):
    nothing = dict.fromkeys(("cards", "tiles", "rules", "answers", "board"), "false")
    headers = bearing("sesame") | {"accept": "text/html", "referer": "http://localhost/ubongo/print"}
    answer = client.get("/api/ubongo/deck.pdf", params=nothing, headers=headers)
    assert (answer.status_code, "<h1>Choose at least one part to print.</h1>" in answer.text) == (422, True)
    assert 'href="/ubongo/print">Back to the form' in answer.text
    as_program = client.get("/api/ubongo/deck.pdf", params=nothing, headers=bearing("sesame"))
    assert as_program.json()["error"]["code"] == "malformed"


@pytest.mark.parametrize(
    ("peer", "seen"), [("172.17.0.1", "203.0.113.7"), ("10.88.0.1", "203.0.113.7"), ("198.51.100.2",) * 2]
)
def test_the_container_tells_players_apart_behind_a_proxy_on_its_host(monkeypatch, peer, seen):
    async def echo(scope, receive, send):
        await PlainTextResponse(scope["client"][0])(scope, receive, send)

    (trusted,) = re.findall(r"FORWARDED_ALLOW_IPS=(\S+)", (ROOT / "deploy/Containerfile").read_text())
    monkeypatch.setenv("FORWARDED_ALLOW_IPS", trusted)
    (config := uvicorn_config(echo)).load()
    (client := Visitor(config.loaded_app)).address = peer
    assert client.get("/", headers={"x-forwarded-for": "203.0.113.7"}).text == seen
