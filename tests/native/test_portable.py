"""The compiled code that we ship."""

import platform
import subprocess
import sys

import llvmlite.binding as llvm
import numpy as np
import pytest

from parlour.native import portable, program
from parlour.native.lowering import machine_for
from parlour.native.portable import SHIPPED, Portable
from parlour.native.program import Program, folder_of
from parlour.trap.engine.backends.interface import ENTRY_POINTS
from parlour.trap.engine.kernel.layout import FRAME, pack_positions
from parlour.trap.fen import STARTING_FEN, parse_fen
from tools.portable import ALL_ENTRY_POINTS

FIRST_USE = """
import sys
from parlour.trap import Board
from parlour.trap.engine import Engine, Limit
from parlour.ubongo import SETS, count_solutions
print(Engine(seed=1).analyse(Board(), Limit(depth=9))[0],
      count_solutions(["#" * 20] * 3, SETS["pentomino"].tiles, True))
print("numba" in sys.modules)
"""


def shipped(entry_points):
    found = Portable.read(folder_of(entry_points) / SHIPPED)
    assert found, "the source has changed: run `uv run python -m tools.portable`"
    return found


def perft(loaded):
    start = pack_positions([parse_fen(STARTING_FEN)])[0]
    return loaded.bound("count_paths", np.zeros(4, FRAME), start)(2, 1)


def first_use(monkeypatch, cache, before=""):
    monkeypatch.setenv("PARLOUR_CACHE", str(cache))
    done = subprocess.run([sys.executable, "-c", before + FIRST_USE], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


@pytest.mark.long
@pytest.mark.parametrize("entry_points", ALL_ENTRY_POINTS)
@pytest.mark.parametrize("triple", ["arm64-apple-darwin", "aarch64-linux-gnu", "x86_64-pc-windows-msvc-elf"])
def test_it_is_made_from_todays_source_and_for_no_processor_in_particular(entry_points, triple):
    module, machine = llvm.parse_bitcode(shipped(entry_points).bitcode), machine_for(triple)
    outside = [each.name for each in module.functions if each.is_declaration]
    assert [name for name in outside if not name.startswith("llvm.") or "x86" in name] == []
    module.triple, module.data_layout = triple, str(machine.target_data)
    assert machine.emit_object(module)


def test_an_edit_to_its_source_makes_it_unfit(monkeypatch, tmp_path):
    for name in shipped(ENTRY_POINTS).sources:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(
            (portable.PACKAGE_DIR / name).read_text("utf-8"), "utf-8", newline="\r\n"
        )
    monkeypatch.setattr(portable, "PACKAGE_DIR", tmp_path)
    assert shipped(ENTRY_POINTS)
    (tmp_path / "trap/engine/kernel/pruning.py").write_text("")
    assert Portable.read(folder_of(ENTRY_POINTS) / SHIPPED) is None


@pytest.mark.long
def test_with_an_empty_cache_nothing_waits_for_numba(monkeypatch, tmp_path):
    found, has_numba = first_use(monkeypatch, tmp_path)
    assert (found.endswith(" 8"), has_numba, [*tmp_path.rglob(SHIPPED)]) == (True, "False", [])


@pytest.mark.long
def test_where_it_cannot_be_read_a_fresh_compile_finds_the_same(monkeypatch, tmp_path):
    too_new = """
from parlour.native.portable import PACKAGE_DIR, Portable
read = Portable.read
Portable.read = lambda at: read(at)._replace(bitcode=b"BC") if at.is_relative_to(PACKAGE_DIR) else read(at)
"""
    assert first_use(monkeypatch, tmp_path / "a", too_new) == first_use(monkeypatch, tmp_path / "b")
    assert len([*tmp_path.rglob(SHIPPED)]) == len(ALL_ENTRY_POINTS) == 2


def test_damaged_machine_code_is_made_again_and_wrong_arguments_never_reach_it(tmp_path):
    loaded = Program(shipped(ENTRY_POINTS), tmp_path)
    (file,) = tmp_path.iterdir()
    file.write_bytes((whole := file.read_bytes())[:200].ljust(len(whole), b"\0"))
    assert perft(Program(shipped(ENTRY_POINTS), tmp_path)) == perft(loaded) == 3717
    assert file.read_bytes() == whole
    with pytest.raises(TypeError, match="count_paths takes"):
        loaded.bound("count_paths", np.zeros(4, FRAME), np.zeros(20, np.int64))


@pytest.mark.long
def test_it_uses_this_processors_vectors():
    machine, name = program._this_machine()
    module = llvm.parse_bitcode(shipped(ENTRY_POINTS).bitcode)
    module.triple, module.data_layout = machine.triple, str(machine.target_data)
    is_arm = platform.machine().lower() in ("arm64", "aarch64")
    widest = ".4s" if is_arm else "zmm" if "+avx512bw" in name else "ymm" if "+avx2" in name else "xmm"
    assert widest in machine.emit_assembly(module)
