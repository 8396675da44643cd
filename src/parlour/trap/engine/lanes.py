"""Thirty-two integers handled at once. LLVM maps them onto whatever vector unit the machine has."""

from typing import Any

from llvmlite import ir
from numba import int64, types
from numba.core import cgutils
from numba.extending import models, register_model

from parlour.native.bits import instruction
from parlour.trap.engine.network import WIDTH

_INT32 = ir.IntType(32)
_VECTOR = ir.VectorType(_INT32, WIDTH)
_STORED = ir.VectorType(ir.IntType(16), WIDTH)
_ZEROS = ir.Constant(_VECTOR, None)


class LanesType(types.Type):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__("Lanes")


register_model(LanesType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _VECTOR))
_LANES = LanesType()


def _load(builder: Any, table: Any, row: Any) -> Any:
    address = builder.add(table, builder.mul(row, row.type(2 * WIDTH)))
    return builder.sext(builder.load(builder.inttoptr(address, _STORED.as_pointer()), align=2), _VECTOR)


def _spread(builder: Any, number: Any) -> Any:
    first = builder.insert_element(_ZEROS, builder.trunc(number, _INT32), _INT32(0))
    return builder.shuffle_vector(first, first, _ZEROS)


def _positive(builder: Any, lanes: Any) -> Any:
    return builder.select(builder.icmp_signed(">", lanes, _ZEROS), lanes, _ZEROS)


def _lane(builder: Any, lanes: Any, index: Any) -> Any:
    return builder.sext(builder.extract_element(lanes, index), index.type)


def _total(builder: Any, lanes: Any) -> Any:
    name = f"llvm.vector.reduce.add.v{WIDTH}i32"
    reduce = cgutils.get_or_insert_function(builder.module, ir.FunctionType(_INT32, [_VECTOR]), name)
    return builder.sext(builder.call(reduce, [lanes]), ir.IntType(64))


load_row = instruction(_LANES(int64, int64), _load)
spread = instruction(_LANES(int64), _spread)
positive = instruction(_LANES(_LANES), _positive)
add = instruction(_LANES(_LANES, _LANES), lambda builder, one, other: builder.add(one, other))
multiply = instruction(_LANES(_LANES, _LANES), lambda builder, one, other: builder.mul(one, other))
shift = instruction(_LANES(_LANES, _LANES), lambda builder, lanes, by: builder.ashr(lanes, by))
lane = instruction(int64(_LANES, int64), _lane)
total = instruction(int64(_LANES), _total)
