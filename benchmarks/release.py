"""This tree beside an earlier commit, in turns: `python -m benchmarks.release COMMIT [PART...]`.

The parts are `search`, `solver`, `rate`, `memory`, `pages`, `cold`, `headroom` and `visits`. Both sides
get the same input and dependencies.
"""

import asyncio
import gc
import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from unittest.mock import patch

import uvloop
from playwright.sync_api import sync_playwright

from benchmarks.cold_start import first_move
from benchmarks.engine_speed import POSITIONS
from benchmarks.family_line import compressed_size, hosted
from benchmarks.headroom import under_load
from benchmarks.load import Game, Running, close_all, parlour
from benchmarks.pages import WEIGHTS
from benchmarks.peers import ROOT, source_at
from benchmarks.server import BUSY_TABLES, LIVE_TABLES, all_play, seated
from benchmarks.visits import two_visits
from parlour.server.run import tune_process
from parlour.trap.engine.uci.player import OWN_ENGINE, UciPlayer

Figures = dict[str, float]
Measure = Callable[[], Figures]
PAGES = ["", "trap/learn", "trap/analysis", "trap/puzzles", "ubongo/learn", "ubongo/solver"]


@contextmanager
def fresh_server() -> Iterator[Running]:
    with tempfile.TemporaryDirectory() as folder, parlour(f"{folder}/parlour.db") as running:
        running.wait_for_engine()
        yield running


@contextmanager
def search() -> Iterator[Measure]:
    def measure() -> Figures:
        nodes = milliseconds = 0
        for fen in POSITIONS[1:]:  # from the start, an engine varies its moves by chance
            player.new_game()
            said = " ".join(player.ask(f"position fen {fen}\ngo depth 12", "bestmove"))
            nodes += int(re.findall(r"nodes (\d+)", said)[-1])
            milliseconds += int(re.findall(r"time (\d+)", said)[-1])
        return {"nodes to depth 12": nodes, "thousand nodes a second": nodes / milliseconds}

    with UciPlayer(OWN_ENGINE) as player:
        yield measure


@contextmanager
def solver() -> Iterator[Measure]:
    def measure() -> Figures:
        print(file=process.stdin, flush=True)
        assert process.stdout
        return dict(json.loads(process.stdout.readline()))

    command = [sys.executable, "-m", "benchmarks.solver_cases"]
    with subprocess.Popen(
        command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as process:
        yield measure


@contextmanager
def rate() -> Iterator[Measure]:
    games: list[Game] = []

    async def measure() -> Figures:
        # Sockets that were opened sooner would miss the server's pings while the other side starts.
        games.extend(await seated(running, BUSY_TABLES - len(games)))
        return {"moves a second, flat out": len(await all_play(games, 2, 0)) / 2}

    with fresh_server() as running, asyncio.Runner(loop_factory=uvloop.new_event_loop) as runner:
        yield lambda: runner.run(measure())
        runner.run(close_all(games))


@contextmanager
def memory() -> Iterator[Measure]:
    async def measure() -> Figures:
        games = await seated(running, LIVE_TABLES)
        await all_play(games, 8, 1)
        megabytes = running.megabytes()
        await close_all(games)
        return {f"MB with {LIVE_TABLES} tables": megabytes}

    with fresh_server() as running:
        yield lambda: uvloop.run(measure())


def _weights(running: Running) -> Figures:
    with sync_playwright() as playwright:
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
            figures[f"kB for {name}"] = sum(page.evaluate(WEIGHTS))
        return figures


@contextmanager
def pages() -> Iterator[Measure]:
    with fresh_server() as running:
        yield lambda: _weights(running)


@contextmanager
def cold() -> Iterator[Measure]:
    def measure() -> Figures:
        start, wait = first_move()
        return {"seconds to the first move": wait, "that, by the server's own start": wait / start}

    yield _in_this_tree(measure)


@contextmanager
def headroom() -> Iterator[Measure]:
    def measure() -> Figures:
        with fresh_server() as running:
            times, megabytes = uvloop.run(under_load(running))
        cuts = statistics.quantiles(times, n=100)
        return {"median ms": 1000 * cuts[49], "p99 ms": 1000 * cuts[98], "MB": megabytes}

    yield _in_this_tree(measure)


@contextmanager
def visits() -> Iterator[Measure]:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([sys.executable, "-m", "parlour", "site", folder], check=True, capture_output=True)
        size = {"MB of the site, compressed": compressed_size(Path(folder)) / 1e6}
        with hosted(Path(folder)) as url:
            yield lambda: size | two_visits(url)


def _in_this_tree(measure: Measure) -> Measure:
    """For a part that starts its servers only when it measures."""
    return patch.dict(os.environ, PYTHONPATH=os.environ["PYTHONPATH"])(measure)


ROUNDS = {search: 15, solver: 9, rate: 15, memory: 1, pages: 1, cold: 3, headroom: 1, visits: 5}
"""Many short turns, since a machine's speed wanders."""


def main(commit: str, *parts: str) -> None:
    with source_at(commit) as earlier:
        for part, rounds in ROUNDS.items():
            if parts and part.__name__ not in parts:
                continue
            with ExitStack() as stack:
                sides = []
                for source in (ROOT / "src", earlier):
                    with patch.dict(os.environ, PYTHONPATH=str(source)):
                        sides.append(stack.enter_context(part()))
                turns = [[measure() for measure in sides] for _ in range(rounds)]
            for name in turns[0][0]:
                ours, theirs = (statistics.median(turn[side][name] for turn in turns) for side in (0, 1))
                ratio = statistics.median(now[name] / then[name] for now, then in turns)
                print(f"{name}: {ours:,.1f} against {theirs:,.1f}, {ratio:.3f}×", flush=True)


if __name__ == "__main__":
    tune_process()
    gc.disable()  # the client's own pauses would count against the server
    main(*sys.argv[1:])
