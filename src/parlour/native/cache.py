"""Where compiled code is kept between runs.

A folder is named for a digest of every file that could be compiled in, so an edit or an upgrade starts
a new one.
"""

import atexit
import functools
import hashlib
import os
import shutil
import sys
import tempfile
import time
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

import platformdirs

from parlour.core.files import writing
from parlour.core.text import InputError

_UNUSED_SECONDS = 30 * 24 * 3600
_DIGEST_BYTES = hashlib.sha256().digest_size


def source_digest(*folders: Path) -> str:
    digest = hashlib.sha256(f"{version('numba')} {sys.version} {folders}".encode())
    for folder in folders:
        for source in sorted(folder.glob("*.py")):
            digest.update(source.read_bytes())
    return digest.hexdigest()[:20]


def cache_root() -> Path:
    return Path(os.environ.get("PARLOUR_CACHE") or platformdirs.user_cache_dir("parlour"))


@functools.cache
def cache_folder(*packages: Path) -> Path:
    """A writable folder for the compiled code of the modules in `packages`."""
    root = cache_root() / "compiled"
    folder = root / source_digest(*packages, Path(__file__).parent)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        folder.touch()
    except OSError:
        folder = Path(tempfile.mkdtemp(prefix="parlour-"))
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
        return folder
    with suppress(OSError):
        for other in root.iterdir():
            if other.stat().st_mtime < time.time() - _UNUSED_SECONDS:
                shutil.rmtree(other)
    return folder


def with_checksum(content: bytes) -> bytes:
    """A power cut can leave a file half written, and damaged machine code kills the process that runs it."""
    return content + hashlib.sha256(content).digest()


def read_verified(path: Path) -> bytes | None:
    """The contents, or None if the file is missing or fails its checksum."""
    with suppress(OSError):
        data = path.read_bytes()
        return content if with_checksum(content := data[:-_DIGEST_BYTES]) == data else None
    return None


def write_verified(path: Path, content: bytes) -> None:
    with suppress(OSError, InputError), writing(str(path)) as file:  # on a full disk it is simply not kept
        file.write(with_checksum(content))
