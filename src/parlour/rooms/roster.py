"""How a room's entries change its members."""

from collections.abc import Iterable

from parlour.core.game import RuleError
from parlour.core.teaching import LEVELS_A_GRADE
from parlour.core.text import N_, excerpt
from parlour.rooms import actions as do
from parlour.rooms import logged
from parlour.rooms.labels import label_for
from parlour.rooms.room import Member, Room


def label_in(room: Room, name: str, number: int | None = None) -> str:
    return label_for(name, (each.name for other, each in room.members.items() if other != number))


def rename(room: Room, number: int, member: Member, name: str) -> Room:
    return room.with_member(number, member._replace(name=label_in(room, name, number)))


def add(room: Room, member: Member) -> Room:
    room = rename(room, room.numbers_given, member, member.name)
    return room._replace(numbers_given=room.numbers_given + 1)


def enrol(room: Room, names: Iterable[str]) -> Room:
    for name in names:
        room = add(room, Member(name, is_in=not room.is_class, has_no_device=not room.is_class))
    return room


def arrive(room: Room, number: int, member: Member) -> Room:
    """With a device."""
    return room.with_member(number, member._replace(is_in=True, has_no_device=False))


def come_back(room: Room, action: logged.CameBack) -> Room:
    member = room.member(action.member)._replace(
        token_hash=action.token_hash, ticket=None, device=action.device, before_claim=None
    )
    return arrive(room, action.member, member)


def claim(room: Room, action: logged.Claimed) -> Room:
    before = room.member(action.member)
    member = before._replace(
        token_hash=action.token_hash,
        animal=action.animal or before.animal,
        outfit=action.outfit,
        device=before.device + 1,
        has_page=False,
        ticket=None,
        before_claim=before.before_claim or before,
        rounds_before_claim=before.rounds_before_claim if before.before_claim else len(room.rounds),
    )
    return arrive(room, action.member, member)


def undo_claim(room: Room, number: int) -> Room:
    """The puzzles that were tried meanwhile were someone else's."""
    if (before := (member := room.member(number)).before_claim) is None:
        raise RuleError(N_("Nobody has tapped that name in this lesson."))
    restored = before._replace(name=member.name, side=member.side, device=member.device + 1, ticket=None)
    attended = room.attended if restored.is_in else room.attended - {number}
    return room.with_member(number, restored)._replace(attended=attended)


def mark(room: Room, action: do.Mark) -> Room:
    for number in action.members:
        member = room.member(number)._replace(is_in=action.here, has_no_device=action.here)
        room = room.with_member(number, member)
    marked = frozenset(action.members)
    return room._replace(attended=room.attended | marked if action.here else room.attended - marked)


def set_side(room: Room, action: do.SetSide) -> Room:
    if not any(action.side in game.sides for game in room.games.values()):
        raise RuleError(N_("This game has no side “{text}”."), text=excerpt(action.side))
    return room.with_member(action.member, room.member(action.member)._replace(side=action.side))


def set_grade(room: Room, action: do.SetGrade) -> Room:
    member, level = room.member(action.member), (action.grade - 1) * LEVELS_A_GRADE
    return room.with_member(action.member, member._replace(levels={**member.levels, action.game: level}))


def _without(room: Room, number: int) -> Room:
    return room._replace(
        members={other: each for other, each in room.members.items() if other != number},
        removed={other: each for other, each in room.removed.items() if other != number},
    )


def remove(room: Room, number: int) -> Room:
    removed = {**room.removed, number: room.member(number)._replace(ticket=None)}
    return _without(room, number)._replace(removed=removed)


def erase(room: Room, number: int) -> Room:
    return _without(room if number in room.removed else remove(room, number), number)


def restore(room: Room, number: int) -> Room:
    if (member := room.removed.get(number)) is None:
        raise RuleError(N_("There is no member {member}."), member=number)
    if any(each.token_hash == member.token_hash for each in room.members.values()):
        # Its key was used to join again, so this member needs a ticket.
        member = member._replace(token_hash="")
    room = rename(_without(room, number), number, member, member.name)
    return room._replace(members=dict(sorted(room.members.items())))


def at_lesson_start(member: Member) -> Member:
    """Nobody has come yet, except a program, which has no page to open."""
    is_program = bool(member.token_hash) and not member.has_page
    return member._replace(is_in=is_program, has_no_device=False, before_claim=None, ticket=None)
