"""SIMD intrinsics on 32 integers at once. LLVM maps them onto whatever vector unit the machine has."""

from typing import Any

from llvmlite import ir
from numba import int64, types
from numba.extending import models, register_model

from parlour.native.bits import declared, instruction
from parlour.trap.engine.kernel.network import WIDTH

DOT = "parlour_dot"
_INT32 = ir.IntType(32)
_VECTOR = ir.VectorType(_INT32, WIDTH)
_STORED = ir.VectorType(ir.IntType(16), WIDTH)
_TWO_ROWS = ir.VectorType(ir.IntType(16), 2 * WIDTH)
_ZEROS = ir.Constant(_VECTOR, None)


class LanesType(types.Type):  # type: ignore[misc]
    def __init__(self, bits: int) -> None:
        super().__init__(f"Lanes{bits}")
        self.bits = bits


register_model(LanesType)(
    lambda manager, kind: models.PrimitiveModel(manager, kind, ir.VectorType(ir.IntType(kind.bits), WIDTH))
)
_ROW, _LANES = LanesType(16), LanesType(32)


def _load(builder: Any, table: Any, row: Any) -> Any:
    address = builder.add(table, builder.mul(row, row.type(2 * WIDTH)))
    return builder.load(builder.inttoptr(address, _STORED.as_pointer()), align=2)


def _spread(builder: Any, number: Any) -> Any:
    first = builder.insert_element(_ZEROS, builder.trunc(number, _INT32), _INT32(0))
    return builder.shuffle_vector(first, first, _ZEROS)


def _positive(builder: Any, lanes: Any) -> Any:
    zeros = ir.Constant(lanes.type, None)
    return builder.select(builder.icmp_signed(">", lanes, zeros), lanes, zeros)


def _add_rows(builder: Any, one: Any, other: Any) -> Any:
    """Saturating addition."""
    kind, name = ir.FunctionType(_STORED, [_STORED, _STORED]), f"llvm.sadd.sat.v{WIDTH}i16"
    return builder.call(declared(builder, kind, name), [one, other])


def _paired(builder: Any, row: Any) -> Any:
    return builder.bitcast(row, ir.VectorType(_INT32, WIDTH // 2))


def _mix(builder: Any, lanes: Any, address: Any) -> Any:
    """Lanes times a square matrix. Its rows are interleaved in pairs, as processors multiply and add them."""
    pairs = _paired(builder, lanes)
    rows = builder.inttoptr(address, _TWO_ROWS.as_pointer())
    halves = [ir.Constant(_VECTOR, list(range(start, 2 * WIDTH, 2))) for start in (0, 1)]
    total = _ZEROS
    for index in range(WIDTH // 2):
        pair = builder.shuffle_vector(pairs, pairs, ir.Constant(_VECTOR, [index] * WIDTH))
        factors = builder.bitcast(pair, _TWO_ROWS), builder.load(builder.gep(rows, [_INT32(index)]), align=2)
        products = builder.mul(*(builder.sext(each, ir.VectorType(_INT32, 2 * WIDTH)) for each in factors))
        even, odd = (builder.shuffle_vector(products, products, half) for half in halves)
        total = builder.add(total, builder.add(even, odd))
    return total


def _mix_by_eights(builder: Any, lanes: Any, address: Any) -> Any:
    """`_mix` for WebAssembly, where LLVM does not find the instruction that multiplies and adds pairs."""
    eight, four = ir.VectorType(ir.IntType(16), 8), ir.VectorType(_INT32, 4)
    dot = declared(builder, ir.FunctionType(four, [eight, eight]), DOT)
    if not dot.blocks:  # this body only lets Numba finish: `wasm_build.py` puts the instruction in its place
        dot.linkage = "weak"
        ir.IRBuilder(dot.append_basic_block()).ret(ir.Constant(four, None))
    pairs, rows = _paired(builder, lanes), builder.inttoptr(address, eight.as_pointer())
    totals = [ir.Constant(four, None)] * (WIDTH // 4)
    for index in range(WIDTH // 2):
        pair = builder.bitcast(builder.shuffle_vector(pairs, pairs, ir.Constant(four, [index] * 4)), eight)
        for part, total in enumerate(totals):
            row = builder.load(builder.gep(rows, [_INT32(index * len(totals) + part)]), align=2)
            totals[part] = builder.add(total, builder.call(dot, [pair, row]))
    while len(totals) > 1:
        count = 2 * totals[0].type.count
        both = ir.Constant(ir.VectorType(_INT32, count), list(range(count)))
        totals = [builder.shuffle_vector(*totals[at : at + 2], both) for at in range(0, len(totals), 2)]
    return totals[0]


def _total(builder: Any, lanes: Any) -> Any:
    name = f"llvm.vector.reduce.add.v{WIDTH}i32"
    reduce = declared(builder, ir.FunctionType(_INT32, [_VECTOR]), name)
    return builder.sext(builder.call(reduce, [lanes]), ir.IntType(64))


load_row = instruction(_ROW(int64, int64), _load)
add_rows = instruction(_ROW(_ROW, _ROW), _add_rows)
positive_row = instruction(_ROW(_ROW), _positive)
narrow = instruction(_ROW(_LANES), lambda builder, lanes: builder.trunc(lanes, _STORED))
widen = instruction(_LANES(_ROW), lambda builder, row: builder.sext(row, _VECTOR))
spread = instruction(_LANES(int64), _spread)
positive = instruction(_LANES(_LANES), _positive)
add = instruction(_LANES(_LANES, _LANES), lambda builder, one, other: builder.add(one, other))
multiply = instruction(_LANES(_LANES, _LANES), lambda builder, one, other: builder.mul(one, other))
shift = instruction(_LANES(_LANES, _LANES), lambda builder, lanes, by: builder.ashr(lanes, by))
mix = instruction(_LANES(_ROW, int64), _mix)
wasm_mix = instruction(_LANES(_ROW, int64), _mix_by_eights)
total = instruction(int64(_LANES), _total)
