"""What a link holds, and its code. A move is its place among the legal moves, sorted by squares."""

from typing import NamedTuple, get_args

from parlour.core.faces import Reaction
from parlour.core.links import Player, Reader, Writer, damaged, too_new
from parlour.core.text import N_, InputError
from parlour.trap.fen import STARTING_FEN, format_fen, parse_fen
from parlour.trap.fields import MAX_PLIES, MAX_START_COUNTER
from parlour.trap.moves import Move
from parlour.trap.rules import RULE_TAGS, Rules
from parlour.trap.table.actions import MAX_GIVEN, Odds

GAME = "trap"
ID_BITS = 48
_SEATS = (0, 1)


class Link(NamedTuple):
    id: int
    fen: str
    rules: Rules
    odds: Odds | None = None
    players: tuple[Player, ...] = (Player(), Player())
    sender: int = 0
    reaction: Reaction | None = None
    moves: tuple[Move, ...] = ()
    offer: int | None = None
    """The seat that offers a draw."""
    resigned: int | None = None
    is_agreed: bool = False

    @property
    def is_ended_by_players(self) -> bool:
        return self.resigned is not None or self.is_agreed


def encode(link: Link) -> str:
    if len(link.moves) > MAX_PLIES:
        raise InputError(N_("A link holds {most} moves at most."), most=MAX_PLIES)
    writer = Writer(GAME)
    writer.number(link.id)
    writer.number(len(tags := link.rules.tags()))
    for word in (word for pair in tags.items() for word in pair):
        writer.text(word)
    writer.number(link.odds.balls if link.odds else 0)
    if link.odds and link.odds.balls:
        writer.number(link.odds.seat)
    else:
        writer.text("" if link.fen == STARTING_FEN else link.fen)
    for player in link.players:
        writer.player(player)
    writer.number(link.sender)
    writer.choice(link.reaction, (None, *get_args(Reaction)))
    writer.choice(link.offer, (None, *_SEATS))
    writer.choice(link.resigned, (None, *_SEATS))
    writer.number(link.is_agreed)
    writer.number(len(link.moves))
    position = parse_fen(link.fen)
    for move in link.moves:
        writer.choice(move, sorted(link.rules.legal_moves(position)))
        position = position.play(move)
    return writer.code()


def _read_start(reader: Reader) -> tuple[str, Rules, Odds | None]:
    tags = {reader.text(): reader.text() for _ in range(reader.number())}
    if not tags.keys() <= {*RULE_TAGS.values()}:
        raise too_new()
    odds = Odds(balls=balls, seat=reader.choice(_SEATS)) if (balls := reader.number(MAX_GIVEN)) else None
    try:
        position = parse_fen(odds.fen() if odds else reader.text() or STARTING_FEN, MAX_START_COUNTER)
        (rules := Rules.from_tags(tags)).check_start(position)
    except InputError:
        raise damaged() from None
    return format_fen(position), rules, odds


def decode(code: str) -> Link:
    """Every move is checked. Raises `InputError`."""
    reader = Reader(GAME, code)
    link = Link(
        reader.number(2**ID_BITS - 1),
        *_read_start(reader),
        players=(reader.player(), reader.player()),
        sender=reader.choice(_SEATS),
        reaction=reader.picture(get_args(Reaction)),
        offer=reader.choice((None, *_SEATS)),
        resigned=reader.choice((None, *_SEATS)),
        is_agreed=bool(reader.number(1)),
    )
    position, moves = parse_fen(link.fen), []
    for _ in range(reader.number(MAX_PLIES)):
        moves.append(move := reader.choice(sorted(link.rules.legal_moves(position))))
        position = position.play(move)
    reader.finish()
    return link._replace(moves=tuple(moves))
