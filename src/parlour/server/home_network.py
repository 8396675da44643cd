"""Letting phones join: a second listener on this computer's address at home, and its name in mDNS."""

import asyncio
import ipaddress
import logging
import secrets
import socket
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from dataclasses import replace

import uvicorn
from starlette.types import ASGIApp, Receive, Scope, Send

from parlour.core.refusal import RefusalError
from parlour.core.text import N_
from parlour.server import settings as server_settings
from parlour.server.settings import Settings, is_loopback
from parlour.server.uvicorn_config import uvicorn_config
from parlour.storage.server_settings import read_setting, write_setting
from parlour.storage.store import DatabaseStore

_SERVICE = "_http._tcp.local."
_logger = logging.getLogger(__name__)


class _SecondServer(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """They are the first server's."""
        yield


@asynccontextmanager
async def _announcing(name: str, address: str, port: int) -> AsyncIterator[None]:
    from zeroconf.asyncio import AsyncServiceInfo, AsyncZeroconf  # slow to import, and often not needed

    # It warns, with a traceback, whenever it says goodbye from an address that the router has taken away.
    logging.getLogger("zeroconf").setLevel(logging.ERROR)
    label = f"{name.removesuffix('.local')}.{_SERVICE}"
    service = AsyncServiceInfo(_SERVICE, label, port, parsed_addresses=[address], server=f"{name}.")
    async with AsyncZeroconf(interfaces=[address]) as responder:
        # The name is random, so it needs no probing for a rival.
        await responder.async_register_service(service, cooperating_responders=True)
        yield


class HomeNetwork:
    """With `--lan`, the first listener has every address already, so this only announces the name."""

    def __init__(
        self,
        app: ASGIApp,
        state: Mapping[str, object],
        store: DatabaseStore,
        settings: Settings,
        port: int,
    ) -> None:
        self._app, self._state, self._store, self._settings = app, state, store, settings
        self._port = port
        self.has_switch = is_loopback(settings.host) and not settings.public_url
        self.is_on = False
        self._address: str | None = None
        self._name = ""
        self._opened = AsyncExitStack()
        self._changing = asyncio.Lock()

    @property
    def url(self) -> str | None:
        return self._address and f"http://{self._address}:{self._port}"

    @property
    def stable_url(self) -> str | None:
        return f"http://{self._name}:{self._port}" if self._address and self._name else None

    async def start(self) -> None:
        """The switch stands as it was left."""
        stored = await self._store.read(read_setting, self._store.queries.engine, "lan")
        self.is_on = self._settings.lan or (self.has_switch and stored == "on")
        with suppress(RefusalError):  # it is tried again for as long as the server runs
            await self.follow_address()

    async def switch(self, is_on: bool) -> None:
        """Raises `RefusalError`, and then stays as it was."""
        was_on, self.is_on = self.is_on, is_on
        try:
            await self.follow_address()
            if is_on and not self._address:
                raise RefusalError("against_rules", N_("This computer is not on a home network just now."))
            await self._store.write(
                write_setting, self._store.queries.engine, "lan", "on" if is_on else "off"
            )
        except RefusalError:
            self.is_on = was_on
            raise

    async def follow_address(self) -> None:
        """A router may give the computer another at any time. A public one is never opened."""
        async with self._changing:
            address = await asyncio.to_thread(server_settings.lan_address) if self.is_on else None
            if address and not ipaddress.ip_address(address).is_private:
                address = None
            if address == self._address:
                return
            await self.close()
            if address:
                await self._open(address)

    async def _open(self, address: str) -> None:
        if self.has_switch:
            try:
                listener = socket.create_server((address, self._port), backlog=2048)
            except OSError as error:
                message = N_("Phones cannot be let in: {why}.")
                raise RefusalError("against_rules", message, why=error.strerror) from None
            await self._opened.enter_async_context(self._serving(listener, address))
        self._address = address
        engine = self._store.queries.engine
        if not (name := await self._store.read(read_setting, engine, "name")):
            await self._store.write(
                write_setting, engine, "name", name := f"parlour-{secrets.token_hex(2)}.local"
            )
        try:
            await self._opened.enter_async_context(_announcing(name, address, self._port))
            self._name = name
        except OSError as error:  # the plain address works all the same
            _logger.warning("the .local name cannot be announced", extra={"cause": error.strerror})

    @asynccontextmanager
    async def _serving(self, listener: socket.socket, address: str) -> AsyncIterator[None]:
        settings = replace(self._settings, host=address)

        async def serve(scope: Scope, receive: Receive, send: Send) -> None:
            await self._app({**scope, "state": {**self._state, "settings": settings}}, receive, send)

        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        config = uvicorn_config(serve)
        config.lifespan = "off"
        server = _SecondServer(config)
        serving = asyncio.create_task(server.serve([listener]))
        while not (server.started or serving.done()):  # noqa: ASYNC110 - Uvicorn has no event for it
            await asyncio.sleep(0.01)
        try:
            yield
        finally:
            server.should_exit = True
            await serving

    async def close(self) -> None:
        self._address, self._name = None, ""
        await self._opened.aclose()
