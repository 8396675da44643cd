"""How long a player's history holds up the first screen, and how much the players' page draws."""

import shutil
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from benchmarks.histories import old_keys
from benchmarks.load import parlour

SIZES = 500, 5000
SLOWDOWN = 4
LONG_TASKS = """window.blocked = 0;
  new PerformanceObserver((list) => { for (const task of list.getEntries()) blocked += task.duration - 50; })
    .observe({ type: "longtask" });"""


def measure(browser: Browser, url: str, games: int) -> tuple[float, float, int]:
    """The medians of the total blocking time and of the time until the stars show, and the count of nodes."""
    page = browser.new_page()
    page.goto(f"{url}/api/health")
    page.evaluate("(keys) => void Object.assign(localStorage, keys)", old_keys(games))
    page.add_init_script(LONG_TASKS)
    page.goto(f"{url}/players")
    page.wait_for_selector("#finished-tables a")
    nodes = page.locator("*").count()
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    blocked, shown = [], []
    for _ in range(5):
        page.goto(url)
        ready = page.wait_for_function("() => window['trap-stars'].textContent && performance.now()")
        shown.append(ready.json_value())
        page.wait_for_timeout(1500)
        blocked.append(page.evaluate("blocked"))
    page.close()
    return statistics.median(blocked), statistics.median(shown), nodes


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        parlour(str(Path(folder) / "parlour.db")) as server,
        sync_playwright() as playwright,
    ):
        server.wait_for_engine()
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium-headless-shell") or shutil.which("chromium")
        )
        for size in SIZES:
            blocking, waiting, count = measure(browser, f"http://127.0.0.1:{server.port}", size)
            print(f"{size} games: blocked {blocking:.0f} ms, shown after {waiting:.0f} ms, {count} nodes")
