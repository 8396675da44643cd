"""A room's state. A class is a room that lasts: its `rounds` are those of its latest lesson."""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple, TypeAlias

from parlour.core.faces import Outfit
from parlour.core.game import RuleError
from parlour.core.models import InputModel
from parlour.core.room_game import AnyRoomGame
from parlour.core.teaching import Activity, Puzzle
from parlour.core.text import N_
from parlour.eventlog.redaction import NOBODY
from parlour.rooms.actions import FollowPlan
from parlour.rooms.entries import Opening
from parlour.tables.table import hash_token, make_token

Status: TypeAlias = Literal["waiting", "playing", "between", "over"]
Role: TypeAlias = int | Literal["host", "wall"]
"""A member goes by their number."""
PUZZLES_A_ROUND = 5


class Attempt(NamedTuple):
    game: str
    puzzle: Puzzle
    is_right: bool


class Member(NamedTuple):
    name: str
    """Their label, which only the host's `rename` changes."""
    token_hash: str = ""
    """Empty until they have a device."""
    animal: str | None = None
    outfit: Outfit | None = None
    side: str | None = None
    """Only if the host has set one."""
    has_page: bool = False
    ticket: str | None = None
    device: int = 0
    is_in: bool = True
    """Whether they have come to this lesson."""
    has_no_device: bool = False
    before_claim: "Member | None" = None
    """Kept for the lesson in which the name was claimed, so that the host can undo that."""
    rounds_before_claim: int = 0
    levels: Mapping[str, int] = {}
    """By game, how hard their puzzles are."""
    attempts: tuple[Attempt, ...] = ()


class Setup(NamedTuple):
    """What a round is."""

    game: str
    options: InputModel
    activity: Activity = "games"
    theme: str | None = None


class Board(NamedTuple):
    """Where some members spend a round: a table, a wooden board, or one member's puzzles."""

    members: tuple[int | None, ...]
    """By seat. None is the computer, or at a wooden board the teacher."""
    points: tuple[float, ...] | None = None
    is_closing: bool = False
    wooden: int | None = None
    """The number of its box."""
    puzzle: Puzzle | None = None
    """The one in hand, or else the last."""
    dealt_at: int = 0
    """The room's version when that was dealt."""
    outcomes: tuple[bool, ...] = ()
    void: frozenset[int] = frozenset()
    """Members whose points do not count, since someone else played under their name."""

    @property
    def is_table(self) -> bool:
        return self.wooden is None and self.puzzle is None


class Place(NamedTuple):
    board: str
    seat: int


class Round(NamedTuple):
    setup: Setup
    boards: Mapping[str, Board]
    """A table's goes by the table's id."""
    begins: int
    ends: int | None
    is_closing: bool = False

    def unfinished(self) -> dict[str, Board]:
        """A wooden board that was closed holds nothing up: the host can give its result later."""
        return {
            name: board
            for name, board in self.boards.items()
            if board.points is None and (board.is_table or not (self.is_closing or board.is_closing))
        }

    def tables(self) -> dict[str, Board]:
        return {name: board for name, board in self.boards.items() if board.is_table}

    def unfinished_tables(self) -> dict[str, Board]:
        return {name: board for name, board in self.tables().items() if board.points is None}

    def place_of(self, member: int) -> Place | None:
        found = ((name, board.members) for name, board in self.boards.items() if member in board.members)
        return next((Place(name, members.index(member)) for name, members in found), None)

    def points(self) -> Iterator[tuple[int, float]]:
        for board in self.boards.values():
            for member, points in zip(board.members, board.points or (), strict=False):
                if member is not None and member not in board.void:
                    yield member, points


class Asked(NamedTuple):
    """The question on the wall."""

    game: str
    questions: tuple[str, ...]
    """It, and those that are to follow."""
    serial: int
    answers: Mapping[int, str] = {}
    is_revealed: bool = False


class Lesson(NamedTuple):
    date: str
    attended: frozenset[int]
    rounds: tuple[Round, ...]


class Room(NamedTuple):
    code: str
    games: Mapping[str, AnyRoomGame]
    opening: Opening
    setup: Setup
    """The latest round's."""
    members: Mapping[int, Member] = {}
    """By number, in joining order, without those who were removed."""
    removed: Mapping[int, Member] = {}
    """By number, the latest last. They are kept only so that the host can bring them back."""
    numbers_given: int = 0
    rounds: tuple[Round, ...] = ()
    asked: Asked | None = None
    plan: FollowPlan | None = None
    date: str = ""
    """Of a class's latest lesson."""
    attended: frozenset[int] = frozenset()
    earlier: tuple[Lesson, ...] = ()
    version: int = 1
    at: int = 0
    is_locked: bool = False
    door_closes: int | None = None
    """When a class locks itself."""
    is_finished: bool = False

    @property
    def game(self) -> AnyRoomGame:
        return self.games[self.setup.game]

    @property
    def is_class(self) -> bool:
        return self.opening.title is not None

    @property
    def open_round(self) -> Round | None:
        return self.rounds[-1] if self.rounds and self.rounds[-1].unfinished() else None

    @property
    def status(self) -> Status:
        if self.open_round:
            return "playing"
        return "over" if self.is_finished else "between" if self.rounds else "waiting"

    @property
    def wall_token(self) -> str:
        return make_token("wall", self.opening.key)

    @property
    def spare_host_token(self) -> str:
        """For whoever has a class's database, when its teacher has lost their token."""
        return make_token("host", self.opening.key)

    def lessons(self) -> tuple[Lesson, ...]:
        """Those that anyone came to."""
        return (
            (*self.earlier, Lesson(self.date, self.attended, self.rounds)) if self.attended else self.earlier
        )

    def every_round(self) -> list[Round]:
        return [*(each for lesson in self.earlier for each in lesson.rounds), *self.rounds]

    def is_open(self, now: int) -> bool:
        """To newcomers."""
        return not (self.is_locked or (self.door_closes is not None and self.door_closes <= now))

    def seat_token(self, round_number: int, member: int) -> str:
        """It changes when the member moves to another device."""
        place, device = f"{round_number} {member}", self.members[member].device
        return make_token(f"{place} {device}" if device else place, self.opening.key)

    def closing(self) -> dict[str, int | None]:
        """The games that must end now. By table, the seat that loses because its member was removed."""
        found = {}
        for table, board in self.rounds[-1].unfinished_tables().items() if self.rounds else ():
            gone = [
                seat
                for seat, each in enumerate(board.members)
                if each is not None and each not in self.members
            ]
            is_forfeit = len(gone) == 1 and len(board.members) - board.members.count(None) > 1
            if gone or board.is_closing or self.rounds[-1].is_closing:
                found[table] = gone[0] if is_forfeit else None
        return found

    def member(self, number: int) -> Member:
        if number not in self.members:
            raise RuleError(N_("There is no member {member}."), member=number)
        return self.members[number]

    def with_member(self, number: int, member: Member) -> "Room":
        return self._replace(members={**self.members, number: member})

    def label_of(self, member: int) -> str:
        return self.members[member].name if member in self.members else NOBODY

    def role_of(self, token: str) -> Role | None:
        if (token_hash := hash_token(token)) == self.opening.host_hash:
            return "host"
        if token_hash == hash_token(self.wall_token):
            return "wall"
        if self.is_class and token_hash == hash_token(self.spare_host_token):
            return "host"
        return next((number for number, each in self.members.items() if each.token_hash == token_hash), None)


def open_room(code: str, games: Mapping[str, AnyRoomGame], opening: Opening) -> Room:
    """A class is shut until its first lesson."""
    is_class = opening.title is not None
    setup = Setup(opening.game, opening.options)
    return Room(code, games, opening, setup, is_locked=is_class, is_finished=is_class)
