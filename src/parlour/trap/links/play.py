"""Playing a linked game by a table's own rules."""

import hashlib
from typing import Any

from parlour.core.game import RuleError, Setup
from parlour.core.models import InputModel
from parlour.core.refusal import parse_model
from parlour.core.text import N_
from parlour.trap.links.codes import ID_BITS, Link
from parlour.trap.moves import PASS, Move
from parlour.trap.table import Trap
from parlour.trap.table.actions import ClientAction, TrapOptions
from parlour.trap.table.state import Ending, Offer, State, judge, push

_TRAP = Trap()


def id_from(text: str) -> int:
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[: ID_BITS // 8])


def options_of(link: Link) -> TrapOptions:
    return TrapOptions(fen=link.fen, odds=link.odds, **link.rules._asdict())


def new_link(game_id: int, options: TrapOptions) -> Link:
    """Raises `InputError` for options that a table would refuse."""
    if options.clock:
        raise RuleError(N_("A game by link has no clock."))
    _TRAP.deal(options, 2, 0)
    return Link(
        game_id, options.fen, options.rules, options.odds if options.odds and options.odds.balls else None
    )


def state_of(link: Link) -> State:
    state = _TRAP.start(Setup(options_of(link), InputModel(), (None, None), _TRAP.edition), 0)
    # The start may have made a forced pass. A record may also go on past a draw that nobody claimed.
    for move in link.moves[len(state.moves) :]:
        taken = state.taken if move == PASS else state.position.capture(move)
        state = push(state._replace(ending=None), move, taken, None)
    if (state := judge(state)).ending:
        return state
    if link.resigned is not None:
        return state._replace(ending=Ending("resignation", 1 - link.resigned))
    if link.is_agreed:
        return state._replace(ending=Ending("agreement", None))
    return state._replace(offer=None if link.offer is None else Offer("draw", link.offer))


def sent_by(link: Link, seat: int) -> Link:
    """The other player's reaction is not sent back."""
    return link if link.sender == seat else link._replace(sender=seat, reaction=None)


def act(link: Link, seat: int, action: ClientAction) -> Link:
    if (state := state_of(link)).ending:
        raise RuleError(N_("The game is over."))
    state = _TRAP.apply(state, seat, action, 0)
    reason = state.ending and state.ending.reason
    return sent_by(link, seat)._replace(
        moves=tuple(map(Move.from_uci, state.moves.since(0))),
        offer=state.offer.seat if state.offer else None,
        resigned=seat if reason == "resignation" else None,
        is_agreed=reason == "agreement",
    )


def rematch(link: Link, seat: int, changes: dict[str, Any]) -> Link:
    """Its id follows from the game before, so two players who both ask for it get the same game."""
    options = parse_model(TrapOptions, _TRAP.rematch_options(state_of(link), options_of(link)) | changes)
    new = new_link(0, options)
    game_id = id_from(f"{link.id} {new.fen} {new.rules.tags()}")
    return new._replace(id=game_id, players=link.players[::-1], sender=1 - seat)


def before_last_move(link: Link) -> Link | None:
    """None unless the last move, passes aside, is the sender's."""
    count = len(link.moves) - (link.moves[-1:] == (PASS,)) - 1
    before = link._replace(moves=link.moves[:count], offer=None, resigned=None, is_agreed=False)
    is_shown = count >= 0 and not link.is_ended_by_players
    return before if is_shown and state_of(before).position.turn == link.sender else None
