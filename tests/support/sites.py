"""The app with no server: a plain host for it, and its screen as a page."""

import re
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from parlour.trap import Board
from tests.support.browsing import cells_in_label

SLOW_MS = 90_000
"""For what waits on Python's start, on a busy machine."""


class StaticHost:
    """It serves a folder under `/games/parlour/`, with no special headers."""

    def __init__(self, folder):
        host = self
        self.folder, self.asked, self.is_cut = folder, [], lambda _path: False

        class Handler(SimpleHTTPRequestHandler):
            def translate_path(self, path):
                self.directory = str(host.folder)
                assert path.startswith("/games/parlour/") or path == "/favicon.ico", path
                return super().translate_path(path.removeprefix("/games/parlour"))

            def copyfile(self, source, output):
                content = source.read()
                host.asked.append((self.path, len(content)))
                output.write(content[: len(content) // 2] if host.is_cut(self.path) else content)

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler, bind_and_activate=False)
        self._server.request_queue_size = 64
        self._server.server_bind()
        self._server.server_activate()
        self.url = f"http://127.0.0.1:{self._server.server_port}/games/parlour/"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()


class Screen:
    """The frame that shows, with the page's own mouse, so that the helpers for pages work on it."""

    def __init__(self, page):
        self.page, self.mouse = page, page.mouse
        self.locator = page.frame_locator("iframe:only-of-type").locator

    def __getattr__(self, name):
        return getattr(self.page.query_selector("iframe:only-of-type").content_frame(), name)

    def click(self, selector):
        self.locator(selector).first.click(timeout=SLOW_MS)

    def wait_for_selector(self, selector):
        self.locator(selector).first.wait_for(timeout=SLOW_MS)

    def open(self, address, ready):
        self.page.goto(address)
        self.wait_for_selector(ready)
        return self

    def board(self, lose_at=5):
        """With light to move."""
        labels = self.locator("[data-square]").evaluate_all("all => all.map((each) => each.ariaLabel)")
        marks = "".join(
            "o" if "light ball" in each else "x" if "dark ball" in each else "." for each in labels
        )
        rows = "/".join(re.findall(".{9}", marks))
        return Board(re.sub(r"\.+", lambda gap: str(len(gap[0])), rows) + " o 0 9", lose_at=lose_at)

    def card(self):
        label = self.locator(".card.face-up").get_attribute("aria-label")
        tiles, cells = re.findall(r"Tile (\w), (\w+)", label), cells_in_label(label.partition("area is")[2])
        height, width = (max(axis) + 1 for axis in zip(*cells, strict=True))
        area = [
            "".join("#" if (row, column) in cells else "." for column in range(width))
            for row in range(height)
        ]
        return {"colour": tiles[0][1], "tiles": [letter for letter, _ in tiles], "area": area}
