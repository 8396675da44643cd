"""Decorators that compile a function with Numba. Compiled code allocates nothing and frees the GIL.

Numba compiles a function again for each width of integer that it is given, and for each literal. So a
narrow field or a constant is passed on as `int64(value)`.
"""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar, cast

import numba

Function = TypeVar("Function", bound=Callable[..., Any])
Record: TypeAlias = Any
"""One element of a structured NumPy array, whose fields compiled code reads as attributes."""
Array: TypeAlias = Any

OPTIONS = {"nogil": True, "error_model": "numpy", "_nrt": False}
"""`_nrt` turns reference counting off. Numba documents it under `register_jitable`."""
_UNWRAPPED = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, **OPTIONS}


def helper(function: Function) -> Function:
    """Compile a function that only compiled code calls."""
    return cast(Function, numba.njit(**_UNWRAPPED)(function))


def inlined(function: Function) -> Function:
    """A helper that is always copied into its caller, where constant arguments fold away."""
    return cast(Function, numba.njit(forceinline=True, **_UNWRAPPED)(function))


def compiled(function: Function) -> Function:
    """Compile a function that Python calls, anew in each process. What players need is shipped instead."""
    return cast(Function, numba.njit(**OPTIONS)(function))
