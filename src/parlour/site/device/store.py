"""Logs in the browser's own database. A table's clock runs only while it is held here."""

import json
import time
from collections.abc import Awaitable, Mapping
from typing import Protocol

from parlour.core.refusal import RefusalError
from parlour.core.text import N_
from parlour.eventlog.store import Append, StoredLog

_LONGEST_STEP_MS = 3_000
"""The clock is read each second while a table is held, so a longer gap means that the device slept."""


class LogDatabase(Protocol):
    """`static/database.js`, with JSON for all but numbers."""

    def read(self, log_id: str, after: int) -> Awaitable[str]: ...

    def append(self, row: str, body: str) -> Awaitable[bool]: ...

    def redact(self, row: str, body: str, earlier: str) -> Awaitable[bool]:
        """As `append`, and in the same transaction replace entries, given as pairs of version and body."""

    def erase(self, log_id: str, version: int) -> Awaitable[bool]:
        """False, with nothing deleted, unless the table is at that version. Version 0 stands for any."""

    def saveTime(self, log_id: str, now: int) -> Awaitable[None]: ...  # noqa: N802 - JavaScript's name


async def _written(writing: Awaitable[bool]) -> bool:
    try:
        return await writing
    except Exception:
        message = N_("This device could not save that, so it has not happened.")
        raise RefusalError("unavailable", message) from None


class DeviceStore:
    outage = -(1 << 60)
    """There never was one: a table's clock stops before anyone could lose by it."""

    def __init__(self, database: LogDatabase) -> None:
        self._database = database
        self._epochs: dict[str, int] = {}
        self._read_at, self._elapsed = time.monotonic(), 0.0

    def now(self) -> int:
        before, self._read_at = self._read_at, time.monotonic()
        self._elapsed += min(1000 * (self._read_at - before), _LONGEST_STEP_MS)
        return int(self._elapsed)

    async def entries(self, log_id: str, after: int) -> StoredLog | None:
        try:
            text = await self._database.read(log_id, after)
        except Exception:
            raise RefusalError("unavailable", N_("This device’s games cannot be read just now.")) from None
        if (found := json.loads(text)) is None:
            return None
        if [number for number, _ in found["entries"]] != [*range(after + 1, found["version"] + 1)]:
            raise ValueError("the log has a gap")
        # Another tab may have got further with the clock, which never runs back.
        epoch = self.now() - found["now"]
        self._epochs[log_id] = min(epoch, self._epochs.get(log_id, epoch))
        return StoredLog(self._epochs[log_id], [body for _, body in found["entries"]])

    def _row(self, entry: Append) -> str:
        """Times are kept as an export has them: on the table's own clock."""
        self._epochs.setdefault(entry.id, entry.epoch)
        times = {"now": self.now(), "due": entry.due, "expires": entry.expires}
        own = {name: None if at is None else at - entry.epoch for name, at in times.items()}
        return json.dumps({"id": entry.id, "version": entry.version, **own, "rules": entry.rules})

    async def append(self, entry: Append) -> bool:
        return await _written(self._database.append(self._row(entry), entry.body))

    async def append_redacting(self, entry: Append, bodies: Mapping[int, str]) -> bool:
        return await _written(
            self._database.redact(self._row(entry), entry.body, json.dumps([*bodies.items()]))
        )

    async def erase(self, log_id: str, version: int) -> bool:
        return await _written(self._database.erase(log_id, version))

    async def resume(self, log_id: str) -> None:
        """Nothing is paused here, since every table stands still unless it is held."""

    async def quarantine(self, log_id: str) -> None:
        self._epochs.pop(log_id, None)

    async def save_time(self, log_id: str, *, and_stop: bool = False) -> None:
        epoch = self._epochs.pop(log_id, None) if and_stop else self._epochs.get(log_id)
        if epoch is not None:
            await self._database.saveTime(log_id, self.now() - epoch)
