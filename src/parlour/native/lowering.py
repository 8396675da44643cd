"""From Numba functions to LLVM code for no processor in particular. It takes many seconds.

Numba settles on a processor once, so this runs in a process of its own: see `program.run_apart`.
"""

import importlib
import re
import sys
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import Any

import llvmlite.binding as llvm
import numba

from parlour.core.files import writing
from parlour.native.jit import helper
from parlour.native.portable import PACKAGE, Portable, digest_of, kinds_of

_TYPICAL = "x86_64-unknown-linux-gnu", "x86-64-v3"
"""Its costs decide which loops become vectors. Each processor then runs those on its own vector unit."""


def code_of(function: Any, kinds: Sequence[Any]) -> tuple[str, str]:
    """A function with all that it calls, and its name there."""
    fresh = helper(function.py_func)
    fresh.compile(signature := tuple(kinds))
    return fresh.inspect_llvm(signature), fresh.overloads[signature].fndesc.mangled_name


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


def _with_entry(name: str, function: Any, examples: Sequence[object]) -> str:
    """An entry takes the address of all its arguments' words, so every one is called in the same way."""
    code, inner = code_of(function, [*map(numba.typeof, examples)])
    kinds = [str(each.type) for each in llvm.parse_assembly(code).get_function(inner).arguments][2:]
    loads = "".join(
        f"  %at{index} = getelementptr i64, ptr %words, i64 {index}\n"
        f"  %word{index} = load {kind}, ptr %at{index}\n"
        for index, kind in enumerate(kinds)
    )
    words = "".join(f", {kind} %word{index}" for index, kind in enumerate(kinds))
    return f"""{code}
define i64 @{name}(ptr %words) {{
  %result = alloca i64
  %fault = alloca ptr
{loads}  call i32 @"{inner}"(ptr %result, ptr %fault{words}) noinline
  %number = load i64, ptr %result
  ret i64 %number
}}
"""


def _sources(folder: Path) -> list[str]:
    """The modules of a folder that the entries have loaded, and those here that shape the code."""
    loaded = {Path(file) for module in [*sys.modules.values()] if (file := getattr(module, "__file__", None))}
    shaping = (Path(__file__).with_name(name) for name in ("bits.py", "jit.py", "lowering.py"))
    paths = [*shaping, *(path for path in loaded if path.parent == folder)]
    return sorted(path.relative_to(PACKAGE).as_posix() for path in paths)


def lowered(name: str) -> Portable:
    """`name` is that of a module whose `ENTRIES` has, by name, a function and examples of its arguments."""
    module = importlib.import_module(name)
    codes = [_with_entry(each, *entry) for each, entry in module.ENTRIES.items()]
    whole = linked(codes, machine_for(_TYPICAL[0], cpu=_TYPICAL[1]), module.ENTRIES)
    sources = _sources(Path(str(module.__file__)).parent)
    kinds = {each: kinds_of(examples) for each, (_, examples) in module.ENTRIES.items()}
    return Portable(sources, digest_of(sources), kinds, whole.as_bitcode())


if __name__ == "__main__":
    portable = lowered(sys.argv[1])
    with writing(sys.argv[2]) as out:
        out.write(portable.stored())
