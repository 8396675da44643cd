"""Numba's cache files, sealed. One that fails its check counts as missing, so it is compiled again."""

import io
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from numba.core.caching import IndexDataCacheFile

from parlour.native.cache import kept, sealed


class _CheckedFiles(IndexDataCacheFile):  # type: ignore[misc]
    def _load_index(self) -> Any:
        return super()._load_index() if kept(Path(self._index_path)) else {}

    def _load_data(self, name: str) -> Any:
        return super()._load_data(name) if kept(Path(self._data_path(name))) else None

    @contextmanager
    def _open_for_write(self, path: str) -> Iterator[io.BytesIO]:
        yield (data := io.BytesIO())
        # On a full disk the code is simply not kept. A pickle's reader stops short of the digest.
        with suppress(OSError), super()._open_for_write(path) as file:
            file.write(sealed(data.getvalue()))


def check_files_of(function: Any) -> None:
    """Numba has no public way to choose how a function's cache is stored."""
    function._cache._cache_file.__class__ = _CheckedFiles
