"""A room's state, and the reducer that applies one log entry to it."""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple, TypeAlias

from parlour.core.faces import Outfit
from parlour.core.game import RuleError
from parlour.core.room_game import AnyRoomGame
from parlour.core.text import N_, excerpt
from parlour.eventlog.redaction import NOBODY
from parlour.rooms import actions as do
from parlour.rooms.entries import Entry, Opening
from parlour.rooms.labels import label_for
from parlour.tables.table import hash_token, make_token

Status: TypeAlias = Literal["waiting", "playing", "between", "over"]
Role: TypeAlias = int | Literal["host", "wall"]
"""A member goes by their number."""


class Member(NamedTuple):
    name: str
    """Their label, which only the host's `rename` changes."""
    token_hash: str
    side: str | None
    animal: str | None
    outfit: Outfit | None
    has_page: bool = False
    ticket: str | None = None
    device: int = 0


class Board(NamedTuple):
    """A table of a round."""

    members: tuple[int | None, ...]
    """By seat. None is the computer."""
    points: tuple[float, ...] | None = None
    is_closing: bool = False


class Place(NamedTuple):
    table: str
    seat: int


class Round(NamedTuple):
    boards: Mapping[str, Board]
    """By table."""
    begins: int
    ends: int | None
    is_closing: bool = False

    def unfinished(self) -> dict[str, Board]:
        return {table: board for table, board in self.boards.items() if board.points is None}

    def place_of(self, member: int) -> Place | None:
        found = ((table, board.members) for table, board in self.boards.items() if member in board.members)
        return next((Place(table, members.index(member)) for table, members in found), None)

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
    removed: Mapping[int, Member] = {}
    """By number, the latest last. They are kept only so that the host can bring them back."""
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
        return make_token("wall", self.opening.key)

    def seat_token(self, round_number: int, member: int) -> str:
        """It changes when the member moves to another device."""
        place, device = f"{round_number} {member}", self.members[member].device
        return make_token(f"{place} {device}" if device else place, self.opening.key)

    def closing(self) -> dict[str, int | None]:
        """The games that must end now. By table, the seat that loses because its member was removed."""
        found = {}
        for table, board in latest.unfinished().items() if (latest := self.open_round) else ():
            gone = [seat for seat, member in enumerate(board.members) if member in self.removed]
            is_forfeit = len(gone) == 1 and len(board.members) - board.members.count(None) > 1
            if gone or board.is_closing or self.rounds[-1].is_closing:
                found[table] = gone[0] if is_forfeit else None
        return found

    def label_of(self, member: int) -> str:
        return self.members[member].name if member in self.members else NOBODY

    def role_of(self, token: str) -> Role | None:
        if (token_hash := hash_token(token)) == self.opening.host_hash:
            return "host"
        if token_hash == hash_token(self.wall_token):
            return "wall"
        return next((number for number, each in self.members.items() if each.token_hash == token_hash), None)


def _member(room: Room, number: int) -> Member:
    if number not in room.members:
        raise RuleError(N_("There is no member {member}."), member=number)
    return room.members[number]


def _with_member(room: Room, number: int, member: Member) -> Room:
    return room._replace(members={**room.members, number: member})


def _with_name(room: Room, number: int, member: Member, name: str) -> Room:
    others = (each.name for other, each in room.members.items() if other != number)
    return _with_member(room, number, member._replace(name=label_for(name, others)))


def _restore(room: Room, number: int) -> Room:
    if (member := room.removed.get(number)) is None:
        raise RuleError(N_("There is no member {member}."), member=number)
    if any(each.token_hash == member.token_hash for each in room.members.values()):
        # Its key was used to join again, so this member needs a ticket.
        member = member._replace(token_hash="")
    room = _with_name(room, number, member, member.name)
    removed = {other: each for other, each in room.removed.items() if other != number}
    return room._replace(members=dict(sorted(room.members.items())), removed=removed)


def _with_round(room: Room, latest: Round) -> Room:
    return room._replace(rounds=(*room.rounds[:-1], latest))


def _game_of(room: Room, action: do.EndGame | do.Correct) -> tuple[Place, Board]:
    _member(room, action.member)
    if action.round > len(room.rounds) or not (
        place := room.rounds[action.round - 1].place_of(action.member)
    ):
        raise RuleError(N_("That player has no game in that round."))
    return place, room.rounds[action.round - 1].boards[place.table]


def _with_board(room: Room, round_number: int, table: str, board: Board) -> Room:
    *before, changed = room.rounds[:round_number]
    changed = changed._replace(boards={**changed.boards, table: board})
    return room._replace(rounds=(*before, changed, *room.rounds[round_number:]))


def _correct(room: Room, action: do.Correct) -> Room:
    place, board = _game_of(room, action)
    if board.points is None:
        raise RuleError(N_("The game is under way."))
    for points in room.game.results(room.opening.options):
        if points[place.seat] == action.points:
            return _with_board(room, action.round, place.table, board._replace(points=points))
    raise RuleError(N_("No game here can end with those points."))


def _close_round(room: Room) -> Room:
    return _with_round(room, latest._replace(is_closing=True)) if (latest := room.open_round) else room


def _apply(room: Room, action: do.LoggedAction) -> Room:
    match action:
        case do.Joined():
            member = Member(
                "",
                action.token_hash,
                room.game.default_side(room.opening.options),
                action.animal,
                action.outfit,
            )
            return _with_name(room, len(room.members) + len(room.removed), member, action.name)
        case do.PageOpened():
            return _with_member(room, action.member, _member(room, action.member)._replace(has_page=True))
        case do.Renamed():
            return _with_name(room, action.member, _member(room, action.member), action.name)
        case do.SetSide():
            if action.side not in room.game.sides:
                raise RuleError(N_("This game has no side “{text}”."), text=excerpt(action.side))
            return _with_member(room, action.member, _member(room, action.member)._replace(side=action.side))
        case do.TicketGiven():
            return _with_member(
                room, action.member, _member(room, action.member)._replace(ticket=action.ticket)
            )
        case do.CameBack():
            member = _member(room, action.member)._replace(token_hash=action.token_hash, ticket=None)
            return _with_member(room, action.member, member._replace(device=action.device))
        case do.Remove():
            removed = {**room.removed, action.member: _member(room, action.member)._replace(ticket=None)}
            members = {number: each for number, each in room.members.items() if number != action.member}
            return room._replace(members=members, removed=removed)
        case do.Restore():
            return _restore(room, action.member)
        case do.Correct():
            return _correct(room, action)
        case do.EndGame():
            place, board = _game_of(room, action)
            return _with_board(room, action.round, place.table, board._replace(is_closing=True))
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
            return _close_round(room)
        case do.Finish():
            return _close_round(room)._replace(is_finished=True)


def apply_entry(room: Room, entry: Entry) -> Room:
    """The room after one more entry. Raises `RuleError`."""
    return _apply(room, entry.action)._replace(version=room.version + 1, at=entry.at)
