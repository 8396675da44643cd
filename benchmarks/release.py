"""This tree beside an earlier commit, in turns: `python -m benchmarks.release COMMIT [PART...]`.

The parts are `search`, `server` and `pages`. Both sides get this tree's dependencies and the same input.
"""

import gc
import io
import os
import re
import shutil
import statistics
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import uvloop
from playwright.sync_api import sync_playwright

from benchmarks.engine_speed import POSITIONS
from benchmarks.load import Running, close_all, parlour
from benchmarks.pages import WEIGHT
from benchmarks.server import BUSY_TABLES, LIVE_TABLES, all_play, seated
from parlour.trap.training.uci_player import OWN_ENGINE, UciPlayer
from parlour.web.server import tune_process

Figures = dict[str, float]
ROOT = Path(__file__).parents[1]
PAGES = ["", "trap/learn", "trap/analysis", "trap/puzzles", "ubongo/learn", "ubongo/solver"]


@contextmanager
def fresh_server() -> Iterator[Running]:
    with tempfile.TemporaryDirectory() as folder, parlour(f"{folder}/parlour.db") as running:
        running.wait_for_engine()
        yield running


def search() -> Figures:
    nodes = milliseconds = 0
    with UciPlayer(OWN_ENGINE) as player:
        for fen in POSITIONS[1:]:  # from the start, an engine varies its moves by chance
            player.new_game()
            said = " ".join(player.ask(f"position fen {fen}\ngo depth 14", "bestmove"))
            nodes += int(re.findall(r"nodes (\d+)", said)[-1])
            milliseconds += int(re.findall(r"time (\d+)", said)[-1])
    return {"nodes to depth 14": nodes, "thousand nodes a second": nodes / milliseconds}


def server() -> Figures:
    async def measure(running: Running) -> Figures:
        games = await seated(running, BUSY_TABLES)
        rate = len(await all_play(games, 8, 0)) / 8
        games += await seated(running, LIVE_TABLES - BUSY_TABLES)
        await all_play(games, 4, 1)
        figures = {"moves a second, flat out": rate, f"MB with {LIVE_TABLES} tables": running.megabytes()}
        await close_all(games)
        return figures

    with fresh_server() as running:
        return uvloop.run(measure(running))


def pages() -> Figures:
    with fresh_server() as running, sync_playwright() as playwright:
        browser, figures = playwright.chromium.launch(executable_path=shutil.which("chromium")), {}
        paths = {f"/{path}": path for path in PAGES}
        for game in ("trap", "ubongo"):
            table = running.http.post("/tables", json={"game": game, "seats": ["human"] * 2}).json()["id"]
            for name in "AB":
                running.http.post(f"/tables/{table}/seats", json={"name": name})
            paths[f"a table of {game}"] = f"t/{table}"
        for name, path in paths.items():
            page = browser.new_page(locale="de")
            page.goto(f"http://127.0.0.1:{running.port}/{path}", wait_until="networkidle")
            figures[f"kB for {name}"] = page.evaluate(WEIGHT) / 1000
        return figures


ROUNDS: dict[Callable[[], Figures], int] = {search: 7, server: 5, pages: 1}


def main(commit: str, *parts: str) -> None:
    archive = subprocess.run(["git", "archive", commit, "src"], cwd=ROOT, stdout=subprocess.PIPE, check=True)
    with tempfile.TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
        for part, rounds in ROUNDS.items():
            if parts and part.__name__ not in parts:
                continue
            runs: dict[Path, list[Figures]] = {ROOT: [], Path(folder): []}
            for tree in [*runs] * rounds:
                with patch.dict(os.environ, PYTHONPATH=str(tree / "src")):
                    runs[tree].append(part())
                gc.collect()
            for name in runs[ROOT][0]:
                ours, theirs = (statistics.median(run[name] for run in each) for each in runs.values())
                print(f"{name}: {ours:,.1f} against {theirs:,.1f}, {ours / theirs:.3f}×", flush=True)


if __name__ == "__main__":
    tune_process()
    gc.disable()  # the client's own pauses would count against the server
    main(*sys.argv[1:])
