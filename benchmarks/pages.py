"""Frames in drags and celebrations on a slowed-down phone; page weights; a review's time."""

import random
import shutil
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from benchmarks.load import Running, parlour
from benchmarks.peers import timed
from parlour.trap import Board
from parlour.ubongo.laying import solution
from parlour.ubongo.table.actions import as_tiles

SLOWDOWN = 4
WINNER = {"name": "Ann", "animal": "cat"}
FRAME_RATE = "1000 * window.drawn / (performance.now() - window.began)"
WEIGHTS = """[false, true].map((isArt) => performance.getEntries()
  .filter(({name}) => name.includes("/art/") === isArt)
  .reduce((sum, each) => sum + (each.transferSize ?? 0), 0) / 1000)"""
START_COUNTING = """() => {
  if (window.drawn === undefined) (function count() { window.drawn++; requestAnimationFrame(count); })();
  window.drawn = 0;
  window.began = performance.now();
}"""


def measure_drag(page: Page, piece: str) -> str:
    page.wait_for_selector(piece)
    page.wait_for_timeout(1500)
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.evaluate(START_COUNTING)
    page.wait_for_timeout(2000)
    resting, box = page.evaluate(FRAME_RATE), page.locator(piece).bounding_box()
    assert box
    session.send(
        "Input.dispatchTouchEvent",
        {"type": "touchStart", "touchPoints": [{"x": box["x"] + 15, "y": box["y"] + 15}]},
    )
    page.evaluate(START_COUNTING)
    for step in range(180):
        point = {"x": 30 + 5 * abs(step % 120 - 60), "y": 180 + step}
        session.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [point]})
    dragging = page.evaluate(FRAME_RATE)
    assert page.locator(".dragged").count() == 1
    code, art = page.evaluate(WEIGHTS)
    return f"{dragging:.0f} frames a second dragging, {resting:.0f} at rest; {code:.0f} + {art:.0f} kB"


def measure_win(page: Page, server: Running, game: str) -> float:
    """From the winning move to the end of the confetti. The move comes by the API."""
    options = {"fen": "x8/9/9/2ox5/9/9/9/9/o3o3o o 0 1"} if game == "trap" else {"cards": 1}
    seats = ["human", "computer:1"] if game == "trap" else ["human"]
    table = server.http.post("/tables", json={"game": game, "seats": seats, "options": options}).json()["id"]
    token = server.http.post(f"/tables/{table}/seats", json=WINNER).json()["token"]
    page.goto(f"http://127.0.0.1:{server.port}/t/{table}#seat={token}")
    page.wait_for_selector(".movable, .racing")
    page.click("#headline")  # a page plays its sounds only once it has been touched
    page.wait_for_timeout(1500)
    action: dict[str, object] = {"type": "move", "move": "e1e6"}
    if game == "ubongo":
        (card,) = server.http.get(f"/tables/{table}").json()["state"]["cards"]
        action = {
            "type": "lay",
            "tiles": [tile.model_dump() for tile in as_tiles(card["colour"], solution(card["colour"], card))],
        }
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.evaluate(START_COUNTING)
    server.http.post(
        f"/tables/{table}/actions", json={"id": "1", **action}, headers={"Authorization": f"Bearer {token}"}
    )
    page.wait_for_timeout(4500)
    rate: float = page.evaluate(FRAME_RATE)
    assert page.locator(".crowned").is_visible()
    page.close()
    return rate


def review_seconds(server: Running) -> float:
    board, rng = Board(), random.Random(1)
    while len(board.move_stack) < 100:
        board.push(rng.choice(board.legal_moves))
    seconds, answer = timed(
        lambda: server.http.post("/trap/review", json={"moves": list(map(str, board.move_stack))})
    )
    assert "moments" in answer.text
    return seconds


def main(database: str) -> None:
    with parlour(database) as server, sync_playwright() as playwright:
        server.wait_for_engine()
        print(f"a review of 100 plies: {review_seconds(server):.1f} s")
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium-headless-shell") or shutil.which("chromium")
        )
        for button, piece in (
            ("trap-computer", "[data-square=e1].movable"),
            ("ubongo-solo", ".racing [data-tile=red-D]"),
        ):
            page = browser.new_page(
                viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True, locale="de"
            )
            page.goto(f"http://127.0.0.1:{server.port}/{'ubongo/play' * ('ubongo' in button)}")
            page.click(f"#{button}")
            page.wait_for_url("**/t/*")
            page.context.new_cdp_session(page).send("Network.clearBrowserCache")
            page.reload()
            print(f"{button.partition('-')[0]}: {measure_drag(page, piece)}")
            page.close()
            phones = (
                browser.new_page(viewport={"width": 390, "height": 844}, is_mobile=True) for _ in range(5)
            )
            rates = sorted(measure_win(phone, server, button.partition("-")[0]) for phone in phones)
            print(f"through a win: {statistics.median(rates):.0f}, from {rates[0]:.0f} to {rates[-1]:.0f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(str(Path(folder) / "parlour.db"))
