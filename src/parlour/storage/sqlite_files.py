"""A SQLite database as files. They hold names and the keys to rooms, so they are their owner's alone."""

import os
import sqlite3
import stat
from contextlib import closing, suppress
from pathlib import Path

import platformdirs

_ENDINGS = ("", "-wal", "-shm", "-journal")


def default_path() -> Path:
    return platformdirs.user_data_path("parlour") / "parlour.db"


def create(path: Path) -> None:
    """SQLite gives the files beside a database the permissions of the database."""
    path.parent.mkdir(0o700, parents=True, exist_ok=True)
    with suppress(FileExistsError):
        path.resolve().touch(0o600, exist_ok=False)


def make_private(path: Path) -> None:
    """Only what everyone can read is closed, since access for a group alone is somebody's choice."""
    files = [Path(f"{path.resolve()}{ending}") for ending in _ENDINGS]
    for each in [*files, path.parent] if path == default_path() else files:
        with suppress(OSError):  # it is not there, not ours, or on a disk with no permissions
            if (mode := each.stat().st_mode) & stat.S_IRWXO:
                each.chmod(mode & stat.S_IRWXU)


def keep_copy(path: Path, revision: str) -> None:
    copy = path.with_name(f"{path.name}.{revision}.bak")
    unfinished = copy.with_suffix(".part")
    unfinished.unlink(missing_ok=True)
    try:
        create(unfinished)
        with closing(sqlite3.connect(path)) as source, closing(sqlite3.connect(unfinished)) as target:
            source.backup(target)
        unfinished.replace(copy)
    finally:
        unfinished.unlink(missing_ok=True)


def reading_mode(path: Path) -> dict[str, str]:
    """The URI parameters with which a reader leaves the files as it found them."""
    if Path(f"{path.resolve()}-wal").exists():
        return {"mode": "ro"}  # any other mode would checkpoint the write-ahead log (WAL) on closing
    if not os.access(path.resolve().parent, os.W_OK):
        return {"immutable": "1"}  # no WAL can be made here, so nobody is writing
    return {"mode": "rw"}  # read-only mode would leave an empty WAL behind
