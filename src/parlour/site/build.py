"""All the files of a site. Each but the few at the top has a digest in its address, so never changes."""

import hashlib
import json
from collections.abc import Sequence
from importlib.metadata import distribution
from pathlib import Path

import jinja2

from parlour.core.language import LANGUAGES
from parlour.core.manifest import Manifest
from parlour.server.assets import FONT, digest_of, files_in, static_files
from parlour.site.icons import icon
from parlour.site.runtime import Runtime
from parlour.site.screens import page_names, screens

_HERE = Path(__file__).parent
_ICONS = {f"icon-{size}.png": size for size in (192, 512)}
_PRELOADED = [
    *(f"site/static/{name}" for name in ("download", "installation", "log_database", "offline_updates")),
    *(f"site/static/{name}" for name in ("loader", "worker", "python", "webassembly")),
    *(f"web/static/model/{name}" for name in ("digest", "indexeddb", "time")),
]
"""What the shell and its workers import. A browser would otherwise learn of them a round trip at a time."""
_MANIFEST = {
    "name": "Parlour",
    "short_name": "Parlour",
    "start_url": "./index.html",
    "scope": "./",
    "display": "standalone",
    "background_color": "#fff5df",
    "theme_color": "#1f6b52",
    "icons": [
        {"src": name, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for name, size in _ICONS.items()
        for purpose in ("any", "maskable")
    ],
}


def _sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _licences(runtime: Runtime) -> bytes:
    ours = {"Parlour.txt": (distribution("parlour").read_text("licenses/LICENSE") or "MIT").encode()}
    ours[f"{FONT}.txt"] = (
        distribution(f"fontpkg-{FONT}").read_text("licenses/LICENSE") or "OFL-1.1"
    ).encode()
    return b"\n\n".join(
        f"===== {name.removesuffix('.txt')} =====\n\n".encode() + text
        for name, text in (ours | runtime.licences).items()
    )


def site_files(games: Sequence[Manifest], runtime: Runtime, server: str | None = None) -> dict[str, bytes]:
    """`server` is the address of the family's own, if it has one."""
    parts = {name: f"parts/{_sha256(content)[:16]}.bin" for name, content in runtime.parts.items()}
    python = f"parts/{digest_of(runtime.scripts)}"
    app = static_files(games) | files_in(_HERE / "static", "site/static") | screens(games, server)
    version = digest_of(app | runtime.parts | runtime.scripts)
    site = {
        "version": version,
        "pages": page_names(games),
        "languages": [*LANGUAGES],
        "python": python,
        "parts": [
            {"name": name, "path": parts[name], "size": len(each), "sha256": _sha256(each)}
            for name, each in runtime.parts.items()
        ],
    }
    index = jinja2.Template((_HERE / "index.html").read_text("utf-8"), autoescape=True).render(
        site=site, scripts=_PRELOADED
    )
    files = {
        **{f"{version}/{name}": content for name, content in app.items()},
        **{parts[name]: content for name, content in runtime.parts.items()},
        **{f"{python}/{name}": content for name, content in runtime.scripts.items()},
        **{name: icon(size) for name, size in _ICONS.items()},
        "manifest.json": json.dumps(_MANIFEST).encode(),
        "manifest-here.json": json.dumps(
            {key: _MANIFEST[key] for key in _MANIFEST if key != "start_url"}
        ).encode(),
        "licences.txt": _licences(runtime),
        "index.html": index.encode(),
    }
    hashes = json.dumps({name: _sha256(content) for name, content in files.items()})
    keeper = (_HERE / "sw.js").read_text("utf-8").replace('JSON.parse("{}")', hashes)
    return files | {"sw.js": keeper.encode(), ".nojekyll": b""}
