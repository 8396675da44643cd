"""What players see of a game of Trap. It holds no secrets."""

from pydantic import Field

from parlour.core.models import OutputModel
from parlour.trap import describe
from parlour.trap.rules import result_for
from parlour.trap.table.actions import OfferKind
from parlour.trap.table.state import Reason, State, last_move_of


class OfferView(OutputModel):
    kind: OfferKind
    seat: int


class ClockView(OutputModel):
    left: tuple[int, ...] = Field(description="What each side had left at `since`.")
    since: int = Field(description="It lies ahead while the clock waits for a player to return.")


class TrapState(OutputModel):
    fen: str
    moves: tuple[str, ...]
    legal: list[str]
    captures: dict[str, list[str]] = Field(description="By move, the squares that it would empty.")
    captured: list[str] = Field(description="The squares that the last move emptied.")
    result: str
    reason: Reason | None
    turn: int
    plies_to_draw: int | None
    plies_to_win: int | None = Field(description="While a side has a winning lead, how long it must hold on.")
    repetitions: int
    offer: OfferView | None
    may_take_back: bool
    clock: ClockView | None


def view_of(state: State, seat: int | None) -> TrapState:
    legal, captures = ([], {}) if state.ending else describe.choices(state.position)
    plies_to_win = state.rules.plies_to_win(state.position)
    draw_plies = state.rules.draw_plies if plies_to_win is None else None
    return TrapState(
        fen=state.fens[-1],
        moves=state.moves.since(0),
        legal=legal,
        captures=captures,
        captured=describe.names(state.taken.squares()),
        result=result_for(state.ending.winner) if state.ending else "*",
        reason=state.ending.reason if state.ending else None,
        turn=state.position.turn,
        plies_to_draw=None if draw_plies is None else max(draw_plies - state.position.quiet_plies, 0),
        plies_to_win=plies_to_win,
        repetitions=state.repetitions(),
        offer=OfferView(kind=state.offer.kind, seat=state.offer.seat) if state.offer else None,
        may_take_back=seat is not None and last_move_of(state, seat) is not None,
        clock=ClockView(left=state.clocks, since=state.since) if state.clocks else None,
    )
