"""The boundaries between the parts of the package, where import-linter cannot see them."""

import ast
import re
import subprocess
import sys

import pytest

from parlour.core.files import PACKAGE_DIR
from parlour.games import GAMES

A_GAMES_NAME = re.compile("|".join(rf"(?<![a-z]){game.name}" for game in GAMES), re.I)

FROM_AN_ACTION_TO_A_VIEW = """
import asyncio, sys
from parlour.tables.tables import Tables
from parlour.tables.requests import NewSeat, NewTable, SentAction
from tests.support.memory import MemoryStore, InlinePool
from tests.support.tables import TABLES

async def main():
    tables = Tables(MemoryStore(), InlinePool(), TABLES)
    actions = {"trap": {"type": "move", "move": "a1a5"}, "ubongo": {"type": "draw", "pile": "red"}}
    for game, action in actions.items():
        live = await tables.create(NewTable(game=game, seats=["human", "human"]), "")
        for name in "AB":
            await tables.join(live, NewSeat(name=name), "")
        await tables.act(live, 0, SentAction(id="1", **action), "")
        tables.loaded.clear()
        assert '"version":4' in (await tables.find(live.id)).view(0).model_dump_json()

asyncio.run(main())
"""
FROM_A_REQUEST_TO_AN_ANSWER = """
import asyncio, functools, sys
from parlour.games import GAMES
from parlour.core.service import ServiceContext
from tests.support.memory import InlinePool

services = {service.path: service for game in GAMES for service in game.services()}
for path, fields in ("position", {}), ("solve", {"area": ["###", "##."], "set": "blue", "tiles": "AD"}):
    think = functools.partial(InlinePool().run, "")
    reply = asyncio.run(services[path].reply(services[path].request(**fields), ServiceContext(), think))
    assert b'"legal"' in reply.content or b'"solution"' in reply.content
"""
SERVERS_OWN = {"fastapi", "starlette", "uvicorn", "websockets", "sqlalchemy", "sqlite3", "prometheus_client"}


def packages_loaded_by(program):
    command = [sys.executable, "-c", f"{program}\nprint(*sys.modules)"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return {name.partition(".")[0] for name in done.stdout.split()}


def test_the_path_from_an_action_to_a_view_needs_no_server_no_database_and_no_engine():
    loaded = packages_loaded_by(FROM_AN_ACTION_TO_A_VIEW)
    assert loaded & {*SERVERS_OWN, "orjson", "numpy", "numba", "parlour"} == {"parlour"}


def test_a_service_needs_no_server():
    assert packages_loaded_by(FROM_A_REQUEST_TO_AN_ANSWER) & {*SERVERS_OWN, "parlour"} == {"parlour"}


def test_only_the_list_of_games_names_one_outside_its_slice():
    naming = [
        path.relative_to(PACKAGE_DIR).as_posix()
        for path in PACKAGE_DIR.rglob("*.*")
        if path.suffix not in (".pyc", ".mp3")
        and not any(path.is_relative_to(game.folder) for game in GAMES)
        and A_GAMES_NAME.search(path.read_text("utf-8"))
    ]
    assert sorted(naming) == ["__init__.py", "games.py"]


@pytest.mark.parametrize("path", sorted(PACKAGE_DIR.rglob("__init__.py")), ids=lambda path: path.parent.name)
def test_an_init_only_exports(path):
    for statement in ast.parse(path.read_text("utf-8")).body:
        is_words = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
        assert is_words or ast.unparse(statement).startswith(("from parlour.", "__all__ = "))


def test_only_the_transport_reaches_the_network_and_only_the_renderer_rebuilds():
    def using(pattern):
        return [
            path.name for path in PACKAGE_DIR.rglob("*.js") if re.search(pattern, path.read_text("utf-8"))
        ]

    loaders_of_files = {"download.js", "offline.js", "sound.js", "sw.js"}
    assert set(using(r"fetch\(|new WebSocket|/api/")) == {"http.js", *loaders_of_files}
    assert sorted(using(r"location\.(assign|reload)|history\.\w+State")) == [
        "navigation.js",
        "offline_updates.js",
        "shell.js",
    ]
    assert using(r"transport/http\.js") == ["boot.js", "boot.js"]
    assert using(r"replaceChildren|innerHTML|insertBefore") == ["render.js"]
