"""The search as WebAssembly, for Python in a browser. `wasm_build.py` makes the files that it reads."""

import json
import math
import struct
import time
from array import array
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import accumulate
from pathlib import Path
from typing import Any

import js
from pyodide.ffi import to_js

from parlour.trap.engine.backends.interface import bucket_count
from parlour.trap.engine.kernel.packing import MAX_PLY, PAST_PLIES, pack_position
from parlour.trap.position import Position

_FILES = Path(__file__).parents[1] / "wasm"
_PAGE, _CACHE_LINE, _STACK = 1 << 16, 64, 1 << 20
_PATTERNS_AT_ONCE = 512
"""A browser changes to its optimised code only between calls."""
_SCRATCH = 4 << 20
"""For working out the network's rows. It lies where the transposition table will be."""
_FIRST_RATE, _NODES_TO_TIME = 100_000, 3_000


def _numbers_in(name: str) -> "array[int]":
    """A file holds the first byte of each number's difference from the last, then the second, and so on."""
    columns = (_FILES / name).read_bytes()
    steps, count = bytearray(len(columns)), len(columns) // 8
    for column in range(8):
        steps[column::8] = columns[column * count : (column + 1) * count]
    return array("q", accumulate(array("q", steps)))


class WasmBackend:
    """It is its own searcher. With no thread for a timer, it turns time into nodes at its latest speed."""

    def __init__(self, hash_mb: int) -> None:
        layout = json.loads((_FILES / "layout.json").read_text())
        self._offsets: dict[str, int] = layout["offsets"]
        self._sizes: dict[str, int] = layout["sizes"]
        endings = _numbers_in("endings").tobytes()
        self._sizes |= {
            "endings": len(endings),
            "stack": _STACK,
            "stop_flag": 8,
            "arguments": 256,
            "game": 80 * PAST_PLIES,
            "table": 32 * bucket_count(hash_mb),
        }
        self._places: dict[str, int] = {}
        end = layout["constants"]
        for name in (
            "stack",
            "search",
            "frames",
            "game",
            "arguments",
            "stop_flag",
            "network",
            "endings",
            "table",
        ):
            self._places[name], end = end, end + math.ceil(self._sizes[name] / _CACHE_LINE) * _CACHE_LINE

        memory = js.WebAssembly.Memory.new(
            to_js({"initial": max(end, self._places["table"] + _SCRATCH) // _PAGE + 1})
        )
        top = js.WebAssembly.Global.new(to_js({"value": "i32", "mutable": True}), self._places["search"])
        calls = js.WebAssembly.Table.new(to_js({"initial": 1, "element": "anyfunc"}))
        given = {"__linear_memory": memory, "__stack_pointer": top, "__indirect_function_table": calls}
        module = js.WebAssembly.Module.new(to_js((_FILES / "search.wasm").read_bytes()))
        self._exports = js.WebAssembly.Instance.new(module, to_js({"env": given})).exports
        self._bytes = js.Uint8Array.new(memory.buffer)
        self._write(self._places["endings"], endings)
        self._write_network(layout["networks"], layout["width"])
        self._node_limit, self._deadline, self._rate = 0, math.inf, float(_FIRST_RATE)
        self.searchers = [self]

    def _write(self, address: int, content: bytes) -> None:
        self._bytes.subarray(address, address + len(content)).assign(content)

    def _write_network(self, networks: Mapping[str, Any], width: int) -> None:
        rows = self._places["network"]
        for name, shapes in networks.items():
            rows += 2 * width * self._tabulate(name, shapes["seen"], shapes["layers"], rows, width)
        self._write(rows, (_FILES / "other_rows").read_bytes())
        self._bytes.fill(0, self._places["table"], self._places["table"] + _SCRATCH)

    def _tabulate(self, name: str, shape: list[int], layers: list[list[int]], rows: int, width: int) -> int:
        """Write a small network's rows at an address, and return their number."""
        which, weights = _numbers_in(f"{name}.which"), array("f", (_FILES / f"{name}.layers").read_bytes())
        units = max(units for _, units in layers)
        given = (
            which.tobytes(),
            array("d", weights).tobytes(),
            bytes(16 * units),
            (_FILES / f"{name}.seen").read_bytes(),
        )
        which_at, layer_at, sums_at, seen_at, _ = accumulate(map(len, given), initial=self._places["table"])
        self._write(which_at, b"".join(given))
        arrays = []
        for inputs, outputs in layers:
            arrays += [layer_at, inputs, outputs]
            layer_at += 8 * inputs * outputs
        patterns, places = shape
        for start in range(0, patterns, _PATTERNS_AT_ONCE):
            count = min(_PATTERNS_AT_ONCE, patterns - start)
            seen, out = (seen_at + start * places, count, places), (rows + 2 * width * start, count, width)
            self._call("tabulate", *seen, *arrays, sums_at, 2, units, *out)
        self._call("spread_rows", rows, len(which), width, which_at, len(which))
        return len(which)

    def _read(self, address: int, form: str) -> tuple[int, ...]:
        return struct.unpack(form, self._bytes.subarray(address, address + struct.calcsize(form)).to_bytes())

    def _field(self, name: str, record: str = "search") -> int:
        return self._places[record] + self._offsets[name]

    def shared(self) -> Mapping[str, int]:
        addresses = {name: self._places[name] for name in ("stop_flag", "table", "network", "endings")}
        return addresses | {
            "table_mask": self._sizes["table"] // 32 - 1,
            "ending_count": self._sizes["endings"] // 8,
        }

    def clear(self) -> None:
        starts = {"table": self._places["table"]} | {
            name: self._field(name) for name in ("history", "countermoves")
        }
        for name, start in starts.items():
            self._bytes.fill(0, start, start + self._sizes[name])

    def set_stopped(self, is_stopped: bool) -> None:
        self._write(self._places["stop_flag"], bytes([is_stopped]))

    @contextmanager
    def running(self, seconds: float, helpers: Sequence[Callable[[], object]]) -> Iterator[None]:
        self._node_limit, self._deadline = self["node_limit"], time.monotonic() + seconds
        yield

    def __getitem__(self, name: str) -> int:
        return self._read(self._field(name), "<q")[0]

    def __setitem__(self, name: str, value: int) -> None:
        self._write(self._field(name), struct.pack("<q", value))

    def set_move(self, name: str, index: int, move: int) -> None:
        self._write(self._field(name) + 8 * index, struct.pack("<q", move))

    def set_root(self, game: Sequence[Position]) -> None:
        self._write(
            self._places["game"], b"".join(struct.pack("<20i", *pack_position(each)) for each in game)
        )
        self._on_search("set_root", self._places["game"], len(game), 20)

    def _on_search(self, entry_point: str, *more: int) -> int:
        return self._call(entry_point, self._places["search"], 1, self._places["frames"], MAX_PLY + 2, *more)

    def _call(self, entry_point: str, *words: int) -> int:
        """The arguments are words in memory, an array's being its address and shape: see `lowering.py`."""
        self._write(self._places["arguments"], struct.pack(f"<{len(words)}q", *words))
        return int(getattr(self._exports, entry_point)(self._places["arguments"]))

    def search(self, depth: int, alpha: int, beta: int) -> int:
        began, before = time.monotonic(), self["nodes"]
        self["node_limit"] = int(min(self._node_limit, before + self._rate * (self._deadline - began)))
        score = self._on_search("search_root", depth, alpha, beta)
        if (nodes := self["nodes"] - before) > _NODES_TO_TIME:
            self._rate = nodes / max(time.monotonic() - began, 0.002)  # a browser's clock is coarse
        return score

    def pv(self) -> list[int]:
        length = self._read(self._field("pv_length", "frames"), "<i")[0]
        return list(self._read(self._field("pv", "frames"), f"<{length}H"))
