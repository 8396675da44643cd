"""What a program can use of Parlour. `python -m tests.released.surface` prints it, for a release to keep."""

import importlib
import inspect
import json
import re
import tempfile
from pathlib import Path

from tests.support.server import Server, run

MODULES = ["client", "trap", "trap.engine", "trap.pgn", "trap.pettingzoo", "ubongo", "ubongo.pettingzoo"]
COMMANDS = {
    "": ["", "serve", "export", "import"],
    "trap": ["perft", "replay", "review", "engine", "play", "bot", "match", "train", "endings", "puzzles"],
    "ubongo": ["solve", "fits", "deck", "print", "play", "tasks"],
}


def _parameters(function):
    """In order, with a star for one that is given by keyword only, and an equals sign for an optional one."""
    return [
        "*" * (each.kind == each.KEYWORD_ONLY) + each.name + "=" * (each.default is not each.empty)
        for each in inspect.signature(function).parameters.values()
    ]


def names_in(module_name):
    found, module = {}, importlib.import_module(f"parlour.{module_name}")
    for name in module.__all__:
        value = getattr(module, name)
        found[name] = _parameters(value) if inspect.isfunction(value) else []
        for member, inner in inspect.getmembers(value) if inspect.isclass(value) else ():
            is_ours = getattr(getattr(inner, "fget", inner), "__module__", "") or ""
            if is_ours.startswith("parlour") and (member == "__init__" or not member.startswith("_")):
                found[f"{name}.{member}"] = _parameters(inner) if inspect.isroutine(inner) else []
    return found


def flags_of(command):
    done = run(*command.split(), "--help")
    assert done.returncode == 0, done.stderr
    return sorted(set(re.findall(r"--[a-z-]*[a-z]|PARLOUR_\w+", done.stdout)))


def routes_of(server):
    paths = server.http.get("/openapi.json").json()["paths"]
    return sorted(f"{method} {path}" for path, methods in paths.items() for method in methods)


if __name__ == "__main__":
    commands = [f"{group} {name}".strip() for group, names in COMMANDS.items() for name in names]
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder) / "parlour.db") as running:
        surface = {
            "names": {module: names_in(module) for module in MODULES},
            "flags": {command: flags_of(command) for command in commands},
            "routes": routes_of(running),
        }
    print(json.dumps(surface, indent=1))
