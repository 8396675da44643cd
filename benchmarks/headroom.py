"""2,000 live tables, a move each 4 s, and every socket beating each 2 s: `python -m benchmarks.headroom`.

A number after it sets how many tables. The clients share the machine with the server, so they write
their frames by hand, and parse none.
"""

import asyncio
import gc
import random
import sys
import tempfile
import time
from collections.abc import Callable, Sequence

import uvloop

from benchmarks.load import SHUFFLE, Running, parlour
from benchmarks.server import percentiles
from parlour.server.run import tune_process

TABLES, SECONDS, MOVE_SECONDS, BEAT_SECONDS = 2_000, 40, 4, 2
_TEXT, _PING, _PONG = 0x81, 0x89, 0x8A


def _frame(payload: bytes, kind: int = _TEXT) -> bytes:
    """A mask of zeros changes nothing."""
    return bytes([kind, 0x80 | len(payload), 0, 0, 0, 0]) + payload


_HEARTBEAT = _frame(b'{"ping":0}')


class Page(asyncio.Protocol):
    def __init__(self, table: str, token: str) -> None:
        self._table, self._token, self._unread, self._is_open = table, token, b"", False
        self.seated: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self.on_view: Callable[[], None] = lambda: self.seated.set_result(None)
        self.pongs = 0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.write, self.close = transport.write, transport.close  # type: ignore[attr-defined]
        self.write(
            f"GET /api/tables/{self._table}/live HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\n"
            "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            f"Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n".encode()
        )

    def data_received(self, data: bytes) -> None:
        data = self._unread + data
        if not self._is_open and b"\r\n\r\n" in data:
            self._is_open, data = True, data.partition(b"\r\n\r\n")[2]
            self.write(_frame(f'{{"token":"{self._token}"}}'.encode()))
        while self._is_open and len(data) >= 4:
            start, size = (4, int.from_bytes(data[2:4])) if data[1] == 126 else (2, data[1])
            if len(data) < start + size:
                break
            if data[0] == _PING:
                self.write(_frame(data[start : start + size], _PONG))
            elif data.startswith(b'{"view', start):
                self.on_view()
            self.pongs += data.startswith(b'{"pong', start)
            data = data[start + size :]
        self._unread = data


class Table:
    def __init__(self, pages: Sequence[Page], times: list[float]) -> None:
        self.pages, self._times, self._ply = pages, times, 0
        self.is_waiting = False

    def move(self) -> None:
        """One that finds the last still under way is left out, and that one's time goes on counting."""
        if self.is_waiting:
            return
        mover, opponent, began = self.pages[self._ply % 2], self.pages[1 - self._ply % 2], time.perf_counter()

        def arrive() -> None:
            self._times.append(time.perf_counter() - began)
            self.is_waiting = False

        mover.on_view, opponent.on_view, self.is_waiting = lambda: None, arrive, True
        mover.write(
            _frame(f'{{"id":"{self._ply}","type":"move","move":"{SHUFFLE[self._ply % 4]}"}}'.encode())
        )
        self._ply += 1


def _every(seconds: float, work: Callable[[], None], until: float) -> None:
    loop = asyncio.get_running_loop()

    def ring(at: float) -> None:
        work()
        if at + seconds < until:
            loop.call_at(at + seconds, ring, at + seconds)

    loop.call_at(first := loop.time() + seconds * random.random(), ring, first)


async def under_load(server: Running, count: int = TABLES) -> tuple[list[float], float]:
    """Returns each move's seconds to its opponent, and the server's megabytes."""
    loop, times, tables = asyncio.get_running_loop(), list[float](), []
    for name, tokens in [server.table() for _ in range(count)]:
        pages = [Page(name, token) for token in tokens]
        for page in pages:
            await loop.create_connection(lambda page=page: page, "127.0.0.1", server.port)  # type: ignore[misc]
        await asyncio.gather(*(page.seated for page in pages))
        tables.append(Table(pages, times))
    until, busy = loop.time() + SECONDS, sum(server.process.cpu_times()[:2])
    for table in tables:
        _every(MOVE_SECONDS, table.move, until)
        for page in table.pages:
            _every(BEAT_SECONDS, lambda page=page: page.write(_HEARTBEAT), until)  # type: ignore[misc]
    await asyncio.sleep(SECONDS)
    busy, megabytes = sum(server.process.cpu_times()[:2]) - busy, server.megabytes()
    for _ in range(2 * SECONDS):
        if not any(table.is_waiting for table in tables):
            break
        await asyncio.sleep(0.5)
    pongs = sum(page.pongs for table in tables for page in table.pages)
    print(f"{len(times):,} moves and {pongs:,} heartbeats took {busy / SECONDS:.0%} of a core")
    for page in (page for table in tables for page in table.pages):
        page.close()
    return times, megabytes


if __name__ == "__main__":
    tune_process()
    gc.disable()  # the client's own pauses would count against the server
    with tempfile.TemporaryDirectory() as folder, parlour(f"{folder}/parlour.db") as running:
        running.wait_for_engine()
        seconds, size = uvloop.run(under_load(running, *map(int, sys.argv[1:])))
        print(f"{percentiles(seconds)}, at worst {1000 * max(seconds):.0f} ms; {size:.0f} MB")
