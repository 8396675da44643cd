"""What a member, the wall and the host are told of a room."""

import functools
from typing import Any, Literal

from pydantic import Field

from parlour.core.faces import Outfit
from parlour.core.models import OutputModel, unless_none
from parlour.rooms.referee import Referee
from parlour.rooms.room import Role, Room, Status
from parlour.rooms.standings import podium_of, points_by_round, scores_in, total_of


class Hosted(OutputModel):
    code: str
    token: str


class Admitted(OutputModel):
    member: int
    token: str


class MemberView(OutputModel):
    member: int
    name: str = Field(description="No two are alike: a namesake gets a number.")
    score: float
    side: str | None
    animal: str | None = unless_none("Their picture, if they gave one.")
    outfit: Outfit | None = unless_none("What they wear, if they said.")


class OwnTable(OutputModel):
    id: str
    token: str


class BoardView(OutputModel):
    table: str
    members: tuple[int | None, ...] = Field(description="By seat. Null is the computer.")
    level: int | None = Field(description="The computer's.")
    points: tuple[float, ...] | None = Field(description="By seat, once the game is over.")
    glimpse: Any = Field(description="The game's own. Null if the table cannot be read.")


class Overview(OutputModel):
    away: list[int]
    boards: list[BoardView] = Field(description="The latest round's, in an order that tells no rank.")


class HostView(OutputModel):
    wall: str = Field(description="A token that can only watch.")
    points: dict[str, list[float | None]] = Field(description="By member and round.")
    tickets: dict[str, str] = Field(description="By member, one that has yet to be used.")
    removed: list[int] = Field(description="Those who can be restored, the latest last.")
    possible: list[float] = Field(description="The points that a game can be corrected to.")


class RoomView(OutputModel):
    code: str
    game: str
    version: int
    status: Status
    round: int
    members: list[MemberView]
    table: OwnTable | None = Field(description="A member's, until its game is over.")
    you: int | Literal["host", "wall"]
    options: Any
    locked: bool
    begins: int | None = Field(description="When the round's play begins.")
    ends: int | None
    now: int = Field(description="The room's clock in milliseconds.")
    total: float = Field(description="All the points so far.")
    goal: int | None = Field(description="The total to reach, if the members play together.")
    podium: list[list[int]] = Field(description="Once it is over, the members on each step.")
    overview: Overview | None = Field(description="For the host and the wall.")
    desk: HostView | None = Field(description="For the host.")


class _SharedFields:
    """What is the same for all, and is worked out once for each version of a room."""

    def __init__(self, room: Room) -> None:
        self.room, scores = room, scores_in(room)
        self.members = [
            MemberView(
                member=number,
                name=each.name,
                score=scores[number],
                side=each.side,
                animal=each.animal,
                outfit=each.outfit,
            )
            for number, each in room.members.items()
        ]
        self.status, self.total, self.goal = room.status, total_of(room), room.game.goal(room.opening.options)
        self.podium = podium_of(scores) if self.status == "over" and self.goal is None else []
        boards = room.rounds[-1].unfinished() if room.rounds else {}
        self.tables = {member: table for table, board in boards.items() for member in board.members}

    @functools.cached_property
    def host_view(self) -> HostView:
        return HostView(
            wall=self.room.wall_token,
            points={str(member): points for member, points in points_by_round(self.room).items()},
            tickets={str(number): each.ticket for number, each in self.room.members.items() if each.ticket},
            removed=list(self.room.removed),
            possible=sorted({points[0] for points in self.room.game.results(self.room.opening.options)}),
        )


class RoomViews:
    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self._shared = _SharedFields(referee.live.room)

    def _shared_fields(self) -> _SharedFields:
        if self._shared.room is not (room := self._referee.live.room):
            self._shared = _SharedFields(room)
        return self._shared

    def _overview(self, room: Room) -> Overview:
        boards = []
        for name, board in room.rounds[-1].boards.items() if room.rounds else ():
            if room.members.keys().isdisjoint(board.members):
                continue
            live = self._referee.watched.get(name)
            level = next((seat.level for seat in live.table.seats if seat.level), None) if live else None
            glimpse = room.game.glimpse(live.table.state) if live else None
            boards.append(
                BoardView(
                    table=name, members=board.members, level=level, points=board.points, glimpse=glimpse
                )
            )
        return Overview(away=sorted(self._referee.attendance.away), boards=boards)

    def view(self, role: Role) -> RoomView:
        shared = self._shared_fields()
        room, table = shared.room, None
        if isinstance(role, int) and role in shared.tables and role in room.members:
            table = OwnTable(id=shared.tables[role], token=room.seat_token(len(room.rounds), role))
        latest = room.rounds[-1] if shared.status == "playing" else None
        return RoomView(
            code=room.code,
            game=room.opening.game,
            version=room.version,
            status=shared.status,
            round=len(room.rounds),
            members=shared.members,
            table=table,
            you=role,
            options=room.opening.options,
            locked=room.is_locked,
            begins=latest.begins if latest else None,
            ends=latest.ends if latest else None,
            now=self._referee.live.now(),
            total=shared.total,
            goal=shared.goal,
            podium=shared.podium,
            overview=None if isinstance(role, int) else self._overview(room),
            desk=shared.host_view if role == "host" else None,
        )
