"""A game of Trap at a table: the board, the clocks, and what the players agree."""

from typing import Literal, NamedTuple, TypeAlias

from parlour.core.game import RuleError
from parlour.core.text import N_
from parlour.trap.fen import format_fen, parse_fen
from parlour.trap.moves import PASS, IllegalMoveError, Move
from parlour.trap.position import DARK, LIGHT, NOTHING, Capture, Position
from parlour.trap.rules import Rules
from parlour.trap.table.actions import OfferKind
from parlour.trap.table.persistent_list import PersistentList

Reason: TypeAlias = Literal[
    "captures", "repetition", "quiet_plies", "lead", "resignation", "agreement", "time", "balls", "absence"
]
_MAX_HELD_MS = 60_000


class Ending(NamedTuple):
    reason: Reason
    winner: int | None


class Offer(NamedTuple):
    kind: OfferKind
    seat: int


class State(NamedTuple):
    # Strings and flat tuples, since the garbage collector need not visit them.
    position: Position
    fens: PersistentList[str]
    """Every position so far, the current one last."""
    moves: PersistentList[str]
    computers: tuple[int | None, ...]
    rules: Rules
    edition: int
    clocks: tuple[int, ...] | None
    """What each side had left at `since`."""
    past_clocks: PersistentList[tuple[int, ...]]
    """With clocks, how they stood when each position came up."""
    increment: int
    since: int
    """When the running clock started. While it waits for a player to return, that lies ahead."""
    taken: Capture = NOTHING
    offer: Offer | None = None
    ending: Ending | None = None

    def repetitions(self) -> int:
        if not self.rules.draws_by_repetition:
            return 1
        fens = self.fens.since(max(len(self.fens) - 1 - self.position.quiet_plies, 0))
        placement = fens[-1].rsplit(" ", 2)[0]
        return sum(fen.startswith(placement) for fen in fens[::-2])

    def flag_falls_at(self) -> int | None:
        """A computer is charged for its thinking, not for waiting on the server, so it has no flag."""
        turn = self.position.turn
        return self.since + self.clocks[turn] if self.clocks and self.computers[turn] is None else None


def _charge_clock(state: State, now: int, spent: int | None = None, gain: int = 0) -> State:
    if state.clocks is None:
        return state
    clocks, turn = list(state.clocks), state.position.turn
    if spent is None:
        spent = max(now - state.since, 0) if state.computers[turn] is None else 0
    clocks[turn] = max(clocks[turn] + gain - spent, 0)
    return state._replace(clocks=tuple(clocks), since=now)


def hold_clock(state: State, stopped_at: int, now: int) -> State:
    """The server was down. The clock waits for the side to move, but not for ever."""
    return _charge_clock(state, stopped_at)._replace(since=now + _MAX_HELD_MS)


def push(state: State, move: Move, taken: Capture, offer: Offer | None) -> State:
    position = state.position.play(move)
    return state._replace(
        position=position,
        fens=state.fens.appended(format_fen(position)),
        moves=state.moves.appended(move.uci()),
        past_clocks=state.past_clocks.appended(state.clocks) if state.clocks else state.past_clocks,
        taken=taken,
        offer=offer,
    )


def judge(state: State) -> State:
    """End the game if the board says so, and make a forced pass."""
    if outcome := state.rules.outcome(state.position, state.repetitions()):
        return state._replace(ending=Ending(outcome.termination.value, outcome.winner), offer=None)
    return judge(push(state, PASS, state.taken, state.offer)) if state.position.is_stuck() else state


def end_game(state: State, reason: Reason, winner: int | None, now: int) -> State:
    return _charge_clock(state, now)._replace(ending=Ending(reason, winner), offer=None)


def adjudicate(state: State, absent: int | None, now: int) -> State:
    if absent is not None:
        return end_game(state, "absence", 1 - absent, now)
    light, dark = map(state.position.ball_count, (LIGHT, DARK))
    return end_game(state, "balls", None if light == dark else int(dark > light), now)


def play_move(state: State, seat: int, move: Move, now: int, spent: int | None) -> State:
    if seat != state.position.turn:
        raise RuleError(N_("It is not your turn."))
    try:
        state.rules.check_move(state.position, move)
    except IllegalMoveError as error:
        raise RuleError(error.template, **error.values) from None
    state = _charge_clock(state, now, spent, state.increment)
    # A draw offer stands until the other player has moved. A take-back is about the board as it was.
    offer = state.offer if state.offer == ("draw", seat) else None
    return judge(push(state, move, state.position.capture(move), offer))


def last_move_of(state: State, seat: int) -> int | None:
    """The index of a seat's latest move, passes aside."""
    latest = len(state.moves) - 1 - (state.position.turn == seat)
    while latest >= 0 and state.moves[latest] == "0000":
        latest -= 2
    return latest if latest >= 0 else None


def _take_back(state: State, seat: int, now: int) -> State:
    kept = last_move_of(state, seat)
    assert kept is not None
    fens, moves, state = state.fens.first(kept + 1), state.moves.first(kept), _charge_clock(state, now)
    taken = parse_fen(fens[-2]).capture(Move.from_uci(moves[-1])) if moves else NOTHING
    if state.clocks:
        clocks = state.past_clocks[kept] if state.edition >= 2 else state.clocks
        state = state._replace(clocks=clocks, past_clocks=state.past_clocks.first(kept + 1))
    return state._replace(position=parse_fen(fens[-1]), fens=fens, moves=moves, taken=taken, offer=None)


def accept_offer(state: State, offer: Offer, now: int) -> State:
    return (
        end_game(state, "agreement", None, now)
        if offer.kind == "draw"
        else _take_back(state, offer.seat, now)
    )


def standing_offer(state: State, kind: OfferKind | None) -> Offer:
    """The offer that an answer is meant for."""
    if state.offer is None:
        raise RuleError(N_("There is no offer to answer."))
    if kind not in (None, state.offer.kind):
        raise RuleError(N_("That offer no longer stands."))
    return state.offer


def make_offer(state: State, offer: Offer, now: int) -> State:
    other = 1 - offer.seat
    if offer.kind == "takeback" and last_move_of(state, offer.seat) is None:
        raise RuleError(N_("You have no move to take back."))
    if state.edition >= 2 and state.offer and state.offer.seat == offer.seat and state.offer != offer:
        raise RuleError(N_("Your other offer still stands. Withdraw it first."))
    if state.computers[other] is None:
        is_mutual = offer.kind == "draw" and state.offer == ("draw", other)
        return accept_offer(state, offer, now) if is_mutual else state._replace(offer=offer)
    if offer.kind == "draw" and state.position.ball_count(other) > state.position.ball_count(offer.seat):
        raise RuleError(N_("The computer is ahead, and wants to play on."))
    return accept_offer(state, offer, now)
