"""What `parlour site` refuses, and what it leaves alone."""

import hashlib
import sys

import pytest

from parlour.site import downloads
from parlour.site.folder import write_site
from tests.support.processes import run, run_afresh


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.txt")}


def test_a_folder_that_it_did_not_write_is_refused_untouched(tmp_path):
    (tmp_path / "photos.txt").write_text("ours")
    done = run("site", tmp_path)
    assert (done.returncode, "did not write" in done.stderr) == (2, True)
    assert [path.name for path in tmp_path.iterdir()] == ["photos.txt"]


def test_a_second_build_replaces_its_own_files_and_no_others(tmp_path):
    write_site(tmp_path, {"old/a.txt": b"1", "kept.txt": b"1"})
    (tmp_path / "mine.txt").write_text("ours")
    write_site(tmp_path, {"new/a.txt": b"2", "kept.txt": b"2"})
    assert contents(tmp_path) == {"new/a.txt": b"2", "kept.txt": b"2", "mine.txt": b"ours"}
    assert not (tmp_path / "old").exists()
    with pytest.raises(ValueError, match="in the way"):
        write_site(tmp_path, {"mine.txt": b"3"})


def test_it_says_when_npm_is_missing(tmp_path):
    done = run_afresh("site", tmp_path / "site", env={"PATH": str(tmp_path)})
    assert (done.returncode, "needs npm" in done.stderr, (tmp_path / "site").exists()) == (2, True, False)


def test_a_download_is_checked_when_it_arrives_and_whenever_it_is_used(tmp_path, monkeypatch):
    monkeypatch.setenv("PARLOUR_CACHE", str(tmp_path))
    monkeypatch.setattr(
        downloads, "_command", lambda _: [sys.executable, "-c", "open('a', 'w').write('right')"]
    )
    pinned = downloads.Pinned("pip", "a", "1", hashlib.sha256(b"right").hexdigest())
    downloads.fetched(pinned).write_text("damaged")
    assert downloads.fetched(pinned).read_text() == "right"
    with pytest.raises(ValueError, match="wrong hash"):
        downloads.fetched(pinned._replace(sha256="0"))


def test_a_server_refuses_a_folder_that_is_no_site(tmp_path):
    done = run("serve", "--site", tmp_path, "--db", tmp_path / "db")
    assert (done.returncode, "holds no site" in done.stderr) == (2, True)


def test_it_names_the_extra_when_pip_is_missing(tmp_path, monkeypatch):
    monkeypatch.setenv("PARLOUR_CACHE", str(tmp_path))
    monkeypatch.setitem(sys.modules, "pip", None)
    with pytest.raises(ValueError, match="`site` extra"):
        downloads.fetched(downloads.Pinned("pip", "a", "1", "0"))
