"""Runs in Pyodide while a site is built. Each module that it loads becomes bytecode, to start sooner."""

import py_compile
import sys
from pathlib import Path

_STANDARD_ZIP = "/lib/python314.zip"


def _compile_loaded(root: Path) -> list[str]:
    """Returns the new files, by their paths below `root`."""
    made = []
    for name in sorted({getattr(module, "__file__", None) or "" for module in list(sys.modules.values())}):
        source = Path(name.replace(_STANDARD_ZIP, str(root / "standard")))
        if source.suffix == ".py" and source.is_relative_to(root) and source.exists():
            unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
            # Others' docstrings are a tenth of the download. Our asserts guard against damaged logs.
            level = 0 if "/parlour/" in name or "pyodide/" in name else 2
            py_compile.compile(str(source), f"{source}c", name, True, level, unchecked)
            source.unlink()
            made.append(f"{source.relative_to(root)}c")
    return made


def precompile(root: str) -> None:
    """It lists in `for_tables.txt` the modules that tables and their computers need."""
    import parlour.site.device.preload  # noqa: F401
    from parlour.games import GAMES

    for game in GAMES:
        game.table().warm_up()
    Path(root, "for_tables.txt").write_text("\n".join(_compile_loaded(Path(root))))
    for game in GAMES:
        game.services()
    _compile_loaded(Path(root))
