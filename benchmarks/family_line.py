"""A static host at the far end of an ordinary line: 10 Mbit/s for all connections together, and 40 ms away.

Like GitHub Pages, it compresses with gzip and lets browsers keep a file for ten minutes.
"""

import gzip
import mimetypes
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

BYTES_A_SECOND, ROUND_TRIP = 10e6 / 8, 0.04
_PIECE = 8192


class Line:
    def __init__(self) -> None:
        self._free_at, self._lock = 0.0, threading.Lock()

    def carry(self, size: int) -> None:
        """Wait until so many bytes have passed, behind those that were sent before."""
        with self._lock:
            # A sender that wakes a little late finds that the line has not stood idle meanwhile.
            self._free_at = done = max(self._free_at, time.monotonic() - 0.002) + size / BYTES_A_SECOND
        time.sleep(max(0, done - time.monotonic()))


def _gzipped(folder: Path) -> dict[str, bytes]:
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {f"/{path.relative_to(folder).as_posix()}": gzip.compress(path.read_bytes(), 6) for path in paths}


def compressed_size(folder: Path) -> int:
    return sum(map(len, _gzipped(folder).values()))


@contextmanager
def hosted(folder: Path) -> Iterator[str]:
    """Gives its address."""
    line, files = Line(), _gzipped(folder)

    class Handler(BaseHTTPRequestHandler):
        protocol_version, disable_nagle_algorithm = "HTTP/1.1", True

        def handle(self) -> None:
            time.sleep(2 * ROUND_TRIP)  # TCP's handshake, and TLS's
            with suppress(ConnectionError):
                super().handle()

        def do_GET(self) -> None:
            name = self.path.partition("?")[0]
            name += "index.html" * name.endswith("/")
            is_unchanged = "If-None-Match" in self.headers
            content = b"" if is_unchanged else files.get(name, b"")
            time.sleep(ROUND_TRIP)
            self.send_response(304 if is_unchanged else 200 if content else 404)
            self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "application/octet-stream")
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(content)))
            self.send_header("Cache-Control", "max-age=600")
            self.send_header("ETag", '"1"')
            self.end_headers()
            for start in range(0, len(content), _PIECE):
                line.carry(len(piece := content[start : start + _PIECE]))
                self.wfile.write(piece)

        def log_message(self, *_: object) -> None:
            """A benchmark prints its figures only."""

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.socket.listen(64)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()
