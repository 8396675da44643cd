"""What a table needs of a game. A game is pure: it reads no clock and does no I/O.

Times are milliseconds on the table's clock, which stands still while no server runs.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol, TypeAlias, TypeVar

from pydantic import BaseModel, ConfigDict

from parlour.text import InputError

Json: TypeAlias = dict[str, Any]
Levels: TypeAlias = Sequence[int | None]
"""By seat, a computer's level, or None for a person."""
State = TypeVar("State")


class RuleError(InputError):
    """A well-formed action that is against the rules."""


class Strict(BaseModel):
    """Input from a client. A misspelt field or a number in quotes is refused, not guessed at."""

    model_config = ConfigDict(strict=True, extra="forbid", allow_inf_nan=False)


class Wake(NamedTuple):
    """An action that the table takes at a set time, unless the state changes first."""

    at: int
    seat: int | None
    action: Json


class Thought(NamedTuple):
    """A computer's action that takes real work to find."""

    seat: int
    work: Callable[[float], Json]
    """Runs in another process, and is told what share of its usual time it may take."""


class Game(Protocol[State]):
    seat_counts: range
    computer_levels: range
    options: type[Strict]
    actions: dict[str, type[Strict]]
    """By type, what clients may send. The table's own actions are not among them."""
    warm_up: Callable[[], None] | None
    """Prepares a thinking process, so that the first thought need not."""

    def deal(self, options: Json, seat_count: int, seed: int) -> Json:
        """Everything that chance decides, which the table logs. Raises `InputError` for bad options."""

    def start(self, options: Json, dealt: Json, levels: Levels, now: int) -> State: ...

    def apply(self, state: State, seat: int | None, action: Json, now: int) -> State:
        """The next state. Raises `RuleError`."""

    def view(self, state: State, seat: int | None) -> Json:
        """What a seat, or a spectator, may know."""

    def winners(self, state: State) -> list[int] | None:
        """None until the game is over."""

    def wake(self, state: State) -> Wake | None: ...

    def thought(self, state: State) -> Thought | None: ...

    def rematch_order(self, seat_count: int) -> list[int]:
        """By seat of a rematch, the seat that its player had before."""
