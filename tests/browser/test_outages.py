"""Pages while their server is away."""

import asyncio
import threading
import time
from contextlib import contextmanager, suppress

from parlour.trap.study.puzzles import load_puzzles
from tests.support.browsing import Mouse, covered_by, expect, sit, slide
from tests.support.server import Server, Table, until


def test_a_clock_game_loses_no_move_and_no_time_in_a_long_outage(tmp_path, visitor):
    with Server(tmp_path / "parlour.db") as server:
        table = server.table(clock={"seconds": 30})
        page = sit(visitor(), table, 0)
        sockets = []
        page.on("websocket", lambda socket: sockets.append(socket))
        server.kill()
        expect(page.locator("#trouble")).to_contain_text("The connection is lost")
        assert covered_by(page, "#trouble") == []
        shown = page.text_content("#clock-0")
        slide(Mouse(page), "a1a5")
        page.wait_for_timeout(45_000)
        assert (page.text_content("#clock-0"), sockets) == (shown, [])  # a failed socket would delay the next
        server.start()
        expect(page.locator("#moves li")).to_have_count(1)
        assert table.state()["clock"]["left"][0] >= 1000 * (int(shown.removeprefix("0:")) - 2)


@contextmanager
def slow_handshakes(server, seconds):
    """A way to the server on which each WebSocket's first message is held up."""

    async def pipe(reader, writer):
        with suppress(OSError):
            while data := await reader.read(65_536):
                await asyncio.sleep(seconds * (data.startswith(b"GET") and b"Upgrade: websocket" in data))
                writer.write(data)
        writer.close()

    async def relay(reader, writer):
        their_reader, their_writer = await asyncio.open_connection("127.0.0.1", server.port)
        await asyncio.gather(pipe(reader, their_writer), pipe(their_reader, writer))

    async def serve():
        async with await asyncio.start_server(relay, "127.0.0.1", 0) as listening:
            ports.append(listening.sockets[0].getsockname()[1])
            await asyncio.to_thread(done.wait)

    ports, done = [], threading.Event()
    threading.Thread(target=asyncio.run, args=[serve()], daemon=True).start()
    try:
        yield f"http://127.0.0.1:{until(lambda: ports)[0]}"
    finally:
        done.set()


def test_a_handshake_may_take_ten_seconds(server, visitor):
    table, page = server.table(), visitor()
    with slow_handshakes(server, 10) as url:
        slowly = Table(server, table.id, table.tokens)
        slowly.link = f"{url}/t/{table.id}"
        slide(Mouse(sit(page, slowly, 0)), "a1a5")
        until(lambda: table.state()["moves"])
        page.close()


def test_a_puzzle_and_a_review_outlast_a_failed_request(server, visitor):
    page, puzzle = visitor(), next(each for each in load_puzzles() if len(each.moves) == 3)
    page.goto(f"{server.url}/trap/puzzles#{puzzle.id}")
    page.wait_for_selector(".ball")
    task = page.text_content("#detail")
    page.route("**/position", lambda route: route.abort(), times=1)
    slide(Mouse(page), puzzle.moves[0])
    page.wait_for_selector(f"[data-square={puzzle.moves[1][:2]}].last")
    expect(page.locator("#detail")).to_contain_text(task)

    page.route("**/review", lambda route: route.abort(), times=1)
    page.goto(f"{server.url}/trap/analysis#moves=c1c3+a9a8+e1e3+d9d3&review=1")
    expect(page.locator("#review-note")).to_have_text("These moves mattered most.")


def test_a_hidden_page_is_not_away_however_seldom_it_pings(server, visitor):
    table, page = server.table(), visitor()
    page.clock.install()
    sit(page, table, 0)
    page.evaluate(
        """() => { Object.defineProperty(document, "hidden", {value: true});
        document.dispatchEvent(new Event("visibilitychange", {bubbles: true})); }"""
    )
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    other = sit(visitor(), table, 1)
    time.sleep(7)
    assert other.locator(".away").count() == 0
