"""Brotli, a quarter smaller than the gzip that hosts offer. It is slow, so each part's latest is kept."""

import hashlib
import tempfile
from collections.abc import Mapping
from pathlib import Path

from parlour.native.cache import cache_root, read_verified, write_verified
from parlour.site.downloads import program, run


def compressed(parts: Mapping[str, bytes]) -> dict[str, bytes]:
    (folder := cache_root() / "parts").mkdir(parents=True, exist_ok=True)
    digests = {name: hashlib.sha256(content).digest() for name, content in parts.items()}
    kept = {name: read_verified(folder / name) or b"" for name in parts}
    if changed := [name for name in parts if not kept[name].startswith(digests[name])]:
        with tempfile.TemporaryDirectory() as scratch:
            for name in changed:
                Path(scratch, name).write_bytes(parts[name])
            script = Path(__file__).with_name("compress.mjs")
            run([program("node"), script, *changed], "compress the site", Path(scratch))
            for name in changed:
                kept[name] = digests[name] + Path(scratch, name).read_bytes()
                write_verified(folder / name, kept[name])
    return {name: kept[name].removeprefix(digests[name]) for name in parts}
