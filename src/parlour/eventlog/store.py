"""The interface to wherever logs are kept: a server's database, or a browser's."""

from collections.abc import Awaitable, Mapping
from typing import NamedTuple, Protocol

OUTAGE_MS = 1_001
"""How far a store's clock moves in an outage, however long: just past any time that it had reported."""


class TooNewError(Exception):
    """The log needs a game, or an edition, that this Parlour does not have."""


class Append(NamedTuple):
    """An entry to add, with its log's row in the index as the entry leaves it."""

    id: str
    version: int
    body: str
    epoch: int
    due: int | None
    """When the log next needs a server, for a timer or a computer's move."""
    expires: int | None
    rules: str
    room: str | None = None


class StoredLog(NamedTuple):
    epoch: int
    """The store's time when the log was opened."""
    bodies: list[str]
    paused: int | None = None
    """The log's own time, if its clock is stopped until a player comes."""


class Store(Protocol):
    """A store that cannot answer raises `RefusalError`."""

    outage: int
    """When, on this clock, the latest outage ended."""

    def now(self) -> int:
        """Milliseconds on a clock that runs only while games can be played."""

    async def entries(self, log_id: str, after: int) -> StoredLog | None:
        """Those after a version, or None if there is no such log. Raises `ValueError` at a gap."""

    def append(self, entry: Append) -> Awaitable[bool]:
        """Resolves once the entry is durable, or to False if that version of the log is taken."""

    async def append_redacting(self, entry: Append, bodies: Mapping[int, str]) -> bool:
        """As `append`, and in the same commit replace earlier entries, given by version."""

    async def erase(self, log_id: str, version: int) -> bool:
        """Delete a whole log. False if it is no longer at that version."""

    async def resume(self, log_id: str) -> None:
        """Start the clock of a paused log."""

    async def quarantine(self, log_id: str) -> None:
        """Stop running a damaged log's timers. Its entries stay as they are."""
