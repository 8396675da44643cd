"""How a server is set up, and which names it answers to."""

import ipaddress
import os
import socket
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from parlour.core.text import InputError

_HOME_NETWORK_ENDINGS = (".local", ".lan", ".home", ".home.arpa", ".internal", ".localdomain", ".fritz.box")
_DEFAULT_PORTS = {"http": ":80", "https": ":443"}


def is_loopback(name: str) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(name).is_loopback
    return name == "localhost" or name.endswith(".localhost")


def _is_home_name(name: str) -> bool:
    return "." not in name or name.endswith(_HOME_NETWORK_ENDINGS)


def _is_for_home_only(name: str) -> bool:
    with suppress(ValueError):
        return not ipaddress.ip_address(name).is_global
    return is_loopback(name) or _is_home_name(name)


def validate_public_url(url: str) -> str:
    """The address as a browser would write it in an Origin header."""
    with suppress(ValueError):
        parts = urlsplit(url.strip())
        is_bare = parts.path in ("", "/") and not (parts.query or parts.fragment or parts.username)
        if parts.scheme in _DEFAULT_PORTS and parts.hostname and is_bare and parts.port != 0:
            host = parts.netloc.lower().removesuffix(_DEFAULT_PORTS[parts.scheme])
            return f"{parts.scheme}://{host.encode('idna').decode()}"
    raise InputError(
        "The public URL is a scheme and a host, such as https://games.example.org, not “{url}”.", url=url
    )


def lan_address() -> str | None:
    """This machine's address on its network."""
    # Connecting a UDP socket sends nothing. It only asks which interface would be used.
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    with suppress(OSError):
        return next(
            (each for each in socket.gethostbyname_ex(socket.gethostname())[2] if not is_loopback(each)), None
        )
    return None


def default_worker_count() -> int:
    return max(2, min(os.cpu_count() or 2, 4))


@dataclass(frozen=True)
class Settings:
    host: str = "127.0.0.1"
    public_url: str | None = None
    rate_limits: bool = True
    worker_count: int = field(default_factory=default_worker_count)
    site: Path | None = None
    password: str | None = field(default=None, repr=False)
    lan: bool = False
    site_url: str | None = None

    def answers_to(self, name: str) -> bool:
        """Against DNS rebinding: a site can point its own name here, but not an IP address or LAN name."""
        with suppress(ValueError):
            return bool(ipaddress.ip_address(name))
        if is_loopback(name) or name in (self.host.lower(), urlsplit(self.public_url or "").hostname):
            return True
        return not is_loopback(self.host) and _is_home_name(name)

    def invitation_base(self, scheme: str, host_header: str) -> str:
        """The address that other people can use, as well as the server can tell."""
        parts = urlsplit(f"//{host_header}")
        if self.public_url:
            return self.public_url
        if is_loopback(parts.hostname or "") and not is_loopback(self.host) and (address := lan_address()):
            return f"{scheme}://{address}:{parts.port or 80}"
        return f"{scheme}://{host_header}"

    def link_base(self, own_address: str) -> str:
        """Where a game by link opens for someone far away. Empty if there is no such place."""
        is_public = not _is_for_home_only(urlsplit(own_address).hostname or "")
        return self.site_url or (f"{own_address}/" if is_public else "")
