"""Every example in the README and the docs runs.

A `pycon` block is a doctest, and a `python` block a program. In a `console` block each `$` line runs, and
must print what follows it, with `...` for anything. A `text` block after a line that ends in a file's name
is that file. A `sh` block installs, serves or runs for long, so only its `parlour` flags are checked.
"""

import doctest
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.processes import run

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
EXTRAS = {"pettingzoo": "pettingzoo", "openspiel": "pyspiel"}


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def examples(language):
    return [
        pytest.param(page, block, id=f"{page.stem}-{number}")
        for page in PAGES
        for number, block in enumerate(blocks(page, language))
    ]


@pytest.mark.parametrize(("page", "block"), examples("pycon"))
def test_python_sessions(page, block):
    for extra, module in EXTRAS.items():
        if extra in block:
            pytest.importorskip(module, reason=f"this example needs the {extra} extra")
    session = doctest.DocTestParser().get_doctest(block, {}, page.name, None, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(session)
    assert failed == 0 < attempted


@pytest.mark.parametrize(("page", "block"), examples("python"))
def test_bots(server, page, block):
    table = server.table(seats=("human", "computer:1"), join=False)
    done = subprocess.run(
        [sys.executable, "-c", block, table.link], capture_output=True, text=True, timeout=120
    )
    assert (done.stderr, done.stdout.strip()) == ("", table.state()["result"])
    assert table.view()["status"] == "over"


@pytest.mark.long
@pytest.mark.skipif(sys.platform == "win32", reason="the examples are for a POSIX shell")
@pytest.mark.parametrize(("page", "block"), examples("console"))
def test_commands(server, tmp_path, page, block):
    for name, content in re.findall(r"`([\w.]+)`:\n\n```text\n(.*?)```", page.read_text("utf-8"), re.S):
        (tmp_path / name).write_text(content, "utf-8")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    env = os.environ | {"PATH": path, "PARLOUR_DB": server.db, "no_proxy": "*"}
    for command, expected in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.M):
        command = command.replace("http://127.0.0.1:8765", server.url)
        done = subprocess.run(
            command, shell=True, cwd=tmp_path, env=env, capture_output=True, encoding="utf-8"
        )
        shown = (done.stdout + done.stderr).strip()
        assert doctest.OutputChecker().check_output(expected.strip(), shown, doctest.ELLIPSIS), shown


@pytest.mark.parametrize(("page", "block"), examples("sh"))
def test_the_flags_of_commands_that_are_not_run(page, block):
    for line in block.splitlines():
        if found := re.search(r"(?:^|uv run (?:--\S+ \S+ )*)parlour\b(.*)", line):
            done = run(*shlex.split(found[1], comments=True), "--help")
            assert done.returncode == 0, done.stderr
        if found := re.search(r"python -m ([\w.]+)", line):
            module = ROOT / found[1].replace(".", "/")
            assert module.with_suffix(".py").exists() or (module / "__main__.py").exists()
        for path in re.findall(r"\b(?:src|tests)/[\w/.]+", line):
            assert (ROOT / path).exists()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
