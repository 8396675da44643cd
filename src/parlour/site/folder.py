"""Writing a site. Its list of files says what is ours to replace, and nothing else is ever touched."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from parlour.core.files import writing
from parlour.core.text import InputError
from parlour.server.routes.site import SITE_LIST

_LAST = ("index.html", "sw.js")
"""They name all the others, so a site that is served meanwhile stays whole."""


def own_files(folder: Path) -> set[str]:
    """Those of an earlier build. A folder that has other files, and no such list, is refused."""
    with suppress(OSError, ValueError, KeyError, TypeError):
        listed = json.loads((folder / SITE_LIST).read_text("utf-8"))["files"]
        return {name for name in listed if (folder / name).resolve().is_relative_to(folder.resolve())}
    if folder.exists() and (not folder.is_dir() or any(each.name != ".git" for each in folder.iterdir())):
        raise InputError(
            "{folder} holds something that Parlour did not write. Choose a new or empty folder.",
            folder=folder,
        )
    return set()


def _list(folder: Path, names: set[str]) -> None:
    with writing(folder / SITE_LIST) as file:
        file.write(json.dumps({"files": sorted(names)}, indent=0).encode())


def write_site(folder: Path, files: Mapping[str, bytes]) -> None:
    old = own_files(folder)
    if taken := [name for name in files if name not in old and (folder / name).exists()]:
        raise InputError("{name} is in the way, and Parlour did not write it.", name=folder / taken[0])
    folder.mkdir(parents=True, exist_ok=True)
    _list(folder, old | {*files})  # so an interrupted build leaves nothing unlisted
    for name in sorted(files, key=_LAST.__contains__):
        (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
        if not path.exists() or path.read_bytes() != files[name]:
            with writing(path) as file:
                file.write(files[name])
    for name in old - {*files}:
        (folder / name).unlink(missing_ok=True)
        for parent in Path(name).parents[:-1]:
            with suppress(OSError):
                (folder / parent).rmdir()
    _list(folder, {*files})
