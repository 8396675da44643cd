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
from parlour.native.cache import cache_folder, kept, sealed
from parlour.native.program import run_apart
from parlour.trap.engine.ending_file import load_endings
from parlour.trap.engine.kernel.layout import FRAME, POSITION, SEARCH
from parlour.trap.engine.kernel.network import shipped_table
from parlour.trap.engine.kernel.packing import MAX_PLY

_FEATURES = "+simd128,+bulk-memory,+bulk-memory-opt,+sign-ext,+mutable-globals,-reference-types,-multivalue"
_CONSTANTS = 2 << 20
"""Room for the module's own tables, which start at address 0."""


def _array(data: str, item: int, *shape: object) -> str:
    """As Numba passes one: two owners, the size, an item's size, the data, the shape and the strides."""
    numbers = [*shape, *([item] if len(shape) == 1 else [item * 20, item])]
    return f"ptr null, ptr null, i64 0, i64 {item}, ptr {data}, " + ", ".join(
        f"i64 {each}" for each in numbers
    )


def _exported(name: str, inner: str, parameters: str, numbers: list[str], more: str) -> str:
    """A function of 32-bit numbers, which JavaScript can call."""
    records = f"{_array('%search', SEARCH.itemsize, 1)}, {_array('%frames', FRAME.itemsize, MAX_PLY + 2)}"
    signature = parameters + "".join(f", i32 %{each}32" for each in numbers)
    widened = "".join(f"  %{each} = sext i32 %{each}32 to i64\n" for each in numbers)
    return f"""
define i32 @{name}({signature}) "wasm-export-name"="{name}" {{
  %result = alloca i64
  %fault = alloca ptr
{widened}  call i32 @"{inner}"(ptr %result, ptr %fault, {records}, {more})
  %score = load i32, ptr %result
  ret i32 %score
}}
"""


def _llvm_code() -> list[str]:
    import numba

    from parlour.native import lowering
    from parlour.trap.engine.kernel import search
    from parlour.trap.engine.kernel import simd as lanes

    lanes.mix = lanes.wasm_mix

    def code_of(function: Any, *more: Any) -> tuple[str, str]:
        return lowering.code_of(
            function, (numba.from_dtype(SEARCH)[::1], numba.from_dtype(FRAME)[::1], *more)
        )

    records = "ptr %search, ptr %frames"
    setting, name = code_of(search.set_root, numba.int32[:, ::1])
    setting += _exported(
        "set_root", name, f"{records}, ptr %game", ["count"], _array("%game", 4, "%count", 20)
    )
    searching, name = code_of(search.search_root, *[numba.int64] * 3)
    searching += _exported(
        "search_root", name, records, ["depth", "alpha", "beta"], "i64 %depth, i64 %alpha, i64 %beta"
    )
    searching = re.sub(rf"(call .*)@{lanes.DOT}\(", r"\1@llvm.wasm.dot(", searching)
    return [f"{searching}declare <4 x i32> @llvm.wasm.dot(<8 x i16>, <8 x i16>)\n", setting]


def _compile() -> bytes:
    from parlour.native.lowering import linked, machine_for

    codes, machine = _llvm_code(), machine_for("wasm32-unknown-unknown", features=_FEATURES)
    return bytes(machine.emit_object(linked(codes, machine, ("set_root", "search_root"))))


def _module() -> bytes:
    if (module := kept(path := cache_folder(Path(__file__).parent) / "search.wasm")) is None:
        run_apart(__name__, path)
    return module or kept(path) or b""


def _offsets(record: np.dtype[np.void]) -> dict[str, int]:
    return {name: field[1] for name, field in (record.fields or {}).items()}


def _as_steps(numbers: Any) -> bytes:
    return bytes(np.diff(numbers, prepend=0).astype("<i8").view(np.uint8).reshape(-1, 8).T.tobytes())


def wasm_files() -> dict[str, bytes]:
    """Two thirds of the network's rows are repeats, and all compresses better by column, or as steps."""
    table = shipped_table()
    _, firsts, order = np.unique(table, axis=0, return_index=True, return_inverse=True)
    rows = table[np.sort(firsts)].astype("<i2").view(np.uint8)
    sizes = {name: SEARCH[name].itemsize for name in ("history", "answers")}
    layout = {
        "offsets": _offsets(SEARCH) | _offsets(FRAME) | {"lose_at": _offsets(POSITION)["lose_at"]},
        "sizes": sizes | {"search": SEARCH.itemsize, "frames": FRAME.itemsize * (MAX_PLY + 2)},
        "row_bytes": table[0].nbytes,
        "constants": _CONSTANTS,
    }
    module = _module()
    assert 0 < len(module) < _CONSTANTS
    return {
        "search.wasm": module,
        "layout.json": json.dumps(layout).encode(),
        "rows": rows.T.tobytes(),
        "order": _as_steps(np.argsort(np.argsort(firsts))[order.ravel()]),
        "endings": _as_steps(load_endings()),
    }


if __name__ == "__main__":
    compiled = _compile()
    with writing(sys.argv[1]) as out:
        out.write(sealed(compiled))
