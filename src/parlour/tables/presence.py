"""Presence across servers. Each broadcasts its own seats every second; nothing is stored."""

import secrets
import time
from collections.abc import Callable, Iterable
from typing import NamedTuple

from parlour.tables.live import LiveTable

_SEATS_PER_NOTICE = 300
"""PostgreSQL takes 8,000 bytes in a notice."""
_SILENT_SECONDS = 4


class _Report(NamedTuple):
    heard_at: float
    round: str
    seats: set[str]
    previous: set[str]
    """A round comes in parts, so the one before counts too."""


def _present(live: LiveTable) -> set[int]:
    return {
        subscriber.seat
        for subscriber in live.subscribers
        if subscriber.seat is not None and subscriber.is_present()
    }


class Presence:
    def __init__(self) -> None:
        self._name = secrets.token_hex(4)
        self._round = self._quiet_rounds = 0
        self._reports: dict[str, _Report] = {}
        self.others: Callable[[], Iterable[tuple[str, int]]] = tuple
        """Who is here besides those at tables: each a log's id and a number in it."""

    def notices(self, tables: Iterable[LiveTable]) -> list[str]:
        self._round += 1
        cutoff = time.monotonic() - _SILENT_SECONDS
        self._reports = {name: report for name, report in self._reports.items() if report.heard_at > cutoff}
        seats = [f"{live.id}:{seat}" for live in tables for seat in _present(live)]
        seats += [f"{place}:{number}" for place, number in self.others()]
        self._quiet_rounds = 0 if seats else self._quiet_rounds + 1
        is_news = self._quiet_rounds <= 2  # others remember one round back
        return [
            " ".join([self._name, str(self._round), *seats[start : start + _SEATS_PER_NOTICE]])
            for start in range(0, (len(seats) + 1) * is_news, _SEATS_PER_NOTICE)
        ]

    def receive(self, notice: str) -> None:
        name, number, *seats = notice.split()
        if name == self._name:
            return
        report = self._reports.get(name)
        if report is None or report.round != number:
            report = self._reports[name] = _Report(
                time.monotonic(), number, set(), report.seats if report else set()
            )
        report.seats.update(seats)

    def is_elsewhere(self, place: str, number: int) -> bool:
        return any(
            f"{place}:{number}" in seats
            for report in self._reports.values()
            for seats in (report.seats, report.previous)
        )

    def away(self, live: LiveTable) -> list[int]:
        if len(here := _present(live)) == len(live.table.seats):
            return []
        return [
            number
            for number, seat in enumerate(live.table.seats)
            if seat.token_hash and number not in here and not self.is_elsewhere(live.id, number)
        ]
