import compileall
import os
from collections import Counter

import pytest
from hypothesis import settings

from tests.support import postgres as postgres_support
from tests.support.server import ROOT, THREE_GAMES, Server

SLOW_FILES = ("test_schema.py", "test_portable.py", "test_family.py")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_cmdline_main(config):
    """A run of the whole suite uses two processes, unless it is told otherwise."""
    is_whole = config.args_source != config.ArgsSource.ARGS and "PYTEST_XDIST_WORKER" not in os.environ
    if is_whole and getattr(config.option, "numprocesses", 0) is None and not config.option.usepdb:
        config.option.numprocesses, config.option.dist = 2, "loadfile"
        config.option.loadscopereorder = False
    if is_whole:  # where Python is told to write no bytecode, every server and command would compile it anew
        compileall.compile_dir(ROOT / "src", quiet=1)
    return (yield)


def pytest_collection_modifyitems(items):
    """Files with few, slow tests go first, or one process would end with them while the other stands idle."""
    if "PYTEST_XDIST_WORKER" in os.environ:
        sizes = Counter(item.path for item in items)
        items.sort(key=lambda item: (item.path.name not in SLOW_FILES, -sizes[item.path]))


def pytest_runtest_setup(item):
    is_wanted = os.environ.get("PARLOUR_SKIP_NOTHING") or "long" in item.config.option.markexpr
    if item.get_closest_marker("long") and not is_wanted:
        pytest.skip("it takes about a minute: add `-m long`")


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
