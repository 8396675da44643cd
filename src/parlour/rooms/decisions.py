"""What a room logs for each request, given the room as it stands. None where there is nothing to do."""

import datetime
from collections.abc import Collection

from parlour.core.faces import Person
from parlour.core.refusal import RefusalError
from parlour.core.room_codes import as_code, new_code
from parlour.core.text import N_, InputError
from parlour.rooms import actions as do
from parlour.rooms import logged, roster
from parlour.rooms.dealing import new_round, next_puzzle
from parlour.rooms.live import FULL, Decision, LiveRoom
from parlour.rooms.room import PUZZLES_A_ROUND, Room
from parlour.rooms.rounds import level_after
from parlour.tables.requests import game_named
from parlour.tables.table import hash_token

MAX_ROUNDS = 100
_PUZZLE_ANSWERS = {"right": True, "missed": False}


def _check_not_over(room: Room) -> None:
    if room.is_finished:
        words = N_("No lesson is under way.") if room.is_class else N_("This room has finished.")
        raise RefusalError("against_rules", words)


def _check_no_round(room: Room) -> None:
    if room.open_round:
        raise RefusalError("against_rules", N_("A round is under way."))


def _check_not_full(room: Room, coming: int = 1) -> None:
    if len(room.members) + coming > do.MAX_MEMBERS:
        raise RefusalError(
            "room_full", N_("This room is full: it holds {most} members."), most=do.MAX_MEMBERS
        )


def _check_is_class(room: Room) -> None:
    if not room.is_class:
        raise RefusalError("against_rules", N_("Only a class has lessons, and a list of names."))


def check_door(room: Room, now: int) -> None:
    _check_is_class(room)
    if room.is_finished or not room.is_open(now):
        raise RefusalError("room_locked", N_("The door is closed. Ask your teacher to open it."))


def is_claimable(room: Room, number: int) -> bool:
    """Nobody can push a pupil out of a lesson."""
    return not (member := room.member(number)).is_in or member.has_no_device


def join(room: Room, person: Person, token: str) -> Decision | None:
    if room.role_of(token) is not None:
        return None
    if room.is_class:
        raise RefusalError(
            "room_locked", N_("This class has a list. Tap your name on it, or ask your teacher.")
        )
    _check_not_over(room)
    if room.is_locked:
        raise RefusalError("room_locked", N_("This room is locked. Ask the host to open it."))
    _check_not_full(room)
    # Labels are logged, so that erasing one Emma does not rename the other.
    name = roster.label_in(room, person.name)
    return Decision(
        logged.Joined(name=name, token_hash=hash_token(token), animal=person.animal, outfit=person.outfit)
    )


def claim(room: Room, wish: do.Claim, token: str, now: int) -> Decision | None:
    if room.role_of(token) is not None:
        return None
    check_door(room, now)
    if not is_claimable(room, wish.member):
        raise RefusalError("against_rules", N_("Someone has come in with that name. Tell your teacher."))
    return Decision(
        logged.Claimed(
            member=wish.member, token_hash=hash_token(token), animal=wish.animal, outfit=wish.outfit
        )
    )


def come_back(room: Room, ticket: str, token: str) -> Decision | None:
    if room.role_of(token) is not None:
        return None
    for number, member in room.members.items():
        if member.ticket and member.ticket == as_code(ticket):
            return Decision(
                logged.CameBack(member=number, token_hash=hash_token(token), device=member.device + 1)
            )
    raise RefusalError("bad_token", N_("That ticket is wrong, or has been used. Ask the host for a new one."))


def open_page(room: Room, number: int) -> Decision | None:
    if (member := room.members.get(number)) is None or (room.is_class and room.is_finished):
        return None
    is_known = member.has_page and member.is_in and not member.has_no_device
    return None if is_known else Decision(logged.PageOpened(member=number))


def _no_such_answer() -> RefusalError:
    return RefusalError("malformed", N_("That is no answer to this task."))


def answer(room: Room, number: int, given: do.Answer) -> Decision | None:
    """The first answer stands, and one that comes too late is dropped."""
    member = room.member(number)
    if (asked := room.asked) and asked.serial == given.task and member.is_in:
        if asked.is_revealed or number in asked.answers:
            return None
        if given.answer not in room.games[asked.game].teaching.question(asked.questions[0]).answers:
            raise _no_such_answer()
        return Decision(logged.Answered(member=number, answer=given.answer))
    place = latest.place_of(number) if (latest := room.open_round) else None
    board = room.rounds[-1].boards[place.board] if place else None
    if not (board and board.puzzle and board.points is None and board.dealt_at == given.task):
        return None
    if (is_right := _PUZZLE_ANSWERS.get(given.answer)) is None:
        raise _no_such_answer()
    level = level_after(member.levels.get(room.setup.game, 0), is_right)
    is_last = len(board.outcomes) + 1 == PUZZLES_A_ROUND
    following = None if is_last else next_puzzle(room, member, level, board.puzzle.id)
    return Decision(logged.Tried(member=number, is_right=is_right, next=following))


def enrol(room: Room, names: list[str]) -> Decision:
    _check_not_full(room, len(names))
    enrolled = [*roster.enrol(room, names).members.values()][len(room.members) :]
    return Decision(logged.Enrolled(names=[each.name for each in enrolled]))


def _check_questions(room: Room, action: do.Ask) -> None:
    _check_not_over(room)
    _check_no_round(room)
    teaching = game_named(action.game, room.games).teaching
    try:
        for each in action.questions:
            teaching.question(each)
    except InputError as error:
        raise RefusalError("malformed", error) from None


def host_action(live: LiveRoom, action: do.HostAction, away: Collection[int]) -> Decision | None:
    room = live.room
    match action:
        case do.StartRound():
            _check_not_over(room)
            _check_no_round(room)
            if len(room.rounds) >= MAX_ROUNDS:
                raise RefusalError("too_large", FULL)
            return new_round(live, action, away)
        case do.StartLesson():
            _check_is_class(room)
            _check_no_round(room)
            return Decision(logged.LessonStarted(date=action.date or datetime.date.today().isoformat()))
        case do.Move():
            return Decision(logged.TicketGiven(member=action.member, ticket=new_code()))
        case do.Rename():
            name = roster.label_in(room, action.name, action.member)
            return Decision(logged.Renamed(member=action.member, name=name))
        case do.Enrol():
            return enrol(room, action.names)
        case do.Ask():
            _check_questions(room, action)
        case do.SetGrade() | do.FollowPlan():
            game_named(action.game, room.games)
        case do.Mark() if room.is_class and not room.date:
            _check_not_over(room)
        case do.Restore() if action.member in room.members:
            return None
        case do.Restore():
            _check_not_full(room)
        # The last game may have ended just as the host reached for the button.
        case do.EndRound() if not room.open_round and room.rounds:
            return None
        case do.EndRound() if not room.open_round:
            raise RefusalError("against_rules", N_("No round has started yet."))
        case do.Finish() if room.is_finished:
            return None
    return Decision(action)
