"""A table in memory. Every change takes one path: check, append, commit, then tell everyone.

The memory is only a copy. The log's primary key settles any race with another server, and whoever
loses it catches up and judges again.
"""

import asyncio
import logging
import time
from collections.abc import Callable, Mapping
from typing import Any, Protocol

from parlour.core.game import AnyGame, RuleError, Wake
from parlour.core.models import Action
from parlour.core.refusal import RefusalError
from parlour.core.text import N_
from parlour.eventlog.cache import machine_trouble
from parlour.eventlog.redaction import redacted
from parlour.eventlog.store import Append, Store
from parlour.tables.actions import Leave, Reseat
from parlour.tables.entries import Entry, TooNewError, editions_of, label, read_entry, read_opening
from parlour.tables.table import MOST_ENTRIES, Table, advanced, opened
from parlour.tables.views import TableView

UNBEGUN_MS = 7 * 24 * 3600 * 1000
_THINKING_LEASE_MS = 3_000
"""After this long, any server may take up a thought that another began."""
_REPLAYED_AT_ONCE = 100
"""Between so many entries of a long log, other tables get their turn."""
_logger = logging.getLogger(__name__)

Decide = Callable[[Table], tuple[int | None, Action] | None]
"""Given the table as it stands, the seat and action to log, or None if there is nothing to do."""


class Watcher(Protocol):
    seat: int | None

    def is_present(self) -> bool: ...

    def notify(self) -> None: ...


def no_such_table() -> RefusalError:
    return RefusalError("not_found", N_("There is no such table."))


def stored_form(table: Table, body: str, epoch: int) -> Append:
    wake = table.wake()
    due = table.at + _THINKING_LEASE_MS if table.thought() else wake.at if wake else None
    return Append(
        table.id,
        table.version,
        body,
        epoch,
        None if due is None else epoch + due,
        epoch + table.at + UNBEGUN_MS if table.status == "waiting" else None,
        label(table.opening.game, table.needs),
        table.opening.room,
    )


class LiveTable:
    __slots__ = ("_done", "_lock", "_store", "epoch", "gone", "paused", "table", "used_at", "watchers")

    def __init__(self, store: Store, table: Table, epoch: int) -> None:
        self._store = store
        self._lock = asyncio.Lock()
        # Unlike a set, a dict of strings costs the garbage collector nothing.
        self._done: dict[str, None] = {}
        self.table, self.epoch = table, epoch
        self.paused: int | None = None
        """Where an imported table's clock stands, until one of its players comes."""
        self.watchers: list[Watcher] = []
        self.used_at = time.monotonic()
        self.gone: RefusalError | None = None
        """Why this copy can no longer follow its log."""

    @classmethod
    async def load(cls, store: Store, games: Mapping[str, AnyGame], table_id: str) -> "LiveTable":
        try:
            if (stored := await store.entries(table_id, 0)) is None:
                raise no_such_table()
            opening = read_opening(stored.bodies[0], games)
            live = cls(store, opened(table_id, games[opening.game], opening), stored.epoch)
            live.paused = stored.paused
            await live._follow(stored.bodies[1:])
            live.view(None)
        except RefusalError:
            raise
        except Exception as fault:
            raise await _unreadable(store, table_id, fault) from None
        return live

    @property
    def is_busy(self) -> bool:
        return bool(self.watchers) or self._lock.locked()

    @property
    def is_changing(self) -> bool:
        return self._lock.locked()

    def now(self) -> int:
        return max(self._store.now() - self.epoch if self.paused is None else self.paused, self.table.at)

    def wake(self) -> Wake | None:
        return self.table.wake(self._store.outage - self.epoch) if self.paused is None else None

    def view(self, seat: int | None) -> TableView[Any, Any]:
        return self.table.view(seat, self.now())

    def _adopt(self, table: Table, entry: Entry) -> None:
        self.table = table
        if entry.id is not None:
            self._done[f"{entry.seat} {entry.id}"] = None
        for watcher in self.watchers:
            watcher.notify()

    async def _follow(self, bodies: list[str]) -> None:
        for count, body in enumerate(bodies, 1):
            entry = read_entry(body, self.table.game)
            self._adopt(advanced(self.table, entry), entry)
            if count % _REPLAYED_AT_ONCE == 0:
                await asyncio.sleep(0)

    async def _catch_up(self) -> bool:
        try:
            if stored := await self._store.entries(self.table.id, self.table.version):
                self.epoch, self.paused = stored.epoch, stored.paused  # an import may have changed them
                await self._follow(stored.bodies)
                return bool(stored.bodies)
            self.gone = no_such_table()
        except RefusalError:
            raise
        except Exception as fault:
            self.gone = await _unreadable(self._store, self.table.id, fault)
        for watcher in self.watchers:
            watcher.notify()
        raise self.gone

    async def catch_up(self, version: int | None = None) -> None:
        """Read what other servers have added, unless this copy has reached `version` by now."""
        async with self._lock:
            if version is None or version > self.table.version:
                await self._catch_up()

    async def resume(self) -> None:
        async with self._lock:
            await self._store.resume(self.table.id)
            await self._catch_up()

    def _stamped(self, entry: Entry) -> Entry:
        editions = editions_of(self.table.game)
        return entry if editions == self.table.needs else entry._replace(rules=editions)

    def drafted(self, seat: int, action: Reseat) -> Append:
        """The next entry, for a room to commit with its own. It takes no time, so it overtakes no timer."""
        entry = self._stamped(Entry(self.table.at, seat, None, action))
        return stored_form(advanced(self.table, entry), entry.stored(), self.epoch)

    async def _commit(self, entry: Entry) -> bool:
        if not self.table.has_room_for(entry.action):
            message = N_("A table holds {most} actions at most, so this game can now only be ended.")
            raise RefusalError("too_large", message, most=MOST_ENTRIES)
        entry = self._stamped(entry)
        try:
            table = advanced(self.table, entry)
        except RuleError as fault:
            raise RefusalError("against_rules", fault) from None
        stored = stored_form(table, entry.stored(), self.epoch)
        if is_stored := await (
            self._store_leaving(stored, entry) if type(entry.action) is Leave else self._store.append(stored)
        ):
            self._adopt(table, entry)
        return is_stored

    async def _store_leaving(self, stored: Append, entry: Entry) -> bool:
        assert entry.seat is not None
        token_hash, log = self.table.seats[entry.seat].token_hash, await self._store.entries(stored.id, 0)
        assert token_hash
        return log is not None and await self._store.append_redacting(
            stored, redacted(log.bodies, token_hash)
        )

    async def _erase(self) -> bool:
        if is_erased := await self._store.erase(self.table.id, self.table.version):
            self.gone = no_such_table()
            for watcher in self.watchers:
                watcher.notify()
        return is_erased

    async def _try(self, decide: Decide, seat_and_id: tuple[int, str] | None) -> bool:
        now = self.now()
        # A timer may run late, but nothing may overtake it.
        while (wake := self.wake()) and wake.at <= now:
            if not await self._commit(Entry(max(wake.at, self.table.at), wake.seat, None, wake.action)):
                return False
        if seat_and_id and f"{seat_and_id[0]} {seat_and_id[1]}" in self._done:
            return True
        if (decision := decide(self.table)) is None:
            return True
        if self.paused is not None:
            await self._store.resume(self.table.id)
            return False
        if type(decision[1]) is Leave and self.table.people() == [decision[0]]:
            return await self._erase()
        action_id = seat_and_id[1] if seat_and_id else None
        return await self._commit(Entry(now, decision[0], action_id, decision[1]))

    async def change(self, decide: Decide, seat_and_id: tuple[int, str] | None = None) -> None:
        """Returns once the decision is durable, or was already. Raises `RefusalError`."""
        self.used_at = time.monotonic()
        async with self._lock:
            while True:
                if self.gone:
                    raise self.gone
                try:
                    if await self._try(decide, seat_and_id):
                        return
                except RefusalError as refusal:
                    # What is wrong on this copy may be right on the log.
                    if refusal.status != 409 or not await self._catch_up():
                        raise
                else:
                    await self._catch_up()


async def _unreadable(store: Store, table_id: str, fault: Exception) -> RefusalError:
    if isinstance(fault, TooNewError):  # a newer server can play on, so nothing is written
        message = N_("This table needs a newer Parlour. It is kept as it is: upgrade this one to open it.")
        return RefusalError("too_new", message)
    if refusal := machine_trouble(fault, table=table_id):
        return refusal
    _logger.error("a table is damaged", extra={"table": table_id, "cause": type(fault).__name__})
    await store.set_aside(table_id)
    return RefusalError("damaged", N_("This table’s record is damaged. Other tables are not affected."))
