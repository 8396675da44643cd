"""SIMD intrinsics on a block of a move list. LLVM's own vectors for these loops are slow in WebAssembly."""

from typing import Any

from llvmlite import ir
from numba import int64

from parlour.native.bits import declared, instruction, splat

BLOCK = 16
"""A list's last block runs over its end. Nine balls have at most 144 moves, so `MAX_MOVES` leaves room."""
_INT32 = ir.IntType(32)
_VECTOR = ir.VectorType(_INT32, BLOCK)


def _max(builder: Any, address: Any, count: Any) -> Any:
    """The largest of the first `count` numbers."""
    numbers = builder.load(builder.inttoptr(address, _VECTOR.as_pointer()), align=4)
    is_inside = builder.icmp_signed(
        "<", ir.Constant(_VECTOR, [*range(BLOCK)]), splat(builder, count, _VECTOR)
    )
    numbers = builder.select(is_inside, numbers, ir.Constant(_VECTOR, [-(2**31)] * BLOCK))
    reduce = declared(builder, ir.FunctionType(_INT32, [_VECTOR]), f"llvm.vector.reduce.smax.v{BLOCK}i32")
    return builder.sext(builder.call(reduce, [numbers]), count.type)


def _replace(builder: Any, address: Any, old: Any, new: Any) -> Any:
    pointer = builder.inttoptr(address, _VECTOR.as_pointer())
    numbers = builder.load(pointer, align=4)
    is_old = builder.icmp_signed("==", numbers, splat(builder, old, _VECTOR))
    builder.store(builder.select(is_old, splat(builder, new, _VECTOR), numbers), pointer, align=4)
    return address


block_max = instruction(int64(int64, int64), _max)
block_replace = instruction(int64(int64, int64, int64), _replace)
