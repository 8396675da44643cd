"""A link as a game's record, and a record as a link."""

import re

from parlour.core.links import Player
from parlour.core.names import sanitise_name
from parlour.trap.fen import STARTING_FEN
from parlour.trap.links.codes import Link
from parlour.trap.links.play import id_from, state_of
from parlour.trap.moves import PASS
from parlour.trap.pgn.record import Record, Step
from parlour.trap.rules import result_for

_ID_TAG = "LinkId"
_NAME_TAGS = ("White", "Black")


def record_of(link: Link) -> Record:
    ending = state_of(link).ending
    headers = {tag: player.name for tag, player in zip(_NAME_TAGS, link.players, strict=True) if player.name}
    headers |= {"Result": result_for(ending.winner) if ending else "*", _ID_TAG: f"{link.id:012x}"}
    headers |= ({} if link.fen == STARTING_FEN else {"FEN": link.fen}) | link.rules.tags()
    return Record(headers, [Step(move) for move in link.moves])


def _id_of(record: Record) -> int:
    """The same for a record that has been played further, so that a device knows the game again."""
    if re.fullmatch("[0-9a-f]{12}", given := record.headers.get(_ID_TAG, "")):
        return int(given, 16)
    tags = [record.headers.get(tag, "?") for tag in ("Event", "Date", "Round", *_NAME_TAGS)]
    start, first = record.board(), [str(step.move) for step in record.steps[:1]]
    return id_from(ascii([tags, start.fen(), start.rules.tags(), first]))


def link_of(record: Record) -> Link:
    """A result that the board does not show becomes a resignation, or an agreed draw."""
    board, names = record.end(), (record.headers.get(tag, "?") for tag in _NAME_TAGS)
    stated = "*" if board.is_game_over() else record.result()
    resigned = {"1-0": 1, "0-1": 0}.get(stated)
    last_mover = board.turn if board.move_stack[-1:] == [PASS] else 1 - board.turn
    return Link(
        _id_of(record),
        record.board().fen(),
        board.rules,
        players=tuple(Player(name="" if name == "?" else sanitise_name(name)) for name in names),
        sender=last_mover if resigned is None else resigned,
        moves=tuple(board.move_stack),
        resigned=resigned,
        is_agreed=stated == "1/2-1/2",
    )
