"""Files that a command reads and writes. Writes are atomic, and never replace a database or an input."""

import os
import secrets
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from parlour.core.text import InputError

PACKAGE_DIR = Path(__file__).parents[1]
_SQLITE_START = b"SQLite format 3\0"


@contextmanager
def reading(name: str) -> Iterator[BinaryIO]:
    if name == "-":
        yield sys.stdin.buffer
    else:
        with Path(name).open("rb") as file:
            yield file


def _is_database(path: Path) -> bool:
    """Or one of the files that SQLite keeps beside a database, which hold its latest changes."""
    for ending in ("", "-wal", "-shm", "-journal"):
        whole = Path(str(path).removesuffix(ending))
        with suppress(OSError):
            if whole.is_file():
                with whole.open("rb") as file:
                    if file.read(len(_SQLITE_START)) == _SQLITE_START:
                        return True
    return False


def _is_same(path: Path, name: str) -> bool:
    with suppress(OSError, ValueError):
        return os.path.samestat(
            path.stat(), os.fstat(sys.stdin.fileno()) if name == "-" else Path(name).stat()
        )
    return False


def check_may_write(name: str | Path, inputs: Iterable[str] = ()) -> Path:
    """Returns the path with symbolic links resolved."""
    path = Path(name).resolve()
    if _is_database(path):
        raise InputError("{name} is a database, so nothing was written. Choose another name.", name=name)
    if path.is_file() and any(_is_same(path, each) for each in inputs):
        raise InputError(
            "{name} is this command’s input, so nothing was written. Choose another name.", name=name
        )
    if path.exists() and not os.access(path, os.W_OK):
        raise InputError("{name} may not be written to.", name=name)
    return path


@contextmanager
def _replacing(path: Path, new_mode: int) -> Iterator[BinaryIO]:
    old = path.stat() if path.exists() else None
    unfinished = path.with_name(f".{secrets.token_hex(6)}.part")
    mode = stat.S_IMODE(old.st_mode) if old else new_mode
    try:
        with open(unfinished, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if old:
            unfinished.chmod(mode)
            with suppress(OSError, AttributeError):  # only an administrator may give a file away
                os.chown(unfinished, old.st_uid, old.st_gid)
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)


@contextmanager
def writing(name: str | Path, *, inputs: Iterable[str] = (), is_private: bool = False) -> Iterator[BinaryIO]:
    """An atomic write: a temporary file, then a rename. It keeps the permissions of the file it replaces."""
    if name == "-":
        yield sys.stdout.buffer
        return
    is_stream = Path(name).exists() and not Path(name).is_file()
    mode = 0o600 if is_private else 0o666
    try:
        with Path(name).open("wb") if is_stream else _replacing(check_may_write(name, inputs), mode) as file:
            yield file
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError("Cannot write {name}: {why}.", name=name, why=error.strerror) from None
