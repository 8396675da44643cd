"""Running the server: its socket, its process settings, and its start and end."""

import errno
import gc
import logging
import socket
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress

import uvicorn
from sqlalchemy import Engine

from parlour.core.manifest import Manifest
from parlour.core.text import InputError
from parlour.server.app import create_app
from parlour.server.guards.limits import MAX_SOCKETS
from parlour.server.home_network import HomeNetwork
from parlour.server.settings import Settings
from parlour.server.uvicorn_config import uvicorn_config

DEFAULT_PORT = 8765
_PORTS_TRIED = 20
_logger = logging.getLogger(__name__)


def _check_loopback_is_free(family: socket.AddressFamily, port: int) -> None:
    """macOS lets us bind every address while another program has one, which our browser would reach."""
    socket.create_server(("::1" if family == socket.AF_INET6 else "127.0.0.1", port), family=family).close()


def listen(host: str, port: int | None) -> socket.socket:
    """With no port given, take the default or the first free one after it."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for candidate in [*range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TRIED), 0] if port is None else [port]:
        try:
            if candidate and host in ("0.0.0.0", "::"):
                _check_loopback_is_free(family, candidate)
            listener = socket.create_server((host, candidate), family=family, backlog=2048)
        except OSError as error:
            failure = error
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                break
        else:
            # Accepted sockets inherit this. Nagle's algorithm would delay an answer after a view by 40 ms.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise InputError(
        "Cannot listen on {host}, port {port}: {why}", host=host, port=candidate, why=failure.strerror
    )


def tune_process() -> None:
    # A full garbage collection stalls every table, so it skips what start-up made, and comes seldom.
    gc.freeze()
    gc.set_threshold(5_000, 10, 200)
    # Database threads hold the GIL only briefly, and should not wait long for it.
    sys.setswitchinterval(0.001)
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            wanted = MAX_SOCKETS + 1024
            resource.setrlimit(
                resource.RLIMIT_NOFILE, (max(soft, wanted if hard < 0 else min(wanted, hard)), hard)
            )


def run(
    games: Sequence[Manifest],
    database: Engine,
    settings: Settings,
    listener: socket.socket,
    on_ready: Callable[[HomeNetwork], None],
) -> None:
    port = listener.getsockname()[1]

    def on_startup(network: HomeNetwork) -> None:
        tune_process()
        _logger.info("serving", extra={"port": port, "database": database.dialect.name})
        on_ready(network)

    try:
        uvicorn.Server(uvicorn_config(create_app(games, database, settings, port, on_startup))).run(
            [listener]
        )
    finally:
        _logger.info("stopped")
