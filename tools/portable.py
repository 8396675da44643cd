"""Make the compiled code that we ship: `uv run python -m tools.portable`. The tests say when it is needed."""

from parlour.core.files import PACKAGE_DIR
from parlour.native.portable import SHIPPED, Portable
from parlour.native.program import folder_of, run_generic_cpu

ALL_ENTRY_POINTS = [
    ".".join(path.relative_to(PACKAGE_DIR.parent).with_suffix("").parts)
    for path in sorted(PACKAGE_DIR.rglob("entry_points.py"))
    if "\nENTRY_POINTS = " in path.read_text("utf-8")
]

if __name__ == "__main__":
    for entry_points in ALL_ENTRY_POINTS:
        if Portable.read(path := folder_of(entry_points) / SHIPPED) is None:
            run_generic_cpu("parlour.native.lowering", entry_points, path)
