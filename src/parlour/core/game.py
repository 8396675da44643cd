"""What a table needs of a game. A game is pure: it reads no clock and does no I/O.

Times are milliseconds on the table's clock, which stands still while no server runs.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from parlour.core.models import Action, InputModel, OutputModel
from parlour.core.text import InputError

Options = TypeVar("Options", bound=InputModel)
Dealt = TypeVar("Dealt", bound=InputModel)
Act = TypeVar("Act", bound=Action)
State = TypeVar("State")
View = TypeVar("View", bound=OutputModel)


class MiscalculationError(Exception):
    """A self-test failed on this device, so no computer's move from it can be trusted."""


class RuleError(InputError):
    """A well-formed action that is against the rules."""


@dataclass(frozen=True, slots=True)
class Setup(Generic[Options, Dealt]):
    options: Options
    dealt: Dealt
    computers: tuple[int | None, ...]
    """By seat, a computer's level, or None for a person."""
    edition: int
    """The game's edition when the table was opened, by which the table is judged for good."""


class Wake(NamedTuple):
    """A timer: an action that the table takes at a set time, unless the state changes first."""

    at: int
    seat: int | None
    action: Action


class Thought(NamedTuple):
    """A job for the worker pool: finding a computer's action."""

    seat: int
    work: Callable[[int, float], Action]
    """Runs in another process. It is told a seed, and what share of its usual time it may take."""


class Game(ABC, Generic[Options, Dealt, Act, State, View]):
    edition: int = 1
    """Raise it to correct `apply` or to log something new, and keep the old way for older `Setup`s."""
    seat_counts: range
    computer_levels: range = range(0)
    substitute_level: int | None = None
    """The level of the computer that plays on for someone who leaves. With none, the others win."""
    options_model: type[Options]
    """Also reads stored options, so it may never get stricter. A new check belongs in `deal`."""
    dealt_model: type[Dealt]
    view_model: type[View]
    actions: Sequence[type[Act]]
    """What clients may send."""
    own_actions: Sequence[type[Act]] = ()
    """What only timers and computers do. One that shares a client's `type` extends that client's model."""

    @abstractmethod
    def deal(self, options: Options, seat_count: int, seed: int) -> Dealt:
        """Everything that chance decides, which the table logs. Raises `InputError` for bad options."""

    @abstractmethod
    def start(self, setup: Setup[Options, Dealt], now: int) -> State: ...

    @abstractmethod
    def apply(self, state: State, seat: int | None, action: Act, now: int) -> State:
        """The next state. The one given stays as it was. Raises `RuleError`."""

    @abstractmethod
    def view(self, state: State, seat: int | None) -> View:
        """What a seat, or a spectator, may know."""

    @abstractmethod
    def winners(self, state: State) -> list[int] | None:
        """None until the game is over."""

    def is_no_op(self, state: State, seat: int, action: Act) -> bool:
        """Whether an action asks for what is so already. It then succeeds without being logged."""
        return False

    def wake(self, state: State) -> Wake | None:
        return None

    def thought(self, state: State) -> Thought | None:
        return None

    def after_outage(self, state: State, stopped_at: int) -> Action | None:
        """What the table does, for no seat, once it is served again."""
        return None

    def on_return(self, state: State, seat: int, now: int) -> Action | None:
        """What the table does for a seat on hearing from it."""
        return None

    def after_leaving(self, state: State, seat: int, now: int) -> State:
        """The state once a person has left for good, while another is still at the table."""
        return state

    def is_allowed_when_full(self, state: State, action: Act) -> bool:
        """A full log still takes these, so they must be enough to end any game, and soon run out."""
        return False

    def warm_up(self) -> None:
        """Load what a worker process needs, so that its first job is not slow."""
        return

    def rematch_options(self, state: State, options: Options) -> dict[str, object]:
        """As a client would send them, with whatever the players have settled since the table was opened."""
        return options.model_dump()

    def rematch_order(self, seat_count: int) -> list[int]:
        """By seat of a rematch, the seat that its player had before."""
        return list(range(seat_count))


AnyGame: TypeAlias = Game[Any, Any, Any, Any, Any]
