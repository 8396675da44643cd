"""SIMD intrinsics on 32 integers at once. LLVM maps them onto whatever vector unit the machine has."""

from typing import Any

from llvmlite import ir
from numba import int64, types
from numba.extending import models, register_model

from parlour.native.bits import declared, instruction, splat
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


def _positive(builder: Any, lanes: Any) -> Any:
    zeros = ir.Constant(lanes.type, None)
    return builder.select(builder.icmp_signed(">", lanes, zeros), lanes, zeros)


def _add_rows(builder: Any, one: Any, other: Any) -> Any:
    """Saturating addition."""
    kind, name = ir.FunctionType(_STORED, [_STORED, _STORED]), f"llvm.sadd.sat.v{WIDTH}i16"
    return builder.call(declared(builder, kind, name), [one, other])


def _lanes(start: int, count: int, step: int = 1) -> Any:
    return ir.Constant(ir.VectorType(_INT32, count), [start + step * lane for lane in range(count)])


def _mix(builder: Any, lanes: Any, address: Any) -> Any:
    """Lanes times a square matrix. Its rows are interleaved in pairs, as processors multiply and add them."""
    pairs = builder.bitcast(lanes, ir.VectorType(_INT32, WIDTH // 2))
    rows = builder.inttoptr(address, _TWO_ROWS.as_pointer())
    halves = [_lanes(start, WIDTH, 2) for start in (0, 1)]
    total = _ZEROS
    for index in range(WIDTH // 2):
        pair = builder.shuffle_vector(pairs, pairs, ir.Constant(_VECTOR, [index] * WIDTH))
        factors = builder.bitcast(pair, _TWO_ROWS), builder.load(builder.gep(rows, [_INT32(index)]), align=2)
        products = builder.mul(*(builder.sext(each, ir.VectorType(_INT32, 2 * WIDTH)) for each in factors))
        even, odd = (builder.shuffle_vector(products, products, half) for half in halves)
        total = builder.add(total, builder.add(even, odd))
    return total


def _dots(builder: Any, pair: Any, rows: Any) -> Any:
    """A pair of numbers times a pair of rows, by WebAssembly's instruction for eight products at once."""
    eight, four = ir.VectorType(ir.IntType(16), 8), ir.VectorType(_INT32, 4)
    dot = declared(builder, ir.FunctionType(four, [eight, eight]), DOT)
    if not dot.blocks:  # this body only lets Numba finish: `wasm_build.py` puts the instruction in its place
        dot.linkage = "weak"
        ir.IRBuilder(dot.append_basic_block()).ret(ir.Constant(four, None))
    pairs = builder.bitcast(splat(builder, pair, four), eight)
    parts = [
        builder.call(dot, [pairs, builder.shuffle_vector(rows, rows, _lanes(start, 8))])
        for start in range(0, 2 * WIDTH, 8)
    ]
    while len(parts) > 1:
        both = _lanes(0, 2 * parts[0].type.count)
        parts = [builder.shuffle_vector(*parts[at : at + 2], both) for at in range(0, len(parts), 2)]
    return parts[0]


def _mix_in_a_loop(builder: Any, lanes: Any, address: Any) -> Any:
    """`_mix` for WebAssembly. Unrolled, it would be reordered so that it no longer fits the registers."""
    with builder.goto_entry_block():
        stored = builder.alloca(_STORED)
    builder.store(lanes, stored)
    starts = builder.bitcast(stored, _INT32.as_pointer()), builder.inttoptr(address, _TWO_ROWS.as_pointer())
    before, loop, after = builder.block, builder.append_basic_block(), builder.append_basic_block()
    builder.branch(loop)
    builder.position_at_end(loop)
    index, so_far = builder.phi(_INT32), builder.phi(_VECTOR)
    pair, rows = (builder.load(builder.gep(start, [index], inbounds=True), align=2) for start in starts)
    following, total = builder.add(index, _INT32(1)), builder.add(so_far, _dots(builder, pair, rows))
    for variable, first, later in ((index, _INT32(0), following), (so_far, _ZEROS, total)):
        variable.add_incoming(first, before)
        variable.add_incoming(later, loop)
    builder.cbranch(builder.icmp_signed("<", following, _INT32(WIDTH // 2)), loop, after)
    builder.position_at_end(after)
    return total


def _total(builder: Any, lanes: Any) -> Any:
    name = f"llvm.vector.reduce.add.v{WIDTH}i32"
    reduce = declared(builder, ir.FunctionType(_INT32, [_VECTOR]), name)
    return builder.sext(builder.call(reduce, [lanes]), ir.IntType(64))


load_row = instruction(_ROW(int64, int64), _load)
add_rows = instruction(_ROW(_ROW, _ROW), _add_rows)
positive_row = instruction(_ROW(_ROW), _positive)
narrow = instruction(_ROW(_LANES), lambda builder, lanes: builder.trunc(lanes, _STORED))
widen = instruction(_LANES(_ROW), lambda builder, row: builder.sext(row, _VECTOR))
spread = instruction(_LANES(int64), lambda builder, number: splat(builder, number, _VECTOR))
positive = instruction(_LANES(_LANES), _positive)
add = instruction(_LANES(_LANES, _LANES), lambda builder, one, other: builder.add(one, other))
multiply = instruction(_LANES(_LANES, _LANES), lambda builder, one, other: builder.mul(one, other))
shift = instruction(_LANES(_LANES, _LANES), lambda builder, lanes, by: builder.ashr(lanes, by))
mix = instruction(_LANES(_ROW, int64), _mix)
wasm_mix = instruction(_LANES(_ROW, int64), _mix_in_a_loop)
total = instruction(int64(_LANES), _total)
