"""A log in memory. Every change takes one path: check, append, commit, then notify.

Concurrency is optimistic. The memory is only a copy, and the log's primary key settles any race with
another server: whoever loses it catches up and decides again.
"""

import asyncio
import logging
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import ClassVar, Generic, Protocol, Self, TypeVar

from parlour.core.game import RuleError
from parlour.core.refusal import RefusalError
from parlour.core.text import N_
from parlour.eventlog.store import Store, TooNewError

MAX_ENTRIES = 10_000
"""Past this, a log takes only what brings it to an end."""
_REPLAY_BATCH = 100
"""After so many entries, a long replay yields to the event loop."""
_logger = logging.getLogger(__name__)


class Versioned(Protocol):
    @property
    def version(self) -> int: ...
    @property
    def at(self) -> int: ...


class Notifiable(Protocol):
    def notify(self) -> None: ...


State = TypeVar("State", bound=Versioned)
Decision = TypeVar("Decision")
Subscriber = TypeVar("Subscriber", bound=Notifiable)


class LiveLog(ABC, Generic[State, Decision, Subscriber]):
    """A subclass says how an entry is replayed, and how a decision is committed."""

    # The messages for the refusals with these codes.
    not_found: ClassVar[str]
    too_new: ClassVar[str]
    damaged: ClassVar[str]

    def __init__(self, store: Store, log_id: str, state: State, epoch: int) -> None:
        self.id, self.state, self.epoch = log_id, state, epoch
        self.paused: int | None = None
        """Where an imported log's clock stands, until one of its players comes."""
        self.gone: RefusalError | None = None
        """Why this copy can no longer follow its log."""
        self.subscribers: list[Subscriber] = []
        self.used_at = time.monotonic()
        self._store = store
        self._lock = asyncio.Lock()
        self._idempotency_keys: set[str] = set()

    @abstractmethod
    def _replay(self, body: str) -> None:
        """Apply a stored entry, and `_publish` the result."""

    @abstractmethod
    async def _commit(self, decision: Decision, action_id: str | None, now: int) -> bool:
        """Store a decision, and `_publish` the result. False if the log has moved on."""

    async def _run_timers(self, now: int) -> bool:
        """Commit whatever is due by now. False if the log has moved on."""
        return True

    def _check_loaded(self) -> None:
        """Raises for damage that a replay does not show."""
        return

    @classmethod
    async def _refusal_for(cls, error: Exception, store: Store, log_id: str) -> RefusalError:
        if isinstance(error, RefusalError):
            return error
        if isinstance(error, TooNewError):  # a newer server can go on with it, so nothing is written
            return RefusalError("too_new", cls.too_new)
        # A room's id holds its code, which lets anyone in.
        details = {"cause": type(error).__name__} | ({} if "." in log_id else {"table": log_id})
        if isinstance(error, MemoryError | RecursionError | OSError):  # the machine's trouble, not the log's
            _logger.error("a log could not be read", extra=details)
            return RefusalError("unavailable", N_("The computer is busy. Try again in a moment."))
        _logger.error("a log is damaged", extra=details)
        await store.quarantine(log_id)
        return RefusalError("damaged", cls.damaged)

    @classmethod
    async def _load(cls, store: Store, log_id: str, opened: Callable[[str, int], Self]) -> Self:
        """`opened` makes the copy from the first entry and the epoch."""
        try:
            if (stored := await store.entries(log_id, 0)) is None:
                raise RefusalError("not_found", cls.not_found)
            live = opened(stored.bodies[0], stored.epoch)
            live.paused = stored.paused
            await live._replay_all(stored.bodies[1:])
            live._check_loaded()
        except Exception as error:
            raise await cls._refusal_for(error, store, log_id) from None
        return live

    @property
    def is_changing(self) -> bool:
        return self._lock.locked()

    def now(self) -> int:
        return max(self._store.now() - self.epoch if self.paused is None else self.paused, self.state.at)

    def notify(self) -> None:
        for subscriber in self.subscribers:
            subscriber.notify()

    def _publish(self, state: State, action_id: str | None, sender: int | None = None) -> None:
        self.state = state
        if action_id is not None:
            self._idempotency_keys.add(f"{sender} {action_id}")
        self.notify()

    def _close(self, refusal: RefusalError) -> None:
        self.gone = refusal
        self.notify()

    async def _replay_all(self, bodies: Sequence[str]) -> None:
        for count, body in enumerate(bodies, 1):
            self._replay(body)
            if count % _REPLAY_BATCH == 0:
                await asyncio.sleep(0)

    async def _catch_up(self) -> bool:
        """Whether the log had moved on."""
        try:
            if (stored := await self._store.entries(self.id, self.state.version)) is None:
                raise RefusalError("not_found", self.not_found)
            self.epoch, self.paused = stored.epoch, stored.paused  # an import may have changed them
            await self._replay_all(stored.bodies)
        except Exception as error:
            if (refusal := await self._refusal_for(error, self._store, self.id)).code != "unavailable":
                self._close(refusal)
            raise refusal from None
        return bool(stored.bodies)

    async def catch_up(self, version: int | None = None) -> None:
        """Read what other servers have added, unless this copy has reached `version` by now."""
        async with self._lock:
            if version is None or version > self.state.version:
                await self._catch_up()

    async def resume(self) -> None:
        async with self._lock:
            await self._store.resume(self.id)
            await self._catch_up()

    async def _try(
        self, decide: Callable[[State], Decision | None], action_id: str | None, sender: int | None
    ) -> bool:
        """False if the log has moved on."""
        now, before = self.now(), self.state
        try:
            if not await self._run_timers(now):
                return False
            if action_id is not None and f"{sender} {action_id}" in self._idempotency_keys:
                return True
            if (decision := decide(self.state)) is None:
                # What is needless on a stale copy may be needed on the log. A timer's commit proves it fresh.
                return self.state is not before or not await self._catch_up()
            return await self._commit(decision, action_id, now)
        except RuleError as error:
            raise RefusalError("against_rules", error) from None

    async def change(
        self,
        decide: Callable[[State], Decision | None],
        action_id: str | None = None,
        sender: int | None = None,
    ) -> None:
        """Returns once the decision is durable, or was already. Raises `RefusalError`.

        `decide` gives None if there is nothing to do. A sender's `action_id` takes effect only once.
        """
        self.used_at = time.monotonic()
        async with self._lock:
            while not self.gone:
                try:
                    if await self._try(decide, action_id, sender):
                        return
                except RefusalError as refusal:
                    # What is wrong on a stale copy may be right on the log.
                    if refusal.code == "unavailable" or self.gone or not await self._catch_up():
                        raise
                else:
                    await self._catch_up()
            raise self.gone
