"""A game's work away from the table: plain functions from a typed request to a typed answer.

Services know no transport. The server, or the site's worker, parses a request and calls `reply` or `events`.
"""

from __future__ import annotations

import secrets
from collections.abc import AsyncIterator, Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple, Protocol, TypeAlias, TypeVar

from pydantic import BaseModel, Field
from pydantic_core import to_json

from parlour.core.refusal import RefusalError

if TYPE_CHECKING:
    from parlour.paper.sheets import Sheets

Request = TypeVar("Request", bound=BaseModel)
Result = TypeVar("Result")
Budget: TypeAlias = Literal[
    "tables", "actions", "analysis", "printing", "guesses", "codes", "families", "syncs"
]
"""Each has its own rate limit."""
Priority: TypeAlias = Literal["move", "answer", "refinement"]
"""Work waits only for what is as urgent or more: a table's move, an answer, or a better one."""


class RunInWorker(Protocol):
    async def __call__(
        self, work: Callable[[float], Result], *, needs_warm_up: bool = True, priority: Priority = "answer"
    ) -> Result:
        """Run slow work off the event loop. It is given the share of its usual time that it may take."""


class ServiceContext(NamedTuple):
    """What a service is told beside its request."""

    translate: Callable[[str], str] = str
    sheet_makers: Sequence[Callable[[Sheets], None]] = ()
    """What each game adds to a print-and-play PDF."""
    share: float = 1.0
    """How much of its usual time the service may take: less in a crowd."""


class PdfRequest(BaseModel):
    """What every PDF is asked with. Its fields come from a form, so they are read leniently."""

    seed: str = Field(default="", pattern="^[0-9]{0,15}$")
    difficulty: Literal["easy", "mixed", "hard"] = "mixed"
    paper: Literal["a4", "letter"] = "a4"

    def number(self) -> int:
        return print_seed(int(self.seed) if self.seed else None)


def print_seed(seed: int | None) -> int:
    """A new one is short enough to copy off the page."""
    return secrets.randbelow(1_000_000) if seed is None else seed


class File(NamedTuple):
    content: bytes
    media_type: str
    name: str | None = None
    """Given if it is to be saved."""


@dataclass(frozen=True, kw_only=True)
class _Endpoint(Generic[Request]):
    path: str
    """What follows `/api/GAME/`."""
    request: type[Request]
    method: Literal["GET", "POST"] = "POST"
    budget: Budget | None = None
    cost: Callable[[Request], int] = field(default=lambda _request: 1)
    check: Callable[[Request], object] = field(default=lambda _request: None)
    """Raises for a request that is not worth a place in the queue."""
    max_bytes: int | None = None
    """For a request that may be larger than usual."""
    max_text_bytes: int | None = None
    """For one that carries a file: the limit that people are told, which its escaping does not count to."""


@dataclass(frozen=True, kw_only=True)
class Service(_Endpoint[Request]):
    function: Callable[[Request, ServiceContext], object]
    """Its return annotation documents the answer, which is sent as JSON unless it is a `File`."""
    runs: Literal["inline", "worker", "warm worker"] = "inline"
    """All but the first go to a worker, and the last waits until the game has warmed up."""
    priority: Priority = "answer"
    media_type: str = "application/json"

    async def reply(self, request: Request, context: ServiceContext, run_in_worker: RunInWorker) -> File:
        work = partial(_encoded, self.function, request, context)
        if self.runs == "inline":
            return work(context.share)
        return await run_in_worker(work, needs_warm_up=self.runs == "warm worker", priority=self.priority)


@dataclass(frozen=True, kw_only=True)
class Stream(_Endpoint[Request]):
    """A service that streams events, and gives up its worker between them."""

    function: Callable[[Request, ServiceContext, RunInWorker], AsyncIterator[BaseModel]]

    async def events(
        self, request: Request, context: ServiceContext, run_in_worker: RunInWorker
    ) -> AsyncIterator[bytes]:
        """Each as JSON. A refusal on the way is the last."""
        try:
            async for event in self.function(request, context, run_in_worker):
                yield to_json(event)
        except RefusalError as refusal:
            yield to_json(refusal.body(context.translate))


AnyService: TypeAlias = Service[Any] | Stream[Any]


def pdf_service(
    path: str, request: type[Request], function: Callable[[Request, ServiceContext], File]
) -> Service[Request]:
    return Service(
        path=path,
        method="GET",
        request=request,
        function=function,
        media_type="application/pdf",
        runs="worker",
        budget="printing",
    )


def _encoded(
    function: Callable[[Request, ServiceContext], object],
    request: Request,
    context: ServiceContext,
    share: float,
) -> File:
    """The worker serialises its own answer, since a large one would block the event loop."""
    answer = function(request, context._replace(share=share))
    return answer if isinstance(answer, File) else File(to_json(answer), "application/json")
