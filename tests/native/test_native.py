from parlour.native.cache import cache_folder, source_digest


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
