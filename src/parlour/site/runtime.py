"""Python, its packages and ours, in the few large parts that the app's worker loads."""

import gzip
import io
import json
import re
import tarfile
import tempfile
import zipfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from parlour.core.files import PACKAGE_DIR
from parlour.core.language import LANGUAGES, translator
from parlour.core.manifest import Manifest
from parlour.site.downloads import LICENCE_TEXTS, PYODIDE, WHEELS, fetched, program, run

_UNUSED = re.compile(
    r"(_pyrepl|multiprocessing|xmlrpc|wsgiref|dbm|sqlite3|pydoc|doctest|pdb|_pydecimal|_pydatetime|unittest|xml/(dom|etree)|mailbox|imaplib|smtplib)\b"
    r"|encodings/(?!__init__|aliases|ascii|utf_|latin_1|cp437|cp1252|charmap|idna|punycode|mac_roman|\w*escape)"
    r"|parlour/(cli|rooms|storage|server|\w+/(commands|training))/"
    r"|pydantic/(v1/|mypy)|reportlab/(fonts|graphics|platypus)/|.*(\.pyi$|\.dist-info/)"
)
_PYODIDES_PARTS = {
    "MPL-2.0": "Pyodide",
    "Python-2.0": "CPython",
    "MIT": "Emscripten, musl and libffi",
    "Zlib": "zlib",
}


class Runtime(NamedTuple):
    parts: dict[str, bytes]
    """Compressed here, since not every host would do it."""
    scripts: dict[str, bytes]
    licences: dict[str, bytes]


def _in_tarball(path: Path) -> dict[str, bytes]:
    with tarfile.open(path) as files:
        opened = ((each.name, files.extractfile(each)) for each in files)
        return {name.removeprefix("package/"): file.read() for name, file in opened if file}


def _in_zip(content: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(content)) as files:
        return {name: files.read(name) for name in files.namelist() if not name.endswith("/")}


def _zipped(files: Mapping[str, bytes]) -> bytes:
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), content)
    return packed.getvalue()


def _bundled(files: Mapping[str, bytes]) -> bytes:
    """A line of JSON with each name and size, and then the contents. Unlike a zip, it needs no library."""
    names = sorted(files)
    return b"".join(
        [
            json.dumps([(name, len(files[name])) for name in names]).encode(),
            b"\n",
            *map(files.__getitem__, names),
        ]
    )


def _our_files(games: Sequence[Manifest]) -> dict[str, bytes]:
    paths = (path for path in PACKAGE_DIR.rglob("*") if path.suffix in (".py", ".txt"))
    files = {f"parlour/{path.relative_to(PACKAGE_DIR).as_posix()}": path.read_bytes() for path in paths}
    for code in LANGUAGES:
        files[f"parlour/site/device/{code}.json"] = json.dumps(translator(code, games).messages()).encode()
    return files


def _precompiled(folders: Mapping[str, Mapping[str, bytes]]) -> dict[str, dict[str, bytes]]:
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        for folder, files in folders.items():
            for name in (name for name in files if not _UNUSED.match(name)):
                (path := root / folder / name).parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(files[name])
        run(
            [program("node"), Path(__file__).with_name("precompile.mjs"), root],
            "prepare Python for browsers",
            root,
        )
        return {
            folder: {
                path.relative_to(root / folder).as_posix(): path.read_bytes()
                for path in (root / folder).rglob("*")
                if path.is_file()
            }
            for folder in folders
        }


def _licences(wheels: Mapping[str, bytes]) -> dict[str, bytes]:
    """Pyodide's package holds no licence, so the standard texts stand in."""
    texts = _in_tarball(fetched(LICENCE_TEXTS))
    source = f"Pyodide {PYODIDE.version}. Its source is at https://github.com/pyodide/pyodide"
    found = {}
    for name, users in _PYODIDES_PARTS.items():
        text = json.loads(texts[f"licenses/{name}.json"])["licenseText"]
        found[f"{name}.txt"] = f"{users}, in {source}\n\n{text}".encode()
    for name, content in wheels.items():
        if match := re.fullmatch(r"([^/]+)\.dist-info/(?:licenses/)?(LICEN[CS]E[^/]*)", name):
            found[f"{match[1]}.txt"] = found.get(f"{match[1]}.txt", b"") + content
    return found


def runtime(games: Sequence[Manifest]) -> Runtime:
    program("node")
    pyodide = _in_tarball(fetched(PYODIDE))
    wheels = {
        name: content for each in WHEELS for name, content in _in_zip(fetched(each).read_bytes()).items()
    }
    data = {
        f"parlour/{game.name}/{name}": content
        for game in games
        for name, content in game.device_files().items()
    }
    standard = _in_zip(pyodide["python_stdlib.zip"])
    ready = _precompiled(
        {"pyodide": pyodide, "standard": standard, "packages": wheels | _our_files(games) | data}
    )
    ours = {name: content for name, content in ready["packages"].items() if name.startswith("parlour/")}
    # Apart, so that an update fetches only what has changed.
    parts = {
        "python": pyodide["pyodide.asm.wasm"],
        "standard": _zipped(ready["standard"]),
        "packages": _bundled({name: each for name, each in ready["packages"].items() if name not in ours}),
        "parlour": _bundled({name: each for name, each in ours.items() if name not in data}),
        "data": _bundled(data),
    }
    lock = json.loads(pyodide["pyodide-lock.json"]) | {"packages": {}}
    return Runtime(
        {name: gzip.compress(content, mtime=0) for name, content in parts.items()},
        {
            "pyodide.js": pyodide["pyodide.mjs"],
            "pyodide.asm.js": pyodide["pyodide.asm.mjs"],
            "lock.js": f"export default {json.dumps(lock)};".encode(),
        },
        _licences(wheels),
    )
