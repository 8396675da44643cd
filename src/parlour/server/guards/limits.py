"""Size limits, and token-bucket rate limits that leave room for several classrooms behind one address."""

import ipaddress
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import orjson
from prometheus_client import Gauge
from starlette.requests import HTTPConnection

from parlour.core.refusal import RefusalError, too_large
from parlour.core.service import Budget
from parlour.core.text import N_

MAX_BYTES = 64 * 1024
MAX_DEPTH = 12
MAX_SOCKETS, MAX_SOCKETS_PER_ADDRESS = 20_000, 2_000
RATES: dict[Budget, tuple[int, float]] = {
    "tables": (300, 2),
    "actions": (3_000, 400),
    "analysis": (1_000, 40),
    "printing": (60, 0.5),
    "guesses": (20, 0.1),
    "codes": (60, 0.5),
    "families": (200, 0.05),
    "syncs": (1_000, 100),
}
"""By budget: how many at once, and how many a second after that."""
_MAX_BUCKETS = 100_000
_SOCKETS = Gauge("parlour_sockets", "Open WebSockets")


def address_of(connection: HTTPConnection) -> str:
    address = connection.client.host if connection.client else ""
    if ":" in address and "." not in address:
        with suppress(ValueError):  # one household holds a whole /64
            return str(ipaddress.ip_network(f"{address}/64", strict=False))
    return address


def read_json(data: bytes | str, most: int = MAX_BYTES) -> Any:
    if len(data) > most:
        raise too_large(most)
    try:
        value = orjson.loads(data)
    except orjson.JSONDecodeError as error:
        raise RefusalError(
            "malformed", N_("That is not valid JSON: {problem}."), problem=str(error)
        ) from None
    if len(data) <= 2 * MAX_DEPTH:  # too short to nest so deep, as a heartbeat is
        return value
    layer = [value]
    for _ in range(MAX_DEPTH + 1):
        if not (nested := [each for each in layer if isinstance(each, dict | list)]):
            return value
        layer = [inner for each in nested for inner in (each.values() if isinstance(each, dict) else each)]
    raise RefusalError("malformed", N_("The JSON is nested more than {most} deep."), most=MAX_DEPTH)


class RateLimiter:
    def __init__(self, is_on: bool) -> None:
        self._is_on = is_on
        self._buckets: dict[tuple[Budget, str], tuple[float, float]] = {}
        self._sockets: Counter[str] = Counter()
        self._socket_count = 0
        self._known: dict[tuple[str, str], None] = {}

    def spend(self, budget: Budget, address: str, cost: int = 1) -> None:
        if not self._is_on:
            return
        (burst, rate), now = RATES[budget], time.monotonic()
        left, since = self._buckets.pop((budget, address), (burst, now))
        left = min(left + (now - since) * rate, burst)
        self._buckets[budget, address] = (left - cost if left >= cost else left), now
        if len(self._buckets) > _MAX_BUCKETS:
            del self._buckets[next(iter(self._buckets))]
        if left < cost:
            raise RefusalError("too_many", N_("That is too quick. Wait a moment, and try again."))

    def knows(self, address: str, secret: str) -> bool:
        return (address, secret) in self._known

    def note_known(self, address: str, secret: str) -> None:
        """Someone at this address has shown that they know it, so trying it from there is no guess."""
        self._known.pop((address, secret), None)
        self._known[address, secret] = None
        if len(self._known) > _MAX_BUCKETS:
            del self._known[next(iter(self._known))]

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        if self._is_on and (
            self._socket_count >= MAX_SOCKETS or self._sockets[address] >= MAX_SOCKETS_PER_ADDRESS
        ):
            raise RefusalError("too_many", N_("Too many pages are open. Close some, and try again."))
        self._count_socket(address, 1)
        try:
            yield
        finally:
            self._count_socket(address, -1)

    def _count_socket(self, address: str, change: int) -> None:
        self._socket_count += change
        self._sockets[address] += change
        if not self._sockets[address]:
            del self._sockets[address]
        _SOCKETS.set(self._socket_count)
