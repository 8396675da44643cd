"""What a room needs of a game. A round is a set of ordinary tables, opened together."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from parlour.core.models import Action, InputModel, OutputModel
from parlour.core.teaching import Teaching

Options = TypeVar("Options", bound=InputModel)
State = TypeVar("State")


class Deal(NamedTuple):
    """One table's options, and what it is dealt."""

    options: InputModel
    dealt: InputModel


class RoomGame(ABC, Generic[Options, State]):
    """It is as pure as a `Game`, whose states it is given."""

    options_model: type[Options]
    """Also reads stored rooms, so it may never get stricter."""
    glimpse_model: type[OutputModel]
    is_paired: bool
    """Whether members are paired, two to a table. Otherwise each has a table alone."""
    sides: Sequence[str] = ()
    """What the host can set for each member, to make the game easier or harder."""
    lead_in_ms: int = 0
    """From a round's opening to its play."""
    players_a_box: int = 2
    """How many can share one real game."""
    teaching: Teaching
    keeps_records: bool = False
    """Whether it has a `record`."""

    @abstractmethod
    def check(self, options: Options) -> None:
        """Raises `InputError` for options that do not suit a room."""

    def default_side(self, options: Options) -> str | None:
        return None

    def default_seconds(self, options: Options) -> int | None:
        """A round's length, where the host names none."""
        return None

    def goal(self, options: Options) -> int | None:
        """The total that the members work towards, if they play together."""
        return None

    def computer_level(self, score: float) -> int:
        """For the member who is left over in pairing."""
        return 1

    @abstractmethod
    def deal(self, options: Options, sides: Sequence[str | None], seed: int) -> Sequence[Deal]:
        """One for each table of a round, given the side of its first seat."""

    @abstractmethod
    def closing(self, absent: int | None) -> Action:
        """The table's own action, of no seat, that ends its game now. A seat that is `absent` was removed."""

    @abstractmethod
    def points(self, state: State) -> list[float]:
        """By seat, once the game is over."""

    @abstractmethod
    def results(self, options: Options) -> Sequence[tuple[float, ...]]:
        """All the points, by seat, that a game can end with."""

    @abstractmethod
    def glimpse(self, state: State) -> OutputModel:
        """What the wall shows of a table. The whole class can see it."""

    def record(
        self, state: State, tags: Mapping[str, str], names: Sequence[str], points: Sequence[float] | None
    ) -> str:
        """The game as PGN. `points` are the room's, which a host may correct."""
        raise NotImplementedError


AnyRoomGame: TypeAlias = RoomGame[Any, Any]
