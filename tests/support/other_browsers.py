"""Debian's Firefox ESR and WebKitGTK, each with a mouse, behind the few calls that a short game needs."""

import os
import shutil
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress
from importlib import import_module

import pytest

from tests.support.server import free_port, until


def _needs(programs, module):
    why = f"this browser's test needs {', '.join(programs)} and the browser group"
    if not all(map(shutil.which, programs)):
        pytest.skip(why)
    return pytest.importorskip(module, reason=why)


@contextmanager
def _listening(command, port, folder):
    def is_up():
        assert process.poll() is None, (folder / "output").read_text()
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    # With a proxy that is not there, nothing that a browser does by itself can leave this machine.
    nowhere = f"http://127.0.0.1:{free_port()}"
    proxies = {"http_proxy": nowhere, "https_proxy": nowhere, "no_proxy": "127.0.0.1"}
    env = {name: value for name, value in os.environ.items() if "proxy" not in name.lower()}
    with (folder / "output").open("w") as output:
        process = subprocess.Popen(
            command,
            env=env | proxies | {"HOME": str(folder)},
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
    try:
        until(is_up, 60)
        yield
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()


class Browser:
    def __init__(self, goto, run, perform):
        self.goto, self._run, self._perform = goto, run, perform

    def ask(self, selector, expression="it.textContent"):
        """Something of the first element that matches, or None."""
        shown = "(document.querySelector('iframe:only-of-type')?.contentDocument ?? document)"
        return self._run(
            f"const it = {shown}.querySelector(arguments[0]); return it && ({expression})", selector
        )

    def centre(self, selector):
        box = until(lambda: self.ask(selector, "it.getBoundingClientRect().toJSON()"))
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def drag(self, *points):
        first, *rest = (
            {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 30} for x, y in points
        )
        steps = [first, {"type": "pointerDown", "button": 0}, *rest, {"type": "pointerUp", "button": 0}]
        self._perform(
            [{"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}, "actions": steps}]
        )

    def click(self, selector):
        self.drag(self.centre(selector))


@contextmanager
def firefox(folder):
    marionette, port = _needs(["firefox-esr"], "marionette_driver.marionette"), free_port()
    (folder / "user.js").write_text(
        f'user_pref("marionette.port", {port});'
        # With no speech library, asking for voices slides in a bar that moves the board in mid-drag.
        'user_pref("media.webspeech.synth.dont_notify_on_error", true);'
    )
    with _listening(["firefox-esr", "--headless", "--marionette", "--profile", folder], port, folder):
        driver = marionette.Marionette("127.0.0.1", port)
        driver.start_session()
        driver.set_window_rect(width=1280, height=900)
        try:
            yield Browser(
                driver.navigate,
                lambda script, *values: driver.execute_script(script, values),
                driver.actions.perform,
            )
        finally:
            driver.delete_session()


@contextmanager
def webkit(folder):
    webdriver, port = _needs(["WebKitWebDriver", "xvfb-run"], "selenium.webdriver"), free_port()
    command = [
        "env",
        "WEBKIT_DISABLE_COMPOSITING_MODE=1",  # Xvfb has no GPU, and imitating one doubles the work
        "WEBKIT_SKIA_ENABLE_CPU_RENDERING=1",
        "xvfb-run",
        "--auto-servernum",
        "-s",
        "-screen 0 1280x900x24",
        "WebKitWebDriver",
        f"--port={port}",
    ]
    with _listening(command, port, folder):
        options, address = webdriver.WebKitGTKOptions(), f"http://127.0.0.1:{port}"
        direct = import_module("selenium.webdriver.remote.client_config").ClientConfig(
            address, proxy=webdriver.Proxy({"proxyType": "direct"})
        )
        connection = import_module("selenium.webdriver.remote.remote_connection").RemoteConnection
        with webdriver.Remote(connection(client_config=direct), options=options) as driver:
            yield Browser(
                driver.get, driver.execute_script, lambda steps: driver.execute("actions", {"actions": steps})
            )
