"""The switch that lets phones join, with the computer and the phone on a network of their own."""

import os
import shlex
import shutil
import subprocess
import sys
from contextlib import ExitStack, closing, contextmanager

import pytest

from tests.support.browsing import PHONE, STILL, chromium_path, earn_star, expect, is_synced, started
from tests.support.networks import HomeNetwork
from tests.support.processes import PARLOUR
from tests.support.server import until

OWN = "http://127.0.0.1:8765"
RESOLVING = """import sys, zeroconf
with zeroconf.Zeroconf() as asker:
    (name := zeroconf.AddressResolverIPv4(f"{sys.argv[1]}.")).request(asker, 5000)
    print(*name.parsed_addresses())"""
SWITCHING = """(on) => fetch("/api/network", {method: "POST", body: JSON.stringify({is_on: on})})
  .then((it) => it.status)"""


@pytest.fixture
def network():
    if sys.platform != "linux" or os.geteuid() or not shutil.which("ip"):
        pytest.skip("network namespaces need Linux, root and iproute2")
    with closing(HomeNetwork()) as made:
        yield made


@contextmanager
def serving(network, database):
    command = network.on(network.computer, *PARLOUR, "serve", "--db", database, "--log-level", "error")
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
        try:
            said = [*iter(lambda: process.stdout.readline().partition("Press Ctrl-C")[0], "")]
            yield "".join(said)
        finally:
            process.terminate()
        assert process.communicate(timeout=30)[0] == ""


def page_on(stack, browser, network, machine, folder, **options):
    script = folder / machine
    script.write_text(f'#!/bin/sh\nexec {shlex.join(network.on(machine, chromium_path()))} "$@"\n')
    script.chmod(0o755)
    launched = browser.browser_type.launch(executable_path=script, args=["--no-proxy-server"])
    return stack.enter_context(closing(launched)).new_page(**STILL, **options)


def test_a_phone_joins_by_the_switch_and_one_scan_follows_a_new_address(browser, network, tmp_path):
    def resolved(name):
        asking = network.on(network.phone, sys.executable, "-c", RESOLVING, name)
        return subprocess.run(asking, capture_output=True, text=True, check=True).stdout.strip()

    def is_refused(url):
        with (
            closing(phone.context.browser.new_page()) as trial,
            pytest.raises(Exception, match="CONNECTION_REFUSED"),
        ):
            trial.goto(url)
        return True

    def scan():
        computer.click("#add-device")
        computer.wait_for_selector("#device-qr svg")
        phone.goto(f"{computer.inner_text('#device-address')}#join={computer.inner_text('#device-code')}")
        phone.wait_for_selector("#me")
        computer.wait_for_selector("#adding", state="hidden")
        return started(phone)

    with ExitStack() as stack:
        computer = page_on(stack, browser, network, network.computer, tmp_path)
        phone = page_on(stack, browser, network, network.phone, tmp_path, **PHONE)
        with serving(network, tmp_path / "db") as said:
            assert ("Other devices" in said, is_refused("http://10.77.0.10:8765")) == (False, True)
            computer.goto(f"{OWN}/players")
            started(computer).click("#lan")
            expect(computer.locator("#lan-address")).to_have_text("http://10.77.0.10:8765")
            name = computer.inner_text("#lan-name").split("/")[2].partition(":")[0]
            assert (name.endswith(".local"), resolved(name)) == (True, "10.77.0.10")

            scan().click("#me")
            started(phone).fill("#name", "Zoë")
            earn_star(phone, "some-puzzle")
            expect(phone.locator("#lan-switch")).to_be_hidden()
            assert phone.evaluate(SWITCHING, False) == 403
            until(lambda: is_synced(phone))

            network.give_address(network.computer, "10.77.0.20")
            expect(computer.locator("#lan-address")).to_have_text("http://10.77.0.20:8765")
            assert resolved(name) == "10.77.0.20"
            expect(scan().locator("#faces .pick")).to_have_text(["Zoë"])
        with serving(network, tmp_path / "db") as said:
            assert ("http://10.77.0.20:8765" in said, name in said) == (True, True)
            phone.reload()
            expect(phone.locator("#faces .pick")).to_have_text(["Zoë"])
            computer.click("#lan")
            expect(computer.locator("#lan-open")).to_be_hidden()
            assert is_refused("http://10.77.0.20:8765")
