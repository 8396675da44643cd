"""A new round: what it is, who meets whom, and who sits at a screen or at a wooden board."""

import random
from collections.abc import Collection, Sequence

from parlour.core.models import InputModel
from parlour.core.refusal import RefusalError, parse_model
from parlour.core.room_game import AnyRoomGame
from parlour.core.text import N_, InputError, excerpt
from parlour.rooms import logged
from parlour.rooms.actions import StartRound
from parlour.rooms.live import Decision, LiveRoom
from parlour.rooms.pairing import Pair, pair_members
from parlour.rooms.room import Member, Room, Setup
from parlour.rooms.standings import scores_in
from parlour.tables.entries import Seat
from parlour.tables.requests import game_named
from parlour.tables.seeds import new_seed
from parlour.tables.table import hash_token

_PUZZLE_SECONDS = 600


def validate_options(game: AnyRoomGame, given: object) -> InputModel:
    try:
        options: InputModel = parse_model(game.options_model, given)
        game.check(options)
    except InputError as error:
        raise RefusalError("malformed", error) from None
    return options


def _setup_for(room: Room, action: StartRound) -> Setup:
    if (action.game, action.options, action.activity, action.theme) == (None,) * 4:
        return room.setup
    name, activity = action.game or room.setup.game, action.activity or "games"
    game = game_named(name, room.games)
    if action.theme is not None and (activity != "puzzles" or action.theme not in game.teaching.themes):
        raise RefusalError("malformed", N_("This round has no theme “{text}”."), text=excerpt(action.theme))
    earlier = [Setup(room.opening.game, room.opening.options), *(each.setup for each in room.every_round())]
    options = next((each.options for each in reversed(earlier) if each.game == name), None)
    if action.options is not None or options is None:
        options = validate_options(game, action.options or {})
    return Setup(name, options, activity, action.theme)


def next_puzzle(room: Room, member: Member, level: int, in_hand: str = "") -> logged.LoggedPuzzle:
    seen = {in_hand, *(each.puzzle.id for each in member.attempts)}
    puzzle = room.game.teaching.puzzle(room.setup.theme, level, seen, random.Random(new_seed()))
    return logged.LoggedPuzzle(id=puzzle.id, theme=puzzle.theme)


def _first_puzzles(room: Room, playing: Sequence[int]) -> list[logged.FirstPuzzle]:
    members = {number: room.members[number] for number in playing}
    return [
        logged.FirstPuzzle(
            member=number, **dict(next_puzzle(room, each, each.levels.get(room.setup.game, 0)))
        )
        for number, each in members.items()
    ]


def _seatings(room: Room, scores: dict[int, float]) -> Sequence[Pair]:
    if not room.game.is_paired:
        return [(member,) for member in scores]
    # The last lesson counts too, or a class's first rounds could be the same week after week.
    recent = (*(room.earlier[-1].rounds if room.earlier else ()), *room.rounds)
    met = (board.members for each in recent for board in each.boards.values() if len(board.members) == 2)
    apart = [] if room.setup.activity == "wooden" else [n for n in scores if room.members[n].has_no_device]
    return pair_members(scores, met, new_seed(), apart)


def _is_wooden(room: Room, members: Pair) -> bool:
    """Whoever is left over plays the computer if they can."""
    has_no_device = any(room.members[each].has_no_device for each in members if each is not None)
    return has_no_device or (room.setup.activity == "wooden" and None not in members)


def _deal_games(live: LiveRoom, room: Room, playing: Sequence[int], started: logged.RoundStarted) -> Decision:
    game, all_scores = room.game, scores_in(room, room.setup.game)
    scores = {member: all_scores[member] for member in playing}

    def seat(member: int | None, first: int) -> Seat:
        if member is None:
            return Seat(game.computer_level(scores[first]))
        token = room.seat_token(len(room.rounds) + 1, member)
        sitter = room.members[member]
        return Seat(None, sitter.name, hash_token(token), True, sitter.animal, sitter.outfit)

    everyone = _seatings(room, scores)
    seatings = [members for members in everyone if not _is_wooden(room, members)]
    firsts = [next(member for member in members if member is not None) for members in seatings]
    sides = [room.members[first].side or game.default_side(room.setup.options) for first in firsts]
    deals = game.deal(room.setup.options, sides, new_seed())
    opened = [
        live.tables.prepare(room.setup.game, *deal, [seat(each, first) for each in members], room=live.id)
        for members, first, deal in zip(seatings, firsts, deals, strict=True)
    ]
    seated = {
        "tables": {entry.id: list(members) for (_, entry), members in zip(opened, seatings, strict=True)},
        "wooden": [list(members) for members in everyone if _is_wooden(room, members)] or None,
    }
    return Decision(started.model_copy(update=seated), opened)


def new_round(live: LiveRoom, action: StartRound, away: Collection[int]) -> Decision:
    setup = _setup_for(live.room, action)
    room, is_puzzles = live.room._replace(setup=setup), setup.activity == "puzzles"
    if setup.activity == "wooden":  # a device that is put away, or handed on, keeps nobody from the box
        for number in room.members.keys() & away:
            room = room.with_member(number, room.members[number]._replace(has_no_device=True))
        away = ()
    playing = [
        number
        for number, each in room.members.items()
        if each.is_in and number not in away and not (is_puzzles and each.has_no_device)
    ]
    if not playing:
        raise RefusalError("against_rules", N_("Nobody is here to play yet."))
    begins = live.now() + (0 if is_puzzles else room.game.lead_in_ms)
    seconds = action.seconds or (_PUZZLE_SECONDS if is_puzzles else room.game.default_seconds(setup.options))
    changed = setup._asdict() | {"options": setup.options.model_dump(mode="json")}
    started = logged.RoundStarted(
        tables={},
        begins=begins,
        ends=begins + 1000 * seconds if seconds else None,
        setup=None if setup == live.room.setup else logged.LoggedSetup.model_validate(changed),
        puzzles=_first_puzzles(room, playing) if is_puzzles else None,
    )
    return Decision(started) if is_puzzles else _deal_games(live, room, playing, started)
