"""A table as a live log: its timers, its editions, and the redaction of a name when someone leaves."""

from collections.abc import Mapping
from typing import Any, Protocol, Self

from parlour.core.game import AnyGame, Wake
from parlour.core.models import Action
from parlour.core.refusal import RefusalError
from parlour.core.text import N_
from parlour.eventlog.live import MAX_ENTRIES, LiveLog
from parlour.eventlog.redaction import redacted
from parlour.eventlog.store import Append, Store
from parlour.tables.actions import Leave, Reseat
from parlour.tables.entries import Entry, editions_of, read_entry, read_opening, rules_key
from parlour.tables.table import Table, apply_entry, open_table
from parlour.tables.views import TableView

UNSTARTED_EXPIRY_MS = 7 * 24 * 3600 * 1000
_COMPUTER_LEASE_MS = 3_000
"""After this long, any server may take over a computer's move that another began."""
Decision = tuple[int | None, Action]
"""The seat and the action to log."""


class TableSubscriber(Protocol):
    seat: int | None

    def is_present(self) -> bool: ...
    def notify(self) -> None: ...


def to_append(table: Table, body: str, epoch: int) -> Append:
    wake = table.wake()
    due = table.at + _COMPUTER_LEASE_MS if table.thought() else wake.at if wake else None
    return Append(
        table.id,
        table.version,
        body,
        epoch,
        None if due is None else epoch + due,
        epoch + table.at + UNSTARTED_EXPIRY_MS if table.status == "waiting" else None,
        rules_key(table.opening.game, table.needs),
        table.opening.room,
    )


class LiveTable(LiveLog[Table, Decision, TableSubscriber]):
    not_found = N_("There is no such table.")
    too_new = N_("This table needs a newer Parlour. It is kept as it is: upgrade this one to open it.")
    damaged = N_("This table’s record is damaged. Other tables are not affected.")

    @classmethod
    async def load(cls, store: Store, games: Mapping[str, AnyGame], table_id: str) -> Self:
        def opened(body: str, epoch: int) -> Any:
            opening = read_opening(body, games)
            return cls(store, table_id, open_table(table_id, games[opening.game], opening), epoch)

        return await cls._load(store, table_id, opened)

    @property
    def table(self) -> Table:
        return self.state

    def wake(self) -> Wake | None:
        return self.table.wake(self._store.outage - self.epoch) if self.paused is None else None

    def view(self, seat: int | None) -> TableView[Any, Any]:
        return self.table.view(seat, self.now())

    def reseat_entry(self, seat: int, action: Reseat) -> Append:
        """The next entry, for a room to commit with its own. It takes no time, so it overtakes no timer."""
        entry = self._with_editions(Entry(self.table.at, seat, None, action))
        return to_append(apply_entry(self.table, entry), entry.serialise(), self.epoch)

    def _check_loaded(self) -> None:
        self.view(None)

    def _replay(self, body: str) -> None:
        entry = read_entry(body, self.table.game)
        self._publish(apply_entry(self.table, entry), entry.id, entry.seat)

    def _with_editions(self, entry: Entry) -> Entry:
        editions = editions_of(self.table.game)
        return entry if editions == self.table.needs else entry._replace(rules=editions)

    async def _run_timers(self, now: int) -> bool:
        """A timer may run late, but nothing may overtake it."""
        while (wake := self.wake()) and wake.at <= now:
            if not await self._append(Entry(max(wake.at, self.table.at), wake.seat, None, wake.action)):
                return False
        return True

    async def _commit(self, decision: Decision, action_id: str | None, now: int) -> bool:
        seat, action = decision
        if self.paused is not None:
            await self._store.resume(self.id)
            return False
        if type(action) is Leave and self.table.people() == [seat]:
            if is_erased := await self._store.erase(self.id, self.table.version):
                self._close(RefusalError("not_found", self.not_found))
            return is_erased
        return await self._append(Entry(now, seat, action_id, action))

    async def _append(self, entry: Entry) -> bool:
        if not self.table.has_capacity_for(entry.action):
            message = N_("A table holds {most} actions at most, so this game can now only be ended.")
            raise RefusalError("too_large", message, most=MAX_ENTRIES)
        entry = self._with_editions(entry)
        table = apply_entry(self.table, entry)
        row = to_append(table, entry.serialise(), self.epoch)
        is_leave = type(entry.action) is Leave
        if is_stored := await (self._append_leave(row, entry.seat) if is_leave else self._store.append(row)):
            self._publish(table, entry.id, entry.seat)
        return is_stored

    async def _append_leave(self, row: Append, seat: int | None) -> bool:
        assert seat is not None
        token_hash, log = self.table.seats[seat].token_hash, await self._store.entries(self.id, 0)
        assert token_hash
        return log is not None and await self._store.append_redacting(row, redacted(log.bodies, token_hash))
