import os

import pytest
from hypothesis import settings

from tests.support import postgres as postgres_support
from tests.support.server import THREE_GAMES, Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_sessionfinish(session):
    skipped = session.config.pluginmanager.get_plugin("terminalreporter").stats.get("skipped")
    if skipped and os.environ.get("PARLOUR_SKIP_NOTHING"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all the tests that leave it running."""
    database = tmp_path_factory.mktemp("server") / "parlour.db"
    with Server(database, "--no-rate-limits") as running:
        running.wait_for_engine()
        yield running


@pytest.fixture
def three_games(tmp_path):
    with Server(tmp_path / "parlour.db", command=THREE_GAMES) as running:
        yield running


@pytest.fixture(scope="session")
def postgres():
    pytest.importorskip("psycopg", reason="PostgreSQL tests need the postgres extra")
    if not postgres_support.programs():
        pytest.skip("PostgreSQL tests need PostgreSQL's initdb")
    running = postgres_support.Postgres()
    yield running
    running.close()


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "sqlite":
        return str(tmp_path / "parlour.db")
    return request.getfixturevalue("postgres").new_database()
