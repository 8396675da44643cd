"""Two machines on a network of their own, as Linux network namespaces. Nothing sent there leaves them."""

import os
import secrets
import subprocess


def _ip(*arguments):
    subprocess.run(["ip", *arguments], check=True, capture_output=True)


class HomeNetwork:
    def __init__(self):
        name = f"parlour-{os.getpid()}-{secrets.token_hex(2)}"
        self.computer, self.phone = f"{name}-computer", f"{name}-phone"
        for machine in (self.computer, self.phone):
            _ip("netns", "add", machine)
        _ip("-n", self.computer, "link", "add", "wifi", "type", "veth", "peer", "wifi", "netns", self.phone)
        for machine, address in ((self.computer, "10.77.0.10"), (self.phone, "10.77.0.1")):
            for device in ("lo", "wifi"):
                _ip("-n", machine, "link", "set", device, "up")
            self.give_address(machine, address)

    def give_address(self, machine, address):
        _ip("-n", machine, "address", "flush", "dev", "wifi")
        _ip("-n", machine, "address", "add", f"{address}/24", "dev", "wifi")
        _ip("-n", machine, "route", "replace", "default", "dev", "wifi")

    @staticmethod
    def on(machine, *command):
        return ["ip", "netns", "exec", machine, *map(str, command)]

    def close(self):
        for machine in (self.computer, self.phone):
            _ip("netns", "delete", machine)
