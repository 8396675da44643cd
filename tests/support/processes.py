"""The `parlour` command in a process of its own. It is forked with its imports done, which saves seconds."""

import multiprocessing
import os
import secrets
import subprocess
import sys
import tempfile
from pathlib import Path

from parlour.cli import main
from parlour.tables import worker_pool

PARLOUR = [sys.executable, "-m", "parlour"]
SEED = int(os.environ.get("PARLOUR_TEST_SEED", "1"))

_context = multiprocessing.get_context("spawn" if sys.platform == "win32" else "forkserver")
_context.set_forkserver_preload(
    [
        "alembic.command",
        "alembic.config",
        "parlour.cli",
        "parlour.paper.sheets",
        "parlour.server.run",
        "parlour.storage.transfer",
        "parlour.trap.engine.backends.native",
        "parlour.trap.services",
        "parlour.trap.table.game",
        "parlour.ubongo.services",
        "parlour.ubongo.table.game",
        "psycopg",
        "pytest",
        "sqlalchemy.dialects.postgresql",
        "sqlalchemy.dialects.sqlite",
        "uvicorn.protocols.websockets.websockets_sansio_impl",
    ]
)


def seeded():
    """The command, with deals and computers on one seed. `PARLOUR_TEST_SEED` picks another."""
    secrets.randbits = lambda _bits: SEED
    main()


def without_computers():
    """It never starts the engine, which costs more than most tests do."""
    worker_pool._WARM_UP_DELAY_SECONDS = 3600
    seeded()


def _enter(command, arguments, paths, environment):
    for number, path in enumerate(paths):
        os.dup2(os.open(path, os.O_WRONLY | os.O_APPEND if number else os.O_RDONLY), number)
    sys.stdin, sys.argv = open(0, closefd=False), ["parlour", *arguments]  # noqa: SIM115
    os.environ.clear()
    os.environ.update(environment)
    command()


def start(command, arguments, stdin, stdout, stderr):
    """`command` is a function such as `main`, and each stream is a file's path."""
    given = command, [*map(str, arguments)], (stdin, stdout, stderr), {**os.environ}
    process = _context.Process(target=_enter, args=given)
    process.start()
    return process


def _as_bytes(text):
    return text.encode() if isinstance(text, str) else text


def _result(code, *outputs):
    return subprocess.CompletedProcess([], code, *(each.decode().replace("\r\n", "\n") for each in outputs))


def run(*arguments, stdin=b"", command=main):
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, name) for name in ("stdin", "stdout", "stderr")]
        for path, content in zip(paths, (_as_bytes(stdin), b"", b""), strict=True):
            path.write_bytes(content)
        process = start(command, arguments, *paths)
        process.join(600)
        process.kill()
        return _result(process.exitcode, *(path.read_bytes() for path in paths[1:]))


def run_afresh(*arguments, stdin=b"", env=None):
    """In a new interpreter, with pipes, for a test of how the command starts."""
    command, environment = [*PARLOUR, *map(str, arguments)], os.environ | (env or {})
    done = subprocess.run(command, input=_as_bytes(stdin), capture_output=True, timeout=600, env=environment)
    return _result(done.returncode, done.stdout, done.stderr)
