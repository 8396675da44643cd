"""A PostgreSQL of the tests' own, which they may also restart."""

import itertools
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from tests.support.server import free_port


def programs():
    found = [
        *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")),
        *filter(None, [shutil.which("initdb")]),
    ]
    return Path(found[0]).parent if found else None


class Postgres:
    def __init__(self):
        self.port = free_port()
        self._folder = tempfile.mkdtemp(prefix="parlour-postgres-")
        self._numbers = itertools.count()
        # PostgreSQL will not run as root.
        self._user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "-D", "data", "-U", "parlour", "-A", "trust", "-E", "UTF8", "--no-sync")
        self.start()

    def _run(self, program, *arguments):
        command = [programs() / program, *arguments]
        subprocess.run(command, cwd=self._folder, user=self._user, check=True, stdout=subprocess.DEVNULL)

    def start(self):
        settings = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories="
        self._run("pg_ctl", "start", "-w", "-D", "data", "-l", "log", "-o", settings)

    def crash(self):
        self._run("pg_ctl", "stop", "-w", "-D", "data", "-m", "immediate")

    def new_database(self, encoding="UTF8"):
        name = f"parlour{next(self._numbers)}"
        made_as = ["-E", encoding, "-T", "template0", "--locale", "C"]
        self._run("createdb", "-h", "127.0.0.1", "-p", str(self.port), "-U", "parlour", *made_as, name)
        return f"postgresql://parlour@127.0.0.1:{self.port}/{name}"

    def close(self):
        self.crash()
        shutil.rmtree(self._folder)
