"""Make the compiled code that we ship: `uv run python -m tools.portable`. The tests say when it is needed."""

from parlour.native.portable import PACKAGE, SHIPPED, Portable
from parlour.native.program import folder_of, run_apart

ALL_ENTRIES = [
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)
    for path in sorted(PACKAGE.rglob("entry_points.py"))
    if "\nENTRIES = " in path.read_text("utf-8")
]

if __name__ == "__main__":
    for entries in ALL_ENTRIES:
        if Portable.read(path := folder_of(entries) / SHIPPED) is None:
            run_apart("parlour.native.lowering", entries, path)
