"""What a member, the wall and the host are told of a room."""

import functools
from collections import Counter
from collections.abc import Collection

from parlour.core.teaching import grade_of
from parlour.rooms import models
from parlour.rooms.referee import Referee
from parlour.rooms.room import PUZZLES_A_ROUND, Asked, Board, Role, Room, Setup
from parlour.rooms.rounds import results_of
from parlour.rooms.standings import podium_of, points_by_round, scores_in, total_of


class _SharedFields:
    """What is the same for all, and is worked out once for each version of a room."""

    def __init__(self, room: Room) -> None:
        self.room, scores = room, scores_in(room)
        usual_side = room.game.default_side(room.setup.options)
        self.everyone = {
            number: models.MemberView(
                member=number,
                name=each.name,
                score=scores[number],
                side=each.side or usual_side,
                animal=each.animal,
                outfit=each.outfit,
            )
            for number, each in room.members.items()
        }
        # Only its teacher sees a class's whole list.
        self.present = [view for number, view in self.everyone.items() if room.members[number].is_in]
        self.status, self.total, self.goal = room.status, total_of(room), room.game.goal(room.setup.options)
        is_ranked = self.status == "over" and self.goal is None
        self.podium = podium_of({each.member: each.score for each in self.present}) if is_ranked else []
        boards = room.rounds[-1].unfinished() if room.rounds else {}
        self.places = {member: (name, board) for name, board in boards.items() for member in board.members}

    def is_outside(self, role: Role) -> bool:
        return isinstance(role, int) and role in self.everyone and not self.room.members[role].is_in

    def members_for(self, role: Role) -> list[models.MemberView]:
        if role == "host":
            return [*self.everyone.values()]
        return [self.everyone[int(role)]] if self.is_outside(role) else self.present

    def _possible(self, setup: Setup) -> list[float]:
        return sorted({points[0] for points in results_of(self.room, setup)})

    @functools.cached_property
    def right(self) -> list[str] | None:
        if not ((asked := self.room.asked) and asked.is_revealed):
            return None
        return sorted(self.room.games[asked.game].teaching.question(asked.questions[0]).right)

    @functools.cached_property
    def host_view(self) -> models.HostView:
        room = self.room
        return models.HostView(
            wall=room.wall_token,
            points={str(member): points for member, points in points_by_round(room).items()},
            tickets={str(number): each.ticket for number, each in room.members.items() if each.ticket},
            removed=list(room.removed),
            possible=self._possible(room.setup),
            earlier=[self._possible(each.setup) for each in room.rounds[:-1]],
            pupils={
                str(number): models.PupilView(
                    is_in=each.is_in,
                    has_no_device=each.has_no_device,
                    has_claimed=each.before_claim is not None,
                    grades={game: grade_of(each.levels.get(game, 0)) for game in room.games},
                )
                for number, each in room.members.items()
            },
            unscored=[
                (member, number)
                for number, each in enumerate(room.rounds, 1)
                for board in each.boards.values()
                for member in board.members
                if board.wooden and board.points is None and member is not None
            ],
            has_records=any(
                room.games[each.setup.game].keeps_records and each.tables() for each in room.rounds
            ),
        )

    def question(self, asked: Asked, away: Collection[int]) -> models.QuestionView:
        members = self.room.members.items()
        able = (
            number for number, each in members if each.is_in and not (each.has_no_device or number in away)
        )
        # Sorted first, since the order in which answers came could tell whose they are.
        tally = dict(Counter(sorted(asked.answers.values())).most_common())
        return models.QuestionView(
            game=asked.game,
            serial=asked.serial,
            questions=asked.questions,
            answered=len(asked.answers),
            asked=len({*asked.answers} | {*able}),
            tally=tally if asked.is_revealed else None,
            right=self.right,
        )

    def task_of(self, member: int, board: Board | None) -> models.OwnTask | None:
        room = self.room
        if board and board.puzzle:
            return models.OwnTask(
                game=room.setup.game, serial=board.dealt_at, id=board.puzzle.id, outcomes=board.outcomes
            )
        if not ((asked := room.asked) and room.members[member].is_in):
            return None
        return models.OwnTask(
            game=asked.game,
            serial=asked.serial,
            id=asked.questions[0],
            outcomes=None,
            answer=asked.answers.get(member),
            right=self.right,
        )


class RoomViews:
    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self._shared = _SharedFields(referee.live.room)

    def _shared_fields(self) -> _SharedFields:
        if self._shared.room is not (room := self._referee.live.room):
            self._shared = _SharedFields(room)
        return self._shared

    def _board(self, room: Room, name: str, board: Board) -> models.BoardView:
        live = self._referee.watched.get(name)
        return models.BoardView(
            table=name,
            members=board.members,
            level=next((seat.level for seat in live.table.seats if seat.level), None) if live else None,
            points=board.points,
            glimpse=room.game.glimpse(live.table.state) if live else None,
            wooden=board.wooden,
        )

    def _overview(self, shared: _SharedFields, role: Role) -> models.Overview:
        room, plan = shared.room, shared.room.plan
        boards = room.rounds[-1].boards if room.rounds else {}
        done = [len(board.outcomes) for board in boards.values() if board.puzzle]
        return models.Overview(
            away=sorted(self._referee.attendance.away),
            boards=[
                self._board(room, name, board)
                for name, board in boards.items()
                if not room.members.keys().isdisjoint(board.members) and (role == "host" or not board.puzzle)
            ],
            question=room.asked and shared.question(room.asked, self._referee.attendance.away),
            plan=models.PlanView(game=plan.game, plan=plan.plan, step=plan.step)
            if plan and plan.plan
            else None,
            puzzles=(sum(done), PUZZLES_A_ROUND * len(done)) if done else None,
        )

    def view(self, role: Role) -> models.RoomView:
        shared = self._shared_fields()
        room, table, task, wooden = shared.room, None, None, None
        if isinstance(role, int) and role in room.members:
            name, board = shared.places.get(role, ("", None))
            task = shared.task_of(role, board)
            if board and board.is_table:
                table = models.OwnTable(id=name, token=room.seat_token(len(room.rounds), role))
            elif board and board.wooden:
                wooden = models.WoodenSeat(box=board.wooden, members=board.members)
        is_left_out = shared.is_outside(role) and not room.is_finished
        latest, title = room.rounds[-1] if shared.status == "playing" else None, room.opening.title
        return models.RoomView(
            code=room.code,
            game=room.setup.game,
            activity=room.setup.activity,
            version=room.version,
            status=shared.status,
            round=len(room.rounds),
            members=shared.members_for(role),
            table=table,
            task=task,
            wooden=wooden,
            lesson=None
            if title is None
            else models.ClassView(title=title, date=room.date, is_left_out=is_left_out),
            you=role,
            options=room.setup.options,
            locked=room.is_locked,
            begins=latest.begins if latest else None,
            ends=latest.ends if latest else None,
            now=self._referee.live.now(),
            total=shared.total,
            goal=shared.goal,
            podium=shared.podium,
            overview=None if isinstance(role, int) else self._overview(shared, role),
            desk=shared.host_view if role == "host" else None,
        )
