import importlib

import pytest

from parlour.native.cache import cache_folder, source_digest
from parlour.native.jit import compiled


def test_an_edit_to_any_file_starts_a_new_cache(tmp_path):
    (tmp_path / "caller.py").write_text("a")
    (tmp_path / "called.py").write_text("b")
    before = source_digest(tmp_path)
    (tmp_path / "called.py").write_text("c")
    assert source_digest(tmp_path) != before


def test_a_cache_that_cannot_be_written_gives_way_to_one_that_can(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("PARLOUR_CACHE", str(tmp_path / "file"))
    folder = cache_folder(tmp_path)
    assert folder.is_dir()
    assert not folder.is_relative_to(tmp_path)


@pytest.mark.parametrize("ending", ["nbi", "nbc"])
@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-99], lambda data: data[:200].ljust(len(data), b"\0")]
)
def test_a_damaged_cache_mends_itself(tmp_path, monkeypatch, ending, damage):
    def run_afresh():
        doubled = compiled(importlib.import_module(tmp_path.name).doubled)
        assert doubled(21) == 42
        return bool(doubled.stats.cache_hits)

    monkeypatch.setenv("PARLOUR_CACHE", str(tmp_path))
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / f"{tmp_path.name}.py").write_text("def doubled(number):\n    return 2 * number")
    assert [run_afresh(), run_afresh()] == [False, True]
    (file,) = tmp_path.rglob(f"*.{ending}")
    file.write_bytes(damage(file.read_bytes()))
    assert [run_afresh(), run_afresh()] == [False, True]
