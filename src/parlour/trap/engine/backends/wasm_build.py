"""The same search as WebAssembly, made from the LLVM code that Numba writes.

One object file with no outside calls is already a module, so no linker is needed. It imports only its memory
and its stack pointer.
"""

import json
import re
import sys
from pathlib import Path
from typing import Any

import numpy as np

from parlour.core.files import writing
from parlour.native.cache import cache_folder, read_verified, with_checksum
from parlour.native.program import run_generic_cpu
from parlour.trap.engine.ending_file import load_endings
from parlour.trap.engine.kernel.layout import FRAME, SEARCH
from parlour.trap.engine.kernel.network import (
    MIX_ROWS,
    layers_of,
    load_weights,
    shipped_network,
    small_networks,
)
from parlour.trap.engine.kernel.packing import MAX_PLY

_FEATURES = "+simd128,+bulk-memory,+bulk-memory-opt,+sign-ext,+mutable-globals,-reference-types,-multivalue"
_KERNEL = Path(__file__).parents[1] / "kernel"
_CONSTANTS = 2 << 20
"""Room for the module's own tables, which start at address 0."""


def _compile() -> bytes:
    from parlour.native.lowering import entry_point_code, linked, machine_for
    from parlour.trap.engine.kernel import simd
    from parlour.trap.engine.kernel.entry_points import ENTRY_POINTS
    from parlour.trap.engine.kernel.tabulation import spread_rows, tabulate

    seen, doubles, rows = (np.zeros((1, 1), kind) for kind in (np.int8, np.float64, np.int16))
    entry_points: dict[str, Any] = {
        **{name: ENTRY_POINTS[name] for name in ("search_root", "set_root")},
        "tabulate": (tabulate, (seen, doubles, doubles, doubles, doubles, rows)),
        "spread_rows": (spread_rows, (rows, np.zeros(1, np.int64))),
    }
    simd.mix = simd.wasm_mix
    machine = machine_for("wasm32-unknown-unknown", features=_FEATURES)
    searching, *others = (entry_point_code(name, *entry) for name, entry in entry_points.items())
    searching = re.sub(rf"(call .*)@{simd.DOT}\(", r"\1@llvm.wasm.dot(", searching)
    searching += "declare <4 x i32> @llvm.wasm.dot(<8 x i16>, <8 x i16>)\n"
    return bytes(machine.emit_object(linked([searching, *others], machine, entry_points)))


def _module() -> bytes:
    if (
        module := read_verified(path := cache_folder(_KERNEL, Path(__file__).parent) / "search.wasm")
    ) is None:
        run_generic_cpu(__name__, path)
    return module or read_verified(path) or b""


def _offsets(record: np.dtype[np.void]) -> dict[str, int]:
    return {name: field[1] for name, field in (record.fields or {}).items()}


def _delta_encoded(numbers: Any) -> bytes:
    return bytes(np.diff(numbers, prepend=0).astype("<i8").view(np.uint8).reshape(-1, 8).T.tobytes())


def wasm_files() -> dict[str, bytes]:
    """The weights, and the patterns from which the browser works out their rows. See `tabulation.py`."""
    table, weights, files, networks = shipped_network(), load_weights(), {}, {}
    for name, (seen, which) in small_networks().items():
        layers = layers_of(weights, name)
        networks[name] = {"seen": seen.shape, "layers": [layer.shape for layer in layers]}
        files[f"{name}.seen"], files[f"{name}.which"] = seen.tobytes(), _delta_encoded(which)
        files[f"{name}.layers"] = np.concatenate(layers, axis=None).astype("<f4").tobytes()
    sizes = {name: SEARCH[name].itemsize for name in ("history", "countermoves")}
    layout = {
        "offsets": _offsets(SEARCH) | _offsets(FRAME),
        "sizes": sizes
        | {"network": table.nbytes, "search": SEARCH.itemsize, "frames": FRAME.itemsize * (MAX_PLY + 2)},
        "width": table.shape[1],
        "networks": networks,
        "constants": _CONSTANTS,
    }
    module = _module()
    assert 0 < len(module) < _CONSTANTS
    return files | {
        "search.wasm": module,
        "layout.json": json.dumps(layout).encode(),
        "other_rows": table[MIX_ROWS:].astype("<i2").tobytes(),
        "endings": _delta_encoded(load_endings()),
    }


if __name__ == "__main__":
    compiled = _compile()
    with writing(sys.argv[1]) as out:
        out.write(with_checksum(compiled))
