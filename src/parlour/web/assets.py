"""Scripts, styles and pictures, as a browser gets them."""

import hashlib
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from parlour.manifest import Manifest

_OPENING_COMMENT = re.compile(r"^ *(?:/\*.*?\*/|//[^\n]*)", re.M | re.S)


def without_comments(script: str) -> str:
    """Types and reasons are a quarter of a script's weight. Every line keeps its number.

    Only a comment that opens its line goes, so nothing in a string is taken for one.
    """
    return _OPENING_COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), script)


def files_in(folder: Path, address: str) -> dict[str, bytes]:
    found = {}
    for path in sorted(filter(Path.is_file, folder.rglob("*"))):
        if path.suffix != ".ts" and not path.name.startswith("."):
            content = (
                without_comments(path.read_text("utf-8")).encode()
                if path.suffix == ".js"
                else path.read_bytes()
            )
            found[f"{address}/{path.relative_to(folder).as_posix()}"] = content
    return found


def static_files(games: Sequence[Manifest]) -> dict[str, bytes]:
    """By address. Addresses mirror the package, so one relative import holds in a browser and on disk."""
    files = files_in(Path(__file__).with_name("static"), "web/static")
    for game in games:
        files |= files_in(game.folder / "web/static", f"{game.name}/web/static")
    return files


def digest_of(files: Mapping[str, bytes]) -> str:
    digest = hashlib.sha256()
    for address, content in sorted(files.items()):
        digest.update(f"{address} {len(content)} ".encode() + content)
    return digest.hexdigest()[:12]
