"""The tables of one device. A table is played only while a page follows it, and is otherwise paused."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from typing import TypeVar

from parlour.core.game import AnyGame, MiscalculationError
from parlour.core.refusal import RefusalError
from parlour.core.service import Priority
from parlour.core.text import N_, InputError
from parlour.site.device.store import DeviceStore
from parlour.tables.live import LiveTable
from parlour.tables.scheduler import Scheduler
from parlour.tables.tables import Tables

Result = TypeVar("Result")


class InlinePool:
    def __init__(self, on_trouble: Callable[[str], None]) -> None:
        """No request waits for a computer's thought, so its failure is told apart from any."""
        self._on_trouble = on_trouble

    async def run(
        self,
        owner: str,
        work: Callable[[float], Result],
        *,
        needs_warm_up: bool = True,
        priority: Priority = "answer",
    ) -> Result:
        await asyncio.sleep(0.01)  # whatever the page has sent meanwhile goes first
        try:
            return work(1.0)
        except MiscalculationError:
            self._on_trouble("arithmetic")
            message = N_("This browser calculates wrongly, so the computer cannot play. Update the browser.")
            raise RefusalError("against_rules", message) from None
        except Exception as error:
            if not isinstance(error, RefusalError | InputError):
                self._on_trouble("thinking")
            raise


class _WhileFollowed(Scheduler):
    def schedule(self, live: LiveTable, owner: str | None) -> None:
        if live.subscribers:
            super().schedule(live, owner="")


class _Subscriber:
    def __init__(self, live: LiveTable, seat: int | None, show: Callable[[object], None]) -> None:
        self.seat, self._live, self._show = seat, live, show

    def is_present(self) -> bool:
        return True

    def notify(self) -> None:
        if not self._live.gone:
            self._show(self._live.view(self.seat))


class DeviceTables(Tables):
    store: DeviceStore

    def __init__(self, store: DeviceStore, games: Mapping[str, AnyGame], workers: InlinePool) -> None:
        self.workers = workers
        super().__init__(store, self.workers, games)
        self.scheduler = _WhileFollowed(self.workers)
        self._turn = asyncio.Lock()

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """A lock round all work on tables. On release, those that nobody follows are evicted."""
        async with self._turn:
            try:
                yield
            finally:
                for table_id in [name for name, live in self.loaded.items() if not live.subscribers]:
                    self.scheduler.abandon(table_id)
                    del self.loaded[table_id]
                    await self.store.save_time(table_id, and_stop=True)

    async def _evict_unfollowed(self) -> None:
        async with self.turn():
            pass

    async def follow(self, table_id: str, token: str | None, show: Callable[[object], None]) -> None:
        """Until it is cancelled, or the table can no longer be read."""
        subscriber = None
        try:
            async with self.turn():
                live = await self.find(table_id, fresh=True)
                subscriber = _Subscriber(
                    live, None if token is None else await self.seat_of(live, token), show
                )
                live.subscribers.append(subscriber)
                subscriber.notify()
                self.scheduler.schedule(live, "")
            while not live.gone:
                await asyncio.sleep(1)
                if live.table.status == "playing" and live.subscribers[0] is subscriber:
                    await self.store.save_time(table_id)
                    if not live.is_changing:  # a timer or a computer's move may have failed to be saved
                        self.scheduler.schedule(live, "")
            raise live.gone
        finally:
            if subscriber:
                live.subscribers.remove(subscriber)
            self.scheduler.spawn(self._evict_unfollowed())

    async def delete(self, table_id: str, token: str) -> None:
        """A damaged table cannot tell whose it is, and would otherwise keep its names for good."""
        try:
            await self.leave(await self.find(table_id), token, "")
        except RefusalError as refusal:
            if refusal.code != "damaged":
                raise
            await self.store.erase(table_id, 0)

    async def on_other_tab_change(self, table_id: str) -> None:
        """Another tab has added to its log."""
        async with self.turn():
            if live := self.loaded.get(table_id):
                await self.catch_up(live)
