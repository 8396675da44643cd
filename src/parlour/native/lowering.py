"""Lowering Numba functions to CPU-independent LLVM bitcode. It takes many seconds.

Numba picks its target CPU once, so this runs in a process of its own: see `program.run_generic_cpu`.
"""

import importlib
import re
import sys
from collections.abc import Callable, Collection, Iterable
from pathlib import Path
from typing import Any

import llvmlite.binding as llvm
import numba
import numpy as np

from parlour.core.files import PACKAGE_DIR, writing
from parlour.native.bits import as_pointer
from parlour.native.jit import OPTIONS
from parlour.native.portable import Portable, digest_of, kinds_of

_COUNTING = OPTIONS | {"_nrt": True}
"""Only with reference counting may a function return an array. LLVM removes it again here."""
_compile = numba.njit(forceinline=True, no_cpython_wrapper=True, **_COUNTING)
_TYPICAL = "x86_64-unknown-linux-gnu", "x86-64-v3"
"""Its costs decide which loops become vectors. Each processor then runs those on its own vector unit."""


def machine_for(triple: str, **options: str) -> Any:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    return llvm.Target.from_triple(triple).create_target_machine(opt=3, reloc="static", **options)


def linked(codes: Iterable[str], machine: Any, exported: Collection[str]) -> Any:
    """One optimised module."""
    head = f'target datalayout = "{machine.target_data}"\ntarget triple = "{machine.triple}"\n'
    module, *others = (
        llvm.parse_assembly(head + re.sub(r"^target .*\n", "", code, flags=re.M)) for code in codes
    )
    for other in others:
        module.link_in(other)
    for each in (*module.functions, *module.global_variables):
        if not each.is_declaration and each.name not in exported:
            each.linkage = "internal"
    tuning = llvm.create_pipeline_tuning_options(speed_level=3)
    tuning.loop_vectorization = tuning.slp_vectorization = True
    builder = llvm.create_pass_builder(machine, tuning)
    builder.getModulePassManager().run(module, builder)
    return module


def _reader(example: Any, start: int) -> tuple[Callable[[Any], Any], int]:
    """Compiled code that reads a value like `example` from words, and the index after its last word.

    A number is one word, an array is its address and its shape, and a tuple is its items in turn.
    """
    if isinstance(example, np.ndarray):
        (shape, end), dtype = _reader((0,) * example.ndim, start + 1), example.dtype
        return _compile(lambda words: numba.carray(as_pointer(words[start]), shape(words), dtype)), end
    if not isinstance(example, tuple):
        return _compile(lambda words: words[start]), start + 1
    if (kind := type(example)) is not tuple:
        items, end = _reader(tuple(example), start)
        return _compile(lambda words: kind(*items(words))), end
    if not example:
        return _compile(lambda words: ()), start
    first, middle = _reader(example[:-1], start)
    last, end = _reader(example[-1], middle)
    return _compile(lambda words: first(words) + (last(words),)), end  # noqa: RUF005 - Numba cannot unpack here


def entry_point_code(name: str, function: Any, examples: tuple[object, ...]) -> str:
    """A C function that takes the address of its arguments' words, so that all are called in one way."""
    read, _ = _reader(examples, 0)
    signature = numba.int64(numba.types.CPointer(numba.int64))
    callback = numba.cfunc(signature, **_COUNTING)(lambda words: function(*read(words)))
    return f"""{callback.inspect_llvm()}
define i64 @{name}(ptr %words) "wasm-export-name"="{name}" {{
  %result = call i64 @"{callback.native_name}"(ptr %words)
  ret i64 %result
}}
"""


def _sources(folder: Path) -> list[str]:
    """The modules of a folder that the entry points have loaded, and those here that shape the code."""
    loaded = {Path(file) for module in [*sys.modules.values()] if (file := getattr(module, "__file__", None))}
    shaping = (Path(__file__).with_name(name) for name in ("bits.py", "jit.py", "lowering.py"))
    paths = [*shaping, *(path for path in loaded if path.parent == folder)]
    return sorted(path.relative_to(PACKAGE_DIR).as_posix() for path in paths)


def lowered(name: str) -> Portable:
    """`name` is a module, whose `ENTRY_POINTS` has by name a function and examples of its arguments."""
    module = importlib.import_module(name)
    codes = [entry_point_code(each, *entry) for each, entry in module.ENTRY_POINTS.items()]
    whole = linked(codes, machine_for(_TYPICAL[0], cpu=_TYPICAL[1]), module.ENTRY_POINTS)
    sources = _sources(Path(str(module.__file__)).parent)
    kinds = {each: kinds_of(examples) for each, (_, examples) in module.ENTRY_POINTS.items()}
    return Portable(sources, digest_of(sources), kinds, whole.as_bitcode())


if __name__ == "__main__":
    portable = lowered(sys.argv[1])
    with writing(sys.argv[2]) as out:
        out.write(portable.serialise())
