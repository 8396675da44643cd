"""A table in memory. Every change takes one path: check, append, commit, then tell everyone.

The memory is only a copy. The log's primary key settles any race with another server, and whoever
loses it catches up and judges again.
"""

import asyncio
import logging
import time
from collections.abc import Callable, Mapping
from typing import Any, Protocol

import orjson

from parlour.game import Game, Json, RuleError
from parlour.tables.refusal import RefusalError
from parlour.tables.storage.log import Append
from parlour.tables.storage.store import Store
from parlour.tables.table import Entry, Table, advanced, opened
from parlour.text import N_

MOST_ENTRIES = 10_000
UNBEGUN_MS = 7 * 24 * 3600 * 1000
_THINKING_LEASE_MS = 3_000
"""After this long, any server may take up a thought that another began."""
_logger = logging.getLogger(__name__)

Decide = Callable[[Table], tuple[int | None, Json] | None]
"""Given the table as it stands, the seat and action to log, or None if there is nothing to do."""


class Watcher(Protocol):
    seat: int | None

    def is_present(self) -> bool: ...

    def notify(self) -> None: ...


def no_such_table() -> RefusalError:
    return RefusalError("not_found", N_("There is no such table."))


def stored_form(table: Table, entry: Entry, epoch: int) -> Append:
    wake = table.wake()
    due = table.at + _THINKING_LEASE_MS if table.thought() else wake.at if wake else None
    return Append(
        table.id,
        table.version,
        orjson.dumps(entry).decode(),
        epoch,
        None if due is None or table.version >= MOST_ENTRIES else epoch + due,
        epoch + table.at + UNBEGUN_MS if table.status == "waiting" else None,
    )


class LiveTable:
    __slots__ = ("_done", "_lock", "_store", "epoch", "is_gone", "table", "used_at", "watchers")

    def __init__(self, store: Store, table: Table, epoch: int) -> None:
        self._store = store
        self._lock = asyncio.Lock()
        self._done: dict[
            str, None
        ] = {}  # unlike a set, a dict of strings costs the garbage collector nothing
        self.table, self.epoch = table, epoch
        self.watchers: list[Watcher] = []
        self.used_at = time.monotonic()
        self.is_gone = False

    @classmethod
    async def load(cls, store: Store, games: Mapping[str, Game[Any]], table_id: str) -> "LiveTable":
        def replay() -> LiveTable | None:
            if (stored := store.log.read(table_id, 0)) is None:
                return None
            epoch, (first, *rest) = stored
            live = cls(store, opened(table_id, games, orjson.loads(first)), epoch)
            live._follow(rest)
            live.view(None)
            return live

        try:
            live = await store.read(replay)
        except RefusalError:
            raise
        except Exception as fault:
            raise await _damaged(store, table_id, fault) from None
        if live is None:
            raise no_such_table()
        return live

    @property
    def is_busy(self) -> bool:
        return bool(self.watchers) or self._lock.locked()

    def now(self) -> int:
        return max(self._store.now() - self.epoch, self.table.at)

    def view(self, seat: int | None) -> Json:
        return self.table.view(seat, self.now())

    def _adopt(self, table: Table, entry: Entry) -> None:
        self.table = table
        if entry["id"] is not None:
            self._done[f"{entry['seat']} {entry['id']}"] = None
        for watcher in self.watchers:
            watcher.notify()

    def _follow(self, bodies: list[str]) -> None:
        for entry in map(orjson.loads, bodies):
            self._adopt(advanced(self.table, entry), entry)

    async def _catch_up(self) -> bool:
        try:
            stored = await self._store.read(self._store.log.read, self.table.id, self.table.version)
            if stored:
                self._follow(stored[1])
                return bool(stored[1])
            refusal = no_such_table()
        except RefusalError:
            raise
        except Exception as fault:
            refusal = await _damaged(self._store, self.table.id, fault)
        self.is_gone = True
        for watcher in self.watchers:
            watcher.notify()
        raise refusal

    async def catch_up(self, version: int | None = None) -> None:
        """Read what other servers have added, unless this copy has reached `version` by now."""
        async with self._lock:
            if version is None or version > self.table.version:
                await self._catch_up()

    async def _commit(self, entry: Entry) -> bool:
        if self.table.version >= MOST_ENTRIES:
            raise RefusalError("too_large", N_("A table holds {most} actions at most."), most=MOST_ENTRIES)
        try:
            table = advanced(self.table, entry)
        except RuleError as fault:
            raise RefusalError("against_rules", fault) from None
        if is_stored := await self._store.append(stored_form(table, entry, self.epoch)):
            self._adopt(table, entry)
        return is_stored

    async def _try(self, decide: Decide, seat_and_id: tuple[int, str] | None) -> bool:
        now = self.now()
        # A timer may run late, but nothing may overtake it.
        while (wake := self.table.wake()) and wake.at <= now:
            at = max(wake.at, self.table.at)
            if not await self._commit({"at": at, "seat": wake.seat, "id": None, "action": wake.action}):
                return False
        if seat_and_id and f"{seat_and_id[0]} {seat_and_id[1]}" in self._done:
            return True
        if (decision := decide(self.table)) is None:
            return True
        action_id = seat_and_id[1] if seat_and_id else None
        return await self._commit({"at": now, "seat": decision[0], "id": action_id, "action": decision[1]})

    async def change(self, decide: Decide, seat_and_id: tuple[int, str] | None = None) -> None:
        """Returns once the decision is durable, or was already. Raises `RefusalError`."""
        self.used_at = time.monotonic()
        async with self._lock:
            while True:
                if self.is_gone:
                    raise no_such_table()
                try:
                    if await self._try(decide, seat_and_id):
                        return
                except RefusalError as refusal:
                    # What is wrong on this copy may be right on the log.
                    if refusal.status != 409 or not await self._catch_up():
                        raise
                else:
                    await self._catch_up()


async def _damaged(store: Store, table_id: str, fault: Exception) -> RefusalError:
    _logger.error("a table is damaged", extra={"table": table_id, "cause": type(fault).__name__})
    await store.write(store.log.set_aside, table_id)
    return RefusalError("damaged", N_("This table’s record is damaged. Other tables are not affected."))
