import pytest
from websockets.exceptions import InvalidStatus

from parlour.core.refusal import RefusalError
from parlour.server.guards import limits
from parlour.server.run import DEFAULT_PORT, listen
from parlour.server.settings import Settings, validate_public_url
from tests.support.server import Server

TRAP = {"game": "trap", "seats": ["human", "human"]}


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://other.example"},
        {"Origin": "null"},
        {"Host": "other.example"},
        {
            "Host": "[",
        },
    ],
)
def test_another_sites_page_is_turned_away(server, headers):
    answer = server.http.post("/api/tables", json=TRAP, headers=headers)
    assert (answer.status_code, answer.json()["error"]["code"]) == (403, "forbidden")


def test_another_sites_socket_is_turned_away(server):
    with pytest.raises(InvalidStatus, match="403"), server.table().socket(origin="http://127.0.0.1:1"):
        pass


def test_pages_carry_a_strict_policy(server):
    policy = server.http.get("/").headers["content-security-policy"]
    assert policy.startswith("default-src 'self';")
    assert "unsafe" not in policy


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b"{", 422),
        (b"", 422),
        (b"\xff", 422),
        (b"[" * 13 + b"]" * 13, 422),
        (b"[" * 50_000, 422),
        (b" " * 70_000, 413),
        (iter([b" " * 40_000] * 2), 413),
    ],
    ids=range(7),
)
def test_broken_or_oversized_bodies(server, body, status):
    answer = server.http.post("/api/tables", content=body)
    assert (answer.status_code, set(answer.json())) == (status, {"error"})


@pytest.mark.parametrize("name", ["", "  ", "x" * 41, "a\nb", "a\0b", 5])
def test_bad_names(server, name):
    assert server.table(join=False).join(name).status_code == 422


@pytest.mark.long
def test_a_classroom_passes_and_a_flood_does_not(tmp_path):
    with Server(tmp_path / "parlour.db", "--public-url", "HTTPS://Games.example:443/") as server:
        proxied = {"Host": "games.example", "Origin": "https://games.example"}
        answers = [server.http.post("/api/tables", json=TRAP, headers=proxied) for _ in range(400)]
        assert {answer.status_code for answer in answers[:300]} == {201}
        assert 429 in {answer.status_code for answer in answers}
        table_id = answers[0].json()["id"]
        assert f'value="https://games.example/t/{table_id}"' in server.http.get(f"/t/{table_id}").text
        assert 'parlour_refusals_total{code="too_many"}' in server.http.get("/metrics").text


def test_sockets_are_limited_by_address(monkeypatch):
    monkeypatch.setattr(limits, "MAX_SOCKETS_PER_ADDRESS", 1)
    limit = limits.RateLimiter(is_on=True)
    for _ in range(2):
        with limit.socket("a"), limit.socket("b"), pytest.raises(RefusalError), limit.socket("a"):
            pass


@pytest.mark.parametrize(
    ("host", "name", "is_known"),
    [
        ("127.0.0.1", "localhost", True),
        ("127.0.0.1", "laptop.local", False),
        ("0.0.0.0", "laptop.local", True),
        ("0.0.0.0", "laptop", True),
        ("0.0.0.0", "192.168.1.7", True),
        ("0.0.0.0", "other.example", False),
    ],
)
def test_the_names_that_a_server_answers_to(host, name, is_known):
    assert Settings(host).answers_to(name) == is_known


def test_on_a_lan_an_invitation_names_the_machine(monkeypatch):
    monkeypatch.setattr("parlour.server.settings.lan_address", lambda: "192.168.1.7")
    assert Settings("0.0.0.0").invitation_base("http", "127.0.0.1:8765") == "http://192.168.1.7:8765"


@pytest.mark.parametrize(
    "url", ["games.example", "ftp://games.example", "https://games.example/path", "http://[", "http://a:b"]
)
def test_a_bad_public_url(url):
    with pytest.raises(ValueError, match="a scheme and a host"):
        validate_public_url(url)


def test_a_taken_default_port_gives_way_but_a_chosen_one_is_an_error():
    with listen("127.0.0.1", None) as first, listen("127.0.0.1", None) as second:
        assert DEFAULT_PORT <= first.getsockname()[1] < second.getsockname()[1]
        with pytest.raises(ValueError, match="Cannot listen"):
            listen("127.0.0.1", first.getsockname()[1])


def test_the_policy_names_the_pages_own_socket(server):
    assert (
        f"connect-src 'self' ws://127.0.0.1:{server.port} "
        in server.http.get("/").headers["content-security-policy"]
    )


@pytest.mark.parametrize(
    "headers", [{"X-Forwarded-For": "127.0.0.1"}, {"Forwarded": "for=1.2.3.4"}, {"Host": "10.0.0.7"}]
)
def test_only_the_computer_itself_has_the_switch_and_not_whoever_comes_through_a_proxy(server, headers):
    assert server.http.post("/api/network", json={"is_on": False}, headers=headers).status_code == 403
    assert server.http.post("/api/network", json={"is_on": False}).json()["has_switch"]


@pytest.mark.parametrize(
    ("own", "base"),
    [
        ("http://192.168.1.7:8765", ""),
        ("http://parlour-1a2b.local:8765", ""),
        ("http://localhost:8765", ""),
        ("https://games.example.org", "https://games.example.org/"),
    ],
)
def test_a_link_for_far_away_never_names_an_address_at_home(own, base):
    assert Settings().link_base(own) == base
    assert Settings(site_url="https://example.org/p/").link_base(own) == "https://example.org/p/"
