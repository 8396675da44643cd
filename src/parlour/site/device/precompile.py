"""Runs in Pyodide while a site is built. Each module that play needs becomes bytecode, to start sooner."""

import py_compile
import sys
from pathlib import Path

_STANDARD_ZIP = "/lib/python314.zip"


def precompile(standard: str) -> None:
    import parlour.site.device.preload  # noqa: F401
    from parlour.games import GAMES

    for game in GAMES:
        game.table().warm_up()

    for name in sorted({getattr(module, "__file__", None) or "" for module in list(sys.modules.values())}):
        source = Path(name.replace(_STANDARD_ZIP, standard))
        if source.suffix == ".py" and source.is_relative_to(Path(standard).parent) and source.exists():
            unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
            # Others' docstrings are a tenth of the download. Our asserts guard against damaged logs.
            level = 0 if "/parlour/" in name or "pyodide/" in name else 2
            py_compile.compile(str(source), f"{source}c", name, True, level, unchecked)
            source.unlink()
