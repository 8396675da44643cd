"""The oldest browsers, and the nearest that can be run here of what Windows and macOS do."""

import asyncio
import ctypes
import errno
import shutil
import socket
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from parlour.core.text import InputError
from parlour.server import run as server
from parlour.server import uvicorn_config
from parlour.tables import worker_pool

ROOT = Path(__file__).parent.parent


def too_new_in(folder):
    if not (shutil.which("node") and (ROOT / "node_modules/doiuse").exists()):
        pytest.skip("checking the oldest browsers needs Node and `npm install`")
    done = subprocess.run(["node", ROOT / "tools/oldest-browsers.js", folder], capture_output=True, text=True)
    assert bool(done.returncode) == bool(done.stderr)
    return done.stderr.splitlines()


@pytest.mark.long
def test_scripts_and_styles_need_no_more_than_the_oldest_browsers():
    assert too_new_in(ROOT / "src") == []


@pytest.mark.parametrize(
    ("name", "text"),
    [("a.js", "requestIdleCallback(() => {});"), ("b.js", "/[a--b]/v;"), ("c.css", "a { & b { top: 0; } }")],
)
@pytest.mark.long
def test_what_the_oldest_browsers_lack_is_found(tmp_path, name, text):
    (tmp_path / name).write_text(text)
    assert too_new_in(tmp_path)[0].startswith(f"{name}:1: ")


def test_on_windows_the_loop_is_one_that_outlives_a_failed_accept(monkeypatch):
    monkeypatch.setattr(uvicorn_config, "sys", SimpleNamespace(platform="win32"))
    assert uvicorn_config.uvicorn_config(print).get_loop_factory() is asyncio.SelectorEventLoop


def test_on_windows_a_worker_lowers_its_priority(monkeypatch):
    classes = []
    kernel = SimpleNamespace(SetPriorityClass=lambda _process, priority: classes.append(priority))
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr(worker_pool, "sys", SimpleNamespace(platform="win32"))
    worker_pool._prepare([], 1)
    assert classes == [0x4000]  # BELOW_NORMAL_PRIORITY_CLASS


@pytest.mark.skipif(sys.platform == "win32", reason="it stands in for macOS")
def test_as_on_macos_a_port_that_is_taken_on_loopback_only_is_noticed(monkeypatch):
    def bind_as_macos_does(address, **_):
        if address[0] == "127.0.0.1":
            raise OSError(errno.EADDRINUSE, "Address already in use")
        return socket.socket()

    monkeypatch.setattr(socket, "create_server", bind_as_macos_does)
    with pytest.raises(InputError, match="already in use"):
        server.listen("0.0.0.0", 8765)
