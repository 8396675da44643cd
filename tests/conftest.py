import compileall
import os
from collections import Counter

import pytest
from hypothesis import settings

from tests.support import postgres as postgres_support
from tests.support.server import ROOT, Server
from tests.third_game.command import with_three_games

FIRST = ("test_site.py", "test_training.py", "test_portable.py", "test_schema.py")
"""Files with few, slow tests. At the end, one process would run them while the other stands idle."""

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def is_whole_suite(config):
    return config.args_source != config.ArgsSource.ARGS


def is_quick_run(config):
    """The long tests run in CI, and whenever their file or folder is named."""
    return is_whole_suite(config) and not os.environ.get("PARLOUR_SKIP_NOTHING")


def is_long(item):
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    needs_postgres = "postgres" in item.fixturenames or parameters.get("database") == "postgresql"
    return needs_postgres or "browser" in item.fixturenames or item.get_closest_marker("long")


@pytest.hookimpl(wrapper=True)
def pytest_cmdline_main(config):
    """A run of the whole suite uses two processes, unless it is told otherwise."""
    if is_whole_suite(config) and "PYTEST_XDIST_WORKER" not in os.environ:
        if getattr(config.option, "numprocesses", 0) is None and not config.option.usepdb:
            config.option.numprocesses, config.option.dist = 2, "loadfile"
            config.option.loadscopereorder = False
        # Where Python is told to write no bytecode, every worker process would compile it anew.
        compileall.compile_dir(ROOT / "src", quiet=1)
    return (yield)


def pytest_ignore_collect(collection_path, config):
    """These hold only long tests, and take seconds to import."""
    return (is_quick_run(config) and collection_path.name in ("browser", "test_models.py")) or None


def pytest_collection_modifyitems(config, items):
    if is_quick_run(config):
        config.hook.pytest_deselected(items=[*filter(is_long, items)])
        items[:] = [item for item in items if not is_long(item)]
    if "PYTEST_XDIST_WORKER" in os.environ:
        sizes = Counter(item.path for item in items)
        items.sort(
            key=lambda item: (
                (*FIRST, item.path.name).index(item.path.name),
                item.path.parent.name != "browser",
                -sizes[item.path],
            )
        )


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
    with Server(tmp_path / "parlour.db", command=with_three_games) as running:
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
