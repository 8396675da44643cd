"""LLVM intrinsics on 64-bit integers for compiled code: bit scans, loads, stores and prefetching."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import int64, types
from numba.extending import intrinsic

_WORD = ir.IntType(64)


def instruction(signature: Any, emit: Callable[..., Any]) -> Any:
    """A function of up to three arguments for compiled code, whose body `emit` writes in LLVM."""

    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return emit(builder, *arguments)

    def unary(_typing: Any, first: Any) -> Any:
        return signature, generate

    def binary(_typing: Any, first: Any, second: Any) -> Any:
        return signature, generate

    def ternary(_typing: Any, first: Any, second: Any, third: Any) -> Any:
        return signature, generate

    return intrinsic((unary, binary, ternary)[len(signature.args) - 1])


def declared(builder: Any, kind: Any, name: str) -> Any:
    """The function of that name in the module that is being built."""
    return builder.module.globals.get(name) or ir.Function(builder.module, kind, name)


def splat(builder: Any, number: Any, kind: Any) -> Any:
    """A vector of 32-bit lanes that all hold a number."""
    zeros = ir.Constant(kind, None)
    first = builder.insert_element(zeros, builder.trunc(number, kind.element), kind.element(0))
    return builder.shuffle_vector(first, first, zeros)


def _load(builder: Any, address: Any) -> Any:
    return builder.load_atomic(builder.inttoptr(address, _WORD.as_pointer()), "monotonic", 8)


def _store(builder: Any, address: Any, value: Any) -> Any:
    builder.store_atomic(value, builder.inttoptr(address, _WORD.as_pointer()), "monotonic", 8)
    return value


def _call(builder: Any, function: Any, first: Any, second: Any) -> Any:
    kind = ir.FunctionType(ir.IntType(32), [_WORD, _WORD])
    return builder.sext(builder.call(builder.inttoptr(function, kind.as_pointer()), [first, second]), _WORD)


def _prefetch(builder: Any, address: Any) -> Any:
    pointer, flag = builder.inttoptr(address, ir.IntType(8).as_pointer()), ir.IntType(32)
    kind = ir.FunctionType(ir.VoidType(), [pointer.type, flag, flag, flag])
    builder.call(
        declared(builder, kind, "llvm.prefetch.p0"),
        [pointer, flag(0), flag(3), flag(1)],
    )
    return address


as_pointer = instruction(
    types.voidptr(int64), lambda builder, address: builder.inttoptr(address, ir.IntType(8).as_pointer())
)
prefetch = instruction(int64(int64), _prefetch)
lowest_bit = instruction(int64(int64), lambda builder, word: builder.cttz(word, ir.IntType(1)(0)))
count_bits = instruction(int64(int64), lambda builder, word: builder.ctpop(word))
shift_down = instruction(int64(int64, int64), lambda builder, word, by: builder.lshr(word, by))
load_word = instruction(int64(int64), _load)
call = instruction(int64(int64, int64, int64), _call)
"""The C function at an address, with two arguments."""
store_word = instruction(int64(int64, int64), _store)
