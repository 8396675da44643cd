"""How a room's entries change its rounds."""

from collections.abc import Iterator, Sequence

from parlour.core.game import RuleError
from parlour.core.teaching import MAX_LEVEL, Puzzle
from parlour.core.text import N_
from parlour.eventlog.store import TooNewError
from parlour.rooms import actions as do
from parlour.rooms import logged
from parlour.rooms.room import PUZZLES_A_ROUND, Attempt, Board, Place, Room, Round, Setup

_PUZZLE_RESULTS = [(0.0,), (0.5,), (1.0,)]


def results_of(room: Room, setup: Setup) -> Sequence[tuple[float, ...]]:
    """All the points, by seat, that a board can end with."""
    return _PUZZLE_RESULTS if setup.activity == "puzzles" else room.games[setup.game].results(setup.options)


def level_after(level: int, is_right: bool) -> int:
    """A staircase, which settles where two puzzles in three are solved."""
    return min(level + 1, MAX_LEVEL) if is_right else max(level - 2, 0)


def _scored(board: Board) -> Board:
    """Puzzles count as one game: a point for solving most, and half for any."""
    right = sum(board.outcomes)
    return board._replace(points=(1.0 if 2 * right > PUZZLES_A_ROUND else 0.5 if right else 0.0,))


def _closed(board: Board) -> Board:
    return _scored(board) if board.puzzle and board.points is None else board._replace(is_closing=True)


def _read_setup(room: Room, given: logged.LoggedSetup) -> Setup:
    if given.game not in room.games:
        raise TooNewError
    options = room.games[given.game].options_model.model_validate(given.options)
    return Setup(given.game, options, given.activity, given.theme)


def _boards(room: Room, action: logged.RoundStarted) -> Iterator[tuple[str, Board]]:
    for table, members in action.tables.items():
        yield table, Board(tuple(members))
    for index, members in enumerate(action.wooden or ()):
        box = 1 + index * len(members) // room.game.players_a_box
        yield f"wooden {index}", Board(tuple(members), wooden=box)
    for each in action.puzzles or ():
        board = Board((each.member,), puzzle=Puzzle(each.id, each.theme), dealt_at=room.version)
        yield f"puzzles {each.member}", board


def start(room: Room, action: logged.RoundStarted) -> Room:
    if action.setup:
        room = room._replace(setup=_read_setup(room, action.setup))
    latest = Round(room.setup, dict(_boards(room, action)), action.begins, action.ends)
    playing = {each for board in latest.boards.values() for each in board.members if each is not None}
    return room._replace(rounds=(*room.rounds, latest), asked=None, attended=room.attended | playing)


def _with_boards(room: Room, round_number: int, boards: dict[str, Board]) -> Room:
    *before, changed = room.rounds[:round_number]
    changed = changed._replace(boards={**changed.boards, **boards})
    return room._replace(rounds=(*before, changed, *room.rounds[round_number:]))


def game_of(room: Room, member: int, round_number: int) -> tuple[Place, Board]:
    room.member(member)
    if not 0 < round_number <= len(room.rounds) or not (
        place := room.rounds[round_number - 1].place_of(member)
    ):
        raise RuleError(N_("That player has no game in that round."))
    return place, room.rounds[round_number - 1].boards[place.board]


def correct(room: Room, action: do.Correct) -> Room:
    place, board = game_of(room, action.member, action.round)
    if board.points is None and board.wooden is None:
        raise RuleError(N_("The game is under way."))
    for points in results_of(room, room.rounds[action.round - 1].setup):
        if points[place.seat] == action.points:
            return _with_boards(
                room,
                action.round,
                {place.board: board._replace(points=points, void=board.void - {action.member})},
            )
    raise RuleError(N_("No game here can end with those points."))


def end_game(room: Room, action: do.EndGame) -> Room:
    place, board = game_of(room, action.member, action.round)
    return _with_boards(room, action.round, {place.board: _closed(board)})


def leave(room: Room, member: int) -> Room:
    """Puzzles or a wooden board must not wait for someone who is gone. The referee ends a table's game."""
    boards = latest.unfinished().items() if (latest := room.open_round) else ()
    left = {name: _closed(each) for name, each in boards if member in each.members and not each.is_table}
    return _with_boards(room, len(room.rounds), left) if left else room


def void_claim(room: Room, member: int) -> Room:
    """What was played under a wrongly tapped name. A game that is under way goes on, for the right child."""
    for index in range(room.member(member).rounds_before_claim, len(room.rounds)):
        if place := room.rounds[index].place_of(member):
            board = room.rounds[index].boards[place.board]
            void = board.void if board.points is None else board.void | {member}
            room = _with_boards(room, index + 1, {place.board: board._replace(outcomes=(), void=void)})
    return room


def score(room: Room, action: logged.Scored) -> Room:
    boards = room.rounds[-1].boards
    scored = {table: boards[table]._replace(points=tuple(points)) for table, points in action.points.items()}
    return _with_boards(room, len(room.rounds), scored)


def close(room: Room) -> Room:
    if (latest := room.open_round) is None:
        return room
    scored = {name: _scored(board) for name, board in latest.unfinished().items() if board.puzzle}
    latest = latest._replace(boards={**latest.boards, **scored}, is_closing=True)
    return room._replace(rounds=(*room.rounds[:-1], latest))


def record_attempt(room: Room, action: logged.Tried) -> Room:
    place, board = game_of(room, action.member, len(room.rounds))
    assert board.puzzle
    member, game = room.member(action.member), room.setup.game
    member = member._replace(
        levels={**member.levels, game: level_after(member.levels.get(game, 0), action.is_right)},
        attempts=(*member.attempts, Attempt(game, board.puzzle, action.is_right)),
    )
    board = board._replace(outcomes=(*board.outcomes, action.is_right), dealt_at=room.version)
    board = (
        board._replace(puzzle=Puzzle(action.next.id, action.next.theme)) if action.next else _scored(board)
    )
    return _with_boards(room.with_member(action.member, member), len(room.rounds), {place.board: board})
