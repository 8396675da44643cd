"""Running shipped bitcode without Numba. LLVM compiles it for this CPU, and the result is cached."""

import ctypes
import functools
import hashlib
import os
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import llvmlite.binding as llvm
import numpy as np

from parlour.core.files import PACKAGE_DIR
from parlour.native.cache import cache_folder, read_verified, write_verified
from parlour.native.portable import SHIPPED, Portable, kinds_of, leaves

_FOR_ANY_PROCESSOR = {"NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": "", "NUMBA_LOOP_VECTORIZE": "0"}
_ENTRY = ctypes.CFUNCTYPE(ctypes.c_int64, ctypes.c_void_p)
"""A call through it frees the GIL."""
_loading = threading.Lock()


def run_generic_cpu(module: str, *arguments: str | Path) -> None:
    """Run a module in a process whose Numba targets a generic CPU."""
    subprocess.run(
        [sys.executable, "-m", module, *arguments], env=os.environ | _FOR_ANY_PROCESSOR, check=True
    )


def folder_of(entry_points: str) -> Path:
    return PACKAGE_DIR.joinpath(*entry_points.split(".")[1:-1])


def _this_machine() -> tuple[Any, str]:
    """The target machine, and a key for its CPU, since machines may share a cache."""
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    features = ""
    with suppress(RuntimeError):  # LLVM cannot ask every processor
        features = llvm.get_host_cpu_features().flatten()
    target, cpu = llvm.Target.from_triple(llvm.get_process_triple()), llvm.get_host_cpu_name()
    reloc = "static" if target.name.startswith("x86") else "default"
    machine = target.create_target_machine(
        cpu, features, opt=3, reloc=reloc, codemodel="jitdefault", jit=True
    )
    return machine, f"{machine.triple} {cpu} {features} {llvm.llvm_version_info}"


class Packed:
    """An argument as words. One that many calls share can be packed once, and given in its place."""

    def __init__(self, argument: object) -> None:
        self._alive = leaves([argument])
        self.kinds = kinds_of(self._alive)
        self.words: list[Any] = []
        for each in self._alive:  # as `lowering.py` reads them
            self.words += (each.ctypes.data, *each.shape) if isinstance(each, np.ndarray) else (each,)


class Program:
    def __init__(self, portable: Portable, folder: Path) -> None:
        """Raises `RuntimeError` if this LLVM is too old to read it."""
        machine, name = _this_machine()
        path = folder / f"{hashlib.sha256(name.encode() + portable.bitcode).hexdigest()[:20]}.o"
        if (code := read_verified(path)) is None:
            module = llvm.parse_bitcode(portable.bitcode)
            module.triple, module.data_layout = machine.triple, str(machine.target_data)
            write_verified(path, code := machine.emit_object(module))
        self._engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), machine)
        self._engine.add_object_file(llvm.ObjectFileRef.from_data(code))
        self._engine.finalize_object()
        self._kinds = portable.entry_points
        self._entry_points = {
            each: _ENTRY(self._engine.get_function_address(each)) for each in portable.entry_points
        }

    def bound(self, name: str, *fixed: object) -> Callable[..., int]:
        """An entry point with its first arguments given; the rest are numbers. It is not thread-safe."""
        packed = [each if isinstance(each, Packed) else Packed(each) for each in fixed]
        given, kinds = [kind for each in packed for kind in each.kinds], self._kinds[name]
        if kinds != given + ["number"] * (len(kinds) - len(given)):
            raise TypeError(f"{name} takes {kinds}, not {given}")
        known, entry = [word for each in packed for word in each.words], self._entry_points[name]
        words = (ctypes.c_int64 * (len(known) + len(kinds) - len(given)))(*known)

        def call(*numbers: int, _alive: object = (self, fixed)) -> int:
            words[len(known) :] = [*numbers]
            return int(entry(words))

        return call


def compile_locally(entry_points: str) -> Program:
    folder = cache_folder(folder_of(entry_points))
    if (portable := Portable.read(folder / SHIPPED)) is None:
        run_generic_cpu("parlour.native.lowering", entry_points, folder / SHIPPED)
        portable = Portable.read(folder / SHIPPED)
    assert portable
    return Program(portable, folder)


@functools.cache
def _program(entry_points: str) -> Program:
    if shipped := Portable.read(folder_of(entry_points) / SHIPPED):
        with suppress(RuntimeError):
            return Program(shipped, cache_folder(folder_of(entry_points)))
    return compile_locally(entry_points)


def program(entry_points: str) -> Program:
    """`entry_points` names a module, which is imported only if what we ship does not fit."""
    with _loading:
        return _program(entry_points)
