"""The app with no server: its weight, two visits, a move, its search beside the native one, its memory."""

import functools
import gzip
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import psutil
from playwright.sync_api import BrowserContext, FrameLocator, Page, sync_playwright

from benchmarks.engine_speed import POSITIONS
from benchmarks.family_line import compressed_size, hosted
from benchmarks.in_site import IN_PYTHON
from benchmarks.visits import two_visits

SEARCHING = f"""
import time
from parlour.trap import Board
from parlour.trap.engine import Engine, Limit
engine, nodes = Engine(hash_mb=16), 0
began = time.perf_counter()
for fen in {[*POSITIONS]!r}:
    engine.new_game()
    nodes += engine.analyse(Board(fen), Limit(nodes=1_000_000))[0].nodes
rate = nodes / (time.perf_counter() - began)
"""
TIMING_A_MOVE = """(board, move) => new Promise((done) => {
  const square = (name) => board.querySelector(`[data-square=${name}]`);
  square(move.slice(0, 2)).click();
  const began = performance.now();
  new MutationObserver(() => square(move.slice(2)).matches(".last") && done(performance.now() - began))
    .observe(square(move.slice(2)), { attributes: true });
  square(move.slice(2)).click();
})"""
STARTING_A_GAME = """async () => {
  const screen = () => document.querySelector("iframe:only-of-type")?.contentDocument;
  const find = (selector) => screen()?.querySelector(selector);
  const shown = async (selector) => {
    while (!find(selector)) await new Promise((done) => setTimeout(done, 20));
    return find(selector);
  };
  (await shown("#trap-rival .face")).click();
  await shown(".movable");
  return performance.now();
}"""
SLOWDOWN = 4


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        """A benchmark prints its figures only."""


def screen_of(page: Page) -> FrameLocator:
    return page.frame_locator("iframe:only-of-type")


def tab_processes() -> list[psutil.Process]:
    return [
        each
        for each in psutil.Process().children(recursive=True)
        if "--type=renderer" in " ".join(each.cmdline())
    ]


def slow_down(processes: list[psutil.Process], done: threading.Event) -> None:
    """The browser's own throttle spares workers, so the whole tab is stopped three quarters of the time."""
    while not done.is_set():
        for change, seconds in (
            (psutil.Process.suspend, 0.005 * (SLOWDOWN - 1)),
            (psutil.Process.resume, 0.005),
        ):
            for process in filter(psutil.Process.is_running, processes):
                change(process)
            time.sleep(seconds)


def seconds_to_a_game(context: BrowserContext, url: str, slowed: str) -> float:
    page, done = context.new_page(), threading.Event()
    page.goto(f"{url}licences.txt")
    page.wait_for_timeout(2000)
    if slowed == "the page":
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    brake = threading.Thread(
        target=slow_down, args=[tab_processes() if slowed == "the whole tab" else [], done]
    )
    brake.start()
    page.goto(url, wait_until="commit")
    seconds: float = page.evaluate(STARTING_A_GAME) / 1000
    done.set()
    brake.join()
    page.close()
    return seconds


def measure_play(page: Page) -> None:
    screen = screen_of(page)
    page.evaluate("location.hash = '/trap/play'")
    for control in ("[value=guest]", "#start"):
        screen.locator(control).click()
    screen.locator(".movable").first.wait_for()
    times = []
    for move in (f"{file}{start}{file}{end}" for file in "abcdefghi" for start, end in ("12", "98")):
        page.wait_for_timeout(300)
        times.append(screen.locator("#board").evaluate(TIMING_A_MOVE, move))
    print(f"a move is stored and shown in {statistics.median(times):.0f} ms, at worst {max(times):.0f}")
    for control in ("#resign", "#really-resign", "#review", "#graph"):
        screen.locator(control).click()
    screen.locator("#review-note:not(:has-text('Going'))").wait_for()
    print(
        f"the tab after a review: {max(each.memory_full_info().pss for each in tab_processes()) / 1e6:.0f} MB"
    )


def measure_search(page: Page) -> None:
    ratios = []
    for _ in range(9):
        exec(SEARCHING, native := dict[str, float]())
        ratios.append(page.evaluate(IN_PYTHON, [f"{SEARCHING}rate", ""]) / native["rate"])
    print(f"search, by native speed: {statistics.median(ratios):.2f}, from {min(ratios):.2f}")


def main(folder: Path) -> None:
    subprocess.run([sys.executable, "-m", "parlour", "site", folder / "site"], check=True)
    print(f"in all: {compressed_size(folder / 'site') / 1e6:.1f} MB compressed")
    with hosted(folder / "site") as far_away:
        visits = [two_visits(far_away) for _ in range(5)]
    for name in visits[0]:
        times = [each[name] for each in visits]
        print(f"{name}: {statistics.median(times):.1f}, at worst {max(times):.1f}")
    host = ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Quiet, directory=str(folder / "site")))
    host.socket.listen(64)
    threading.Thread(target=host.serve_forever, daemon=True).start()
    url = f"http://127.0.0.1:{host.server_port}/"
    with sync_playwright() as playwright:
        context = playwright.chromium.launch_persistent_context(
            folder / "profile",
            executable_path=shutil.which("chromium-headless-shell") or shutil.which("chromium"),
            viewport={"width": 390, "height": 844},
            locale="de",
        )
        page, asked = context.pages[0], list[str]()
        page.on(
            "request",
            lambda request: asked.append(request.url.removeprefix(url).split("#")[0] or "index.html"),
        )
        page.goto(url)
        screen_of(page).locator("#kept").wait_for(timeout=60_000)
        first = [
            (folder / "site" / name).read_bytes()
            for name in {*asked}
            if not name.startswith(("parts", "sw", "icon", "manifest"))
        ]
        packed = sum(len(gzip.compress(each)) for each in first)
        print(f"the first screen: {sum(map(len, first)) / 1e3:.0f} kB, or {packed / 1e3:.0f} compressed")
        page.evaluate("document.cookie = 'parlour_language=en'")
        measure_play(page)
        measure_search(page)
        page.goto("about:blank")
        for slowed in ("nothing", "the page", "the whole tab"):
            seconds = statistics.median(seconds_to_a_game(context, url, slowed) for _ in range(3))
            print(f"from a second visit to a game, slowing {slowed} {SLOWDOWN}×: {seconds:.1f} s")
        context.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
