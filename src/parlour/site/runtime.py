"""Python, its packages and ours, in the few large parts that the app's worker loads."""

import io
import json
import re
import tarfile
import tempfile
import zipfile
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from parlour.core.files import PACKAGE_DIR
from parlour.core.language import LANGUAGES, translator
from parlour.core.manifest import Manifest
from parlour.site.compression import compressed
from parlour.site.downloads import BROTLI, LICENCE_TEXTS, PYODIDE, WHEELS, fetched, program, run

_UNUSED = re.compile(
    r"(_pyrepl|multiprocessing|xmlrpc|wsgiref|dbm|sqlite3|pydoc|doctest|pdb|_pydecimal|_pydatetime|unittest|xml/(dom|etree)|mailbox|imaplib|smtplib)\b"
    r"|(ctypes|tomllib|_pyio|pickletools|optparse|bdb|trace|pstats|profile|cProfile|modulefinder|compileall|wave)\b"
    r"|(ftplib|poplib|socketserver|http/(server|cookiejar|cookies)|logging/(config|handlers)|concurrent/interpreters)\b"
    r"|encodings/(?!__init__|aliases|ascii|utf_|latin_1|cp437|cp1252|charmap|idna|punycode|mac_roman|\w*escape)"
    r"|parlour/(cli|rooms|storage|server|\w+/(commands|training))/"
    r"|pydantic/(v1/|mypy)|reportlab/(fonts|graphics|platypus)/|.*(\.pyi$|\.dist-info/)"
)
_FOLDERS = "standard", "packages"
_BUNDLES = "standard", "packages", "parlour", "engines", "rest"
"""Apart, so that Python starts while the later ones arrive, and an update fetches only what has changed."""
_PYODIDES_PARTS = {
    "MPL-2.0": "Pyodide",
    "Python-2.0": "CPython",
    "MIT": "Emscripten, musl and libffi",
    "Zlib": "zlib",
}


class Runtime(NamedTuple):
    parts: dict[str, bytes]
    """In the order in which they are needed."""
    scripts: dict[str, bytes]
    licences: dict[str, bytes]


def _in_tarball(path: Path) -> dict[str, bytes]:
    with tarfile.open(path) as files:
        opened = ((each.name, files.extractfile(each)) for each in files)
        return {name.removeprefix("package/"): file.read() for name, file in opened if file}


def _in_zip(content: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(content)) as files:
        return {name: files.read(name) for name in files.namelist() if not name.endswith("/")}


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


def _precompiled(folders: Mapping[str, Mapping[str, bytes]]) -> tuple[dict[str, bytes], set[str]]:
    """Python's files as `FOLDER/PATH`, and the names of the modules among them that tables need."""
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        for folder, files in folders.items():
            for name in (name for name in files if not _UNUSED.match(name)):
                (path := root / folder / name).parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(files[name])
        script = Path(__file__).with_name("precompile.mjs")
        run([program("node"), script, root], "prepare Python for browsers", root)
        paths = (path for folder in _FOLDERS for path in (root / folder).rglob("*") if path.is_file())
        return (
            {path.relative_to(root).as_posix(): path.read_bytes() for path in paths},
            {*(root / "for_tables.txt").read_text("utf-8").splitlines()},
        )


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


def _part_for(name: str, for_tables: Collection[str], data: Collection[str]) -> str:
    folder, _, path = name.partition("/")
    is_ours = path.startswith("parlour/")
    if path in data:
        return "engines"
    if name in for_tables or name.endswith(".so") or (is_ours and not name.endswith((".py", ".pyc"))):
        return "parlour" if is_ours else folder
    return "rest"


def runtime(games: Sequence[Manifest]) -> Runtime:
    program("node")
    pyodide, brotli = _in_tarball(fetched(PYODIDE)), _in_tarball(fetched(BROTLI))
    wheels = {
        name: content for each in WHEELS for name, content in _in_zip(fetched(each).read_bytes()).items()
    }
    data = {
        f"parlour/{game.name}/{name}": content
        for game in games
        for name, content in game.device_files().items()
    }
    standard = _in_zip(pyodide["python_stdlib.zip"])
    files, for_tables = _precompiled(
        {"pyodide": pyodide, "standard": standard, "packages": wheels | _our_files(games) | data}
    )
    bundles: dict[str, dict[str, bytes]] = {name: {} for name in _BUNDLES}
    for name, content in files.items():
        bundles[_part_for(name, for_tables, data)][f"/site/{name}"] = content
    parts = {"python": pyodide["pyodide.asm.wasm"]} | {name: _bundled(each) for name, each in bundles.items()}
    lock = json.loads(pyodide["pyodide-lock.json"]) | {"packages": {}}
    return Runtime(
        compressed(parts),
        {
            "brotli.js": brotli["pkg/brotli_dec_wasm.js"],
            "brotli.wasm": brotli["pkg/brotli_dec_wasm_bg.wasm"],
            "pyodide.js": pyodide["pyodide.mjs"],
            "pyodide.asm.js": pyodide["pyodide.asm.mjs"],
            "lock.js": f"export default {json.dumps(lock)};".encode(),
        },
        _licences(wheels) | {f"{BROTLI.name}.txt": brotli["LICENSE-MIT.txt"]},
    )
