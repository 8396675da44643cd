"""Applying one log entry to a room."""

from parlour.core.game import RuleError
from parlour.core.text import N_
from parlour.rooms import actions as do
from parlour.rooms import logged, roster, rounds
from parlour.rooms.entries import Entry
from parlour.rooms.room import Asked, Member, Room

DOOR_OPEN_MS = 30 * 60 * 1000
"""A class's names are not left on show because its teacher forgot."""


def _lock(room: Room, is_locked: bool, at: int) -> Room:
    closes = at + DOOR_OPEN_MS if room.is_class and not is_locked else None
    return room._replace(is_locked=is_locked, door_closes=closes)


def _start_lesson(room: Room, date: str, at: int) -> Room:
    return _lock(room, False, at)._replace(
        members={number: roster.at_lesson_start(each) for number, each in room.members.items()},
        removed={number: roster.at_lesson_start(each) for number, each in room.removed.items()},
        earlier=room.lessons(),
        date=date,
        attended=frozenset(),
        rounds=(),
        asked=None,
        plan=None,
        is_finished=False,
    )


def _finish(room: Room, at: int) -> Room:
    room = rounds.close(room)._replace(is_finished=True, asked=None, plan=None)
    return _lock(room, True, at) if room.is_class else room


def _asked(room: Room) -> Asked:
    if room.asked is None:
        raise RuleError(N_("There is no question on the wall."))
    return room.asked


def _answer(room: Room, action: logged.Answered) -> Room:
    asked = _asked(room)._replace(answers={**_asked(room).answers, action.member: action.answer})
    return room._replace(asked=asked, attended=room.attended | {action.member})


def _apply(room: Room, action: logged.LoggedAction, at: int) -> Room:
    match action:
        case logged.Tried():
            return rounds.record_attempt(room, action)
        case logged.Answered():
            return _answer(room, action)
        case logged.Scored():
            return rounds.score(room, action)
        case logged.Joined():
            return roster.add(room, Member(action.name, action.token_hash, action.animal, action.outfit))
        case logged.Enrolled():
            return roster.enrol(room, action.names)
        case logged.Claimed():
            return roster.claim(room, action)
        case do.UndoClaim():
            return roster.undo_claim(rounds.void_claim(room, action.member), action.member)
        case logged.PageOpened():
            return roster.arrive(room, action.member, room.member(action.member)._replace(has_page=True))
        case do.Mark():
            return roster.mark(room, action)
        case logged.Renamed():
            return roster.rename(room, action.member, room.member(action.member), action.name)
        case do.SetSide():
            return roster.set_side(room, action)
        case do.SetGrade():
            return roster.set_grade(room, action)
        case logged.TicketGiven():
            return room.with_member(action.member, room.member(action.member)._replace(ticket=action.ticket))
        case logged.CameBack():
            return roster.come_back(room, action)
        case do.Remove():
            return rounds.leave(roster.remove(room, action.member), action.member)
        case do.Erase():
            return rounds.leave(roster.erase(room, action.member), action.member)
        case do.Restore():
            return roster.restore(room, action.member)
        case logged.RoundStarted():
            return rounds.start(room, action)
        case do.Correct():
            return rounds.correct(room, action)
        case do.EndGame():
            return rounds.end_game(room, action)
        case do.EndRound():
            return rounds.close(room)
        case do.Ask():
            asked = Asked(action.game, tuple(action.questions), room.version)
            return room._replace(asked=asked if action.questions else None)
        case do.Reveal():
            return room._replace(asked=_asked(room)._replace(is_revealed=True))
        case do.FollowPlan():
            return room._replace(plan=action if action.plan else None)
        case do.Lock():
            return _lock(room, action.locked, at)
        case logged.LessonStarted():
            return _start_lesson(room, action.date, at)
        case do.Finish():
            return _finish(room, at)


def apply_entry(room: Room, entry: Entry) -> Room:
    """The room after one more entry. Raises `RuleError`."""
    return _apply(room, entry.action, entry.at)._replace(version=room.version + 1, at=entry.at)
