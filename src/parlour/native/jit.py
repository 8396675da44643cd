"""Decorators that compile a function with Numba. Compiled code allocates nothing and frees the GIL.

Numba compiles a function again for each width of integer that it is given, and for each literal. So a
narrow field or a constant is passed on as `int64(value)`.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias, TypeVar, cast

import numba

from parlour.native.cache import cache_folder
from parlour.native.checked_cache import check_files_of

Function = TypeVar("Function", bound=Callable[..., Any])
Record: TypeAlias = Any
"""One element of a structured NumPy array, whose fields compiled code reads as attributes."""
Array: TypeAlias = Any

_OPTIONS = {"nogil": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}


def helper(function: Function) -> Function:
    """Compile a function that only compiled code calls. It is cached as part of its callers."""
    return cast(Function, numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function))


def inlined(function: Function) -> Function:
    """A helper that is always copied into its caller, where constant arguments fold away."""
    return cast(Function, numba.njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)(function))


def compiled(function: Function) -> Function:
    """Compile a function that Python calls, and cache it on disk. What players need is shipped instead."""
    # The setting is global, and read only here: put it back for the host program's own functions.
    before = numba.config.CACHE_DIR
    numba.config.CACHE_DIR = str(cache_folder(Path(function.__code__.co_filename).parent))
    try:
        dispatcher = numba.njit(cache=True, **_OPTIONS)(function)
    finally:
        numba.config.CACHE_DIR = before
    check_files_of(dispatcher)
    return cast(Function, dispatcher)
