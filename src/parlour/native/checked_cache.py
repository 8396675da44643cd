"""Numba's cache files, each ending in its own digest.

A power cut can leave one empty or half written, and loading damaged machine code can kill the process. A file
that fails its check counts as missing, so its function is compiled and saved again.
"""

import hashlib
import io
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from numba.core.caching import IndexDataCacheFile

_DIGEST_BYTES = hashlib.sha256().digest_size


def is_whole(path: str | Path) -> bool:
    with suppress(OSError):
        data = Path(path).read_bytes()
        return hashlib.sha256(data[:-_DIGEST_BYTES]).digest() == data[-_DIGEST_BYTES:]
    return False


class _CheckedFiles(IndexDataCacheFile):  # type: ignore[misc]
    def _load_index(self) -> Any:
        return super()._load_index() if is_whole(self._index_path) else {}

    def _load_data(self, name: str) -> Any:
        return super()._load_data(name) if is_whole(self._data_path(name)) else None

    @contextmanager
    def _open_for_write(self, path: str) -> Iterator[io.BytesIO]:
        yield (data := io.BytesIO())
        # On a full disk the code is simply not kept. A pickle's reader stops short of the digest.
        with suppress(OSError), super()._open_for_write(path) as file:
            file.write(data.getvalue() + hashlib.sha256(data.getvalue()).digest())


def check_files_of(function: Any) -> None:
    """Numba has no public way to choose how a function's cache is stored."""
    function._cache._cache_file.__class__ = _CheckedFiles
