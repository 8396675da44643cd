"""A table's screen while its server is away."""

import asyncio
import os
import signal
import sys
import threading
import time
from contextlib import contextmanager, suppress

import pytest

from tests.support.browsing import PHONE, Fingers, Mouse, covered_by, expect, records, sit, slide
from tests.support.server import Server, Table, until


def test_a_clock_game_loses_no_move_and_no_time_in_a_long_outage(tmp_path, visitor):
    with Server(tmp_path / "parlour.db") as server:
        table = server.table(clock={"seconds": 30})
        (page := visitor()).clock.install()
        sit(page, table, 0)
        sockets = []
        page.on("websocket", lambda socket: sockets.append(socket))
        server.kill()
        expect(page.locator("#trouble")).to_contain_text("The connection is lost")
        assert covered_by(page, "#trouble") == []
        shown = page.text_content("#clock-0")
        slide(Mouse(page), "a1a5")
        for _ in range(15):  # 45 s for the page, and for the server more than the last line allows
            page.clock.run_for(3_000)
            page.wait_for_timeout(200)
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


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot freeze a process")
def test_a_silent_server_is_noticed_and_the_move_is_sent_again(tmp_path, visitor):
    with Server(tmp_path / "parlour.db") as server:
        table = server.table()
        page = sit(visitor(), table, 0)
        os.kill(server.process.pid, signal.SIGSTOP)
        slide(Mouse(page), "a1a5")
        expect(page.locator("#trouble")).to_contain_text("The connection is lost")
        server.kill()
        server.start()
        expect(page.locator("#moves li")).to_have_count(1)
        expect(page.locator("#trouble")).to_be_empty()
        assert table.state()["moves"] == ["a1a5"]


def test_a_move_made_in_an_outage_outlasts_a_reload_and_the_banner_hides_no_clock(tmp_path, visitor):
    with Server(tmp_path / "db") as server:
        table = server.table(clock={"seconds": 600})
        page = sit(visitor(PHONE, locale="de"), table, 0)
        server.kill()
        expect(page.locator("#trouble")).to_be_visible()
        assert covered_by(page, "#trouble") == []
        slide(Fingers(page), "a1a5")
        until(lambda: "a1a5" in str(records(page)))
        page.goto("about:blank")
        server.start()
        page.goto(table.link)
        until(lambda: table.state()["moves"] == ["a1a5"])
        until(lambda: "a1a5" not in str(records(page)))
