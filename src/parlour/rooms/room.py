"""A room is its log: this is the pure step from one entry to the next."""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple, TypeAlias

from parlour.game import RuleError
from parlour.names import shown
from parlour.room_game import AnyRoomGame
from parlour.rooms import actions as do
from parlour.rooms.entries import Entry, Opening
from parlour.tables.table import hashed, new_token
from parlour.text import N_, excerpt

Status: TypeAlias = Literal["waiting", "playing", "between", "over"]
Role: TypeAlias = int | Literal["host", "wall"]
"""A member goes by their number."""


class Member(NamedTuple):
    name: str
    token_hash: str
    side: str | None
    has_page: bool = False
    ticket: str | None = None


class Board(NamedTuple):
    """A table of a round."""

    members: tuple[int | None, ...]
    """By seat. None is the computer."""
    points: tuple[float, ...] | None = None


class Round(NamedTuple):
    boards: Mapping[str, Board]
    """By table."""
    begins: int
    ends: int | None
    is_closing: bool = False

    def unfinished(self) -> dict[str, Board]:
        return {table: board for table, board in self.boards.items() if board.points is None}

    def points(self) -> Iterator[tuple[int, float]]:
        for board in self.boards.values():
            for member, points in zip(board.members, board.points or (), strict=False):
                if member is not None:
                    yield member, points


class Room(NamedTuple):
    code: str
    game: AnyRoomGame
    opening: Opening
    members: Mapping[int, Member]
    """By number, in joining order, without those who were removed."""
    names: tuple[str, ...] = ()
    """By number, of all who ever joined."""
    rounds: tuple[Round, ...] = ()
    version: int = 1
    at: int = 0
    is_locked: bool = False
    is_finished: bool = False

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
        return new_token("wall", self.opening.key)

    def seat_token(self, round_number: int, member: int) -> str:
        return new_token(f"{round_number} {member}", self.opening.key)

    def role_of(self, token: str) -> Role | None:
        if (token_hash := hashed(token)) == self.opening.host_hash:
            return "host"
        if token_hash == hashed(self.wall_token):
            return "wall"
        return next((number for number, each in self.members.items() if each.token_hash == token_hash), None)


def _member(room: Room, number: int) -> Member:
    if number not in room.members:
        raise RuleError(N_("There is no member {member}."), member=number)
    return room.members[number]


def _with(room: Room, number: int, member: Member) -> Room:
    return room._replace(members={**room.members, number: member})


def _with_round(room: Room, latest: Round) -> Room:
    return room._replace(rounds=(*room.rounds[:-1], latest))


def _closing(room: Room) -> Room:
    return _with_round(room, latest._replace(is_closing=True)) if (latest := room.open_round) else room


def _acted(room: Room, action: do.LoggedAction) -> Room:
    match action:
        case do.Joined():
            member = Member(shown(action.name), action.token_hash, room.game.usual_side(room.opening.options))
            return _with(room, len(room.names), member)._replace(names=(*room.names, member.name))
        case do.PageOpened():
            return _with(room, action.member, _member(room, action.member)._replace(has_page=True))
        case do.Renamed():
            name = shown(action.name)
            room = _with(room, action.member, _member(room, action.member)._replace(name=name))
            return room._replace(names=(*room.names[: action.member], name, *room.names[action.member + 1 :]))
        case do.SetSide():
            if action.side not in room.game.sides:
                raise RuleError(N_("This game has no side “{text}”."), text=excerpt(action.side))
            return _with(room, action.member, _member(room, action.member)._replace(side=action.side))
        case do.TicketGiven():
            return _with(room, action.member, _member(room, action.member)._replace(ticket=action.ticket))
        case do.CameBack():
            member = _member(room, action.member)._replace(token_hash=action.token_hash, ticket=None)
            return _with(room, action.member, member)
        case do.Remove():
            removed = _member(room, action.member)
            return room._replace(members={n: each for n, each in room.members.items() if each is not removed})
        case do.Lock():
            return room._replace(is_locked=action.locked)
        case do.RoundStarted():
            boards = {table: Board(tuple(members)) for table, members in action.tables.items()}
            return room._replace(rounds=(*room.rounds, Round(boards, action.begins, action.ends)))
        case do.Scored():
            latest = room.rounds[-1]
            scored = {
                table: latest.boards[table]._replace(points=tuple(points))
                for table, points in action.points.items()
            }
            return _with_round(room, latest._replace(boards={**latest.boards, **scored}))
        case do.EndRound():
            return _closing(room)
        case do.Finish():
            return _closing(room)._replace(is_finished=True)


def advanced(room: Room, entry: Entry) -> Room:
    """The room after one more entry. Raises `RuleError`."""
    return _acted(room, entry.action)._replace(version=room.version + 1, at=entry.at)
