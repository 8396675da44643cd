"""Scripts, styles and pictures, as a browser gets them."""

import hashlib
from collections.abc import Mapping, Sequence
from pathlib import Path

import fontpkg

from parlour.core.files import PACKAGE_DIR
from parlour.core.manifest import Manifest

FONT = "Fredoka"


def files_in(folder: Path, address: str) -> dict[str, bytes]:
    return {
        f"{address}/{path.relative_to(folder).as_posix()}": path.read_bytes()
        for path in sorted(filter(Path.is_file, folder.rglob("*")))
        if path.suffix != ".ts" and not path.name.startswith(".")
    }


def static_files(games: Sequence[Manifest]) -> dict[str, bytes]:
    """By address. Addresses mirror the package, so one relative import holds in a browser and on disk."""
    files = files_in(PACKAGE_DIR / "web/static", "web/static")
    files["web/static/art/font.ttf"] = fontpkg.path(FONT).read_bytes()
    for game in games:
        files |= files_in(game.folder / "web/static", f"{game.name}/web/static")
    return files


def digest_of(files: Mapping[str, bytes]) -> str:
    digest = hashlib.sha256()
    for address, content in sorted(files.items()):
        digest.update(f"{address} {len(content)} ".encode() + content)
    return digest.hexdigest()[:12]
