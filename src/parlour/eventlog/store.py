"""What a hall needs of the world: somewhere to keep logs, and somewhere to think."""

from collections.abc import Awaitable, Callable, Mapping
from typing import NamedTuple, Protocol, TypeVar

from parlour.core.service import Urgency

Result = TypeVar("Result")

OUTAGE_MS = 1_001
"""How far a store's clock moves in an outage, however long: just past any time that it had told."""


class Append(NamedTuple):
    """An entry, and its table's row in the index as the entry leaves it."""

    id: str
    version: int
    body: str
    epoch: int
    due: int | None
    expires: int | None
    rules: str
    room: str | None = None


class Stored(NamedTuple):
    epoch: int
    """The store's time when the table was opened."""
    bodies: list[str]
    paused: int | None = None
    """The table's own time, if it stands still until a player comes."""


class Store(Protocol):
    """A store that cannot answer raises `RefusalError`."""

    outage: int
    """When, on this clock, it last started again."""

    def now(self) -> int:
        """Milliseconds on a clock that runs only while the tables can be played."""

    async def entries(self, table_id: str, after: int) -> Stored | None:
        """Those after a version, or None if there is no such table. Raises `ValueError` at a gap."""

    def append(self, entry: Append) -> Awaitable[bool]:
        """Resolves once the entry is durable, or to False if that version of the table is taken."""

    async def append_redacting(self, entry: Append, bodies: Mapping[int, str]) -> bool:
        """As `append`, and in the same commit replace earlier entries, given by version."""

    async def erase(self, table_id: str, version: int) -> bool:
        """Delete a table whole. False if it is no longer at that version."""

    async def resume(self, table_id: str) -> None:
        """Start the clock of a paused table."""

    async def set_aside(self, table_id: str) -> None:
        """Stop waking a table. Its entries stay as they are."""


class Thinkers(Protocol):
    async def run(
        self,
        owner: str,
        work: Callable[[float], Result],
        *,
        needs_warmth: bool = True,
        urgency: Urgency = "answer",
    ) -> Result:
        """Owners take turns. `work` is told what share of its usual time it may take: less in a crowd."""
