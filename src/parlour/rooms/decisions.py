"""What a room logs for each request, given the room as it stands. None where there is nothing to do."""

from collections.abc import Collection, Sequence

from parlour.core.faces import Person
from parlour.core.refusal import RefusalError
from parlour.core.room_codes import as_code, new_code
from parlour.core.text import N_
from parlour.rooms import actions as do
from parlour.rooms.live import Decision, LiveRoom
from parlour.rooms.pairing import Pair, pair_members
from parlour.rooms.room import Room
from parlour.rooms.standings import scores_in
from parlour.tables.entries import Seat
from parlour.tables.seeds import new_seed
from parlour.tables.table import hash_token

MAX_MEMBERS = 200
MAX_ROUNDS = 100


def _check_not_over(room: Room) -> None:
    if room.is_finished:
        raise RefusalError("against_rules", N_("This room has finished."))


def _check_not_full(room: Room) -> None:
    if len(room.members) >= MAX_MEMBERS:
        raise RefusalError("room_full", N_("This room is full: it holds {most} members."), most=MAX_MEMBERS)


def join(room: Room, person: Person, token: str) -> Decision | None:
    if room.role_of(token) is not None:
        return None
    _check_not_over(room)
    if room.is_locked:
        raise RefusalError("room_locked", N_("This room is locked. Ask the host to open it."))
    _check_not_full(room)
    return Decision(
        do.Joined(name=person.name, token_hash=hash_token(token), animal=person.animal, outfit=person.outfit)
    )


def come_back(room: Room, ticket: str, token: str) -> Decision | None:
    if room.role_of(token) is not None:
        return None
    for number, member in room.members.items():
        if member.ticket and member.ticket == as_code(ticket):
            return Decision(
                do.CameBack(member=number, token_hash=hash_token(token), device=member.device + 1)
            )
    raise RefusalError("bad_token", N_("That ticket is wrong, or has been used. Ask the host for a new one."))


def open_page(room: Room, number: int) -> Decision | None:
    is_first = number in room.members and not room.members[number].has_page
    return Decision(do.PageOpened(member=number)) if is_first else None


def _seatings(room: Room, scores: dict[int, float]) -> Sequence[Pair]:
    if not room.game.is_paired:
        return [(member,) for member in scores]
    return pair_members(
        scores, (board.members for each in room.rounds for board in each.boards.values()), new_seed()
    )


def _new_round(live: LiveRoom, seconds: int | None, away: Collection[int]) -> Decision:
    room, game, options = live.room, live.room.game, live.room.opening.options
    _check_not_over(room)
    if room.open_round:
        raise RefusalError("against_rules", N_("A round is under way."))
    if len(room.rounds) >= MAX_ROUNDS:
        raise RefusalError("too_large", N_("This room has had all that it can hold. Open a new one."))
    if not (scores := {member: score for member, score in scores_in(room).items() if member not in away}):
        raise RefusalError("against_rules", N_("Nobody is here to play yet."))

    def seat(member: int | None, first: int) -> Seat:
        if member is None:
            return Seat(game.computer_level(scores[first]))
        token = room.seat_token(len(room.rounds) + 1, member)
        sitter = room.members[member]
        return Seat(None, sitter.name, hash_token(token), True, sitter.animal, sitter.outfit)

    seatings = _seatings(room, scores)
    firsts = [next(member for member in members if member is not None) for members in seatings]
    deals = game.deal(options, [room.members[first].side for first in firsts], new_seed())
    opened = [
        live.tables.prepare(room.opening.game, *deal, [seat(each, first) for each in members], room=live.id)
        for members, first, deal in zip(seatings, firsts, deals, strict=True)
    ]
    begins, seconds = live.now() + game.lead_in_ms, seconds or game.default_seconds(options)
    by_table = {entry.id: list(members) for (_, entry), members in zip(opened, seatings, strict=True)}
    ends = begins + 1000 * seconds if seconds else None
    return Decision(do.RoundStarted(tables=by_table, begins=begins, ends=ends), opened)


def host_action(live: LiveRoom, action: do.HostAction, away: Collection[int]) -> Decision | None:
    room = live.room
    match action:
        case do.StartRound():
            return _new_round(live, action.seconds, away)
        case do.Move():
            return Decision(do.TicketGiven(member=action.member, ticket=new_code()))
        case do.Rename():
            return Decision(do.Renamed(member=action.member, name=action.name))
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
