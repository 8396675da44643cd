"""Trap as a table's game. Seat 0 plays light."""

from collections.abc import Callable
from functools import partial

from parlour.game import Json, Levels, RuleError, Strict, Thought, Wake
from parlour.text import N_
from parlour.trap import computer, describe
from parlour.trap.board import result_for
from parlour.trap.engine.levels import STRONGEST
from parlour.trap.fen import parse_fen
from parlour.trap.moves import Move
from parlour.trap.rules import DRAW_PLIES
from parlour.trap.table.messages import ACTIONS, TrapOptions
from parlour.trap.table.state import Offer, State, accepted, ended, last_move_of, moved, offered, settled

_PLIES_TOLD = 128
"""As much of the past as the engine can use to see a repetition."""


class Trap:
    seat_counts = range(2, 3)
    computer_levels = range(1, STRONGEST + 1)
    options: type[Strict] = TrapOptions
    actions = ACTIONS
    warm_up: Callable[[], None] | None = staticmethod(computer.warm_up)

    def deal(self, options: Json, seat_count: int, seed: int) -> Json:
        return {}

    def start(self, options: Json, dealt: Json, levels: Levels, now: int) -> State:
        clock = options["clock"]
        state = State(
            position=parse_fen(options["fen"]),
            fens=(options["fen"],),
            moves=(),
            levels=tuple(levels),
            endless=options["endless"],
            clocks=(round(1000 * clock["seconds"]),) * 2 if clock else None,
            increment=round(1000 * clock["increment"]) if clock else 0,
            since=now,
        )
        return settled(state)

    def apply(self, state: State, seat: int | None, action: Json, now: int) -> State:
        if seat is None:  # the table's only action of its own is the falling flag
            return ended(state, "time", 1 - state.position.turn, now)
        match action["type"]:
            case "move":
                return moved(state, seat, Move.from_uci(action["move"]), now, action.get("spent"))
            case "resign":
                return ended(state, "resignation", 1 - seat, now)
            case "offer_draw":
                return offered(state, Offer("draw", seat), now)
            case "ask_takeback":
                return offered(state, Offer("takeback", seat), now)
            case "accept" if state.offer and state.offer.seat != seat:
                return accepted(state, state.offer, now)
            case "decline" if state.offer:
                return state._replace(offer=None)
        raise RuleError(N_("There is no offer to answer."))

    def view(self, state: State, seat: int | None) -> Json:
        legal, captures = ([], {}) if state.ending else describe.choices(state.position)
        return {
            "fen": state.fens[-1],
            "moves": state.moves,
            "legal": legal,
            "captures": captures,
            "captured": describe.names(state.taken.squares()),
            "result": result_for(state.ending.winner) if state.ending else "*",
            "reason": state.ending and state.ending.reason,
            "turn": state.position.turn,
            "plies_to_draw": None if state.endless else max(DRAW_PLIES - state.position.quiet_plies, 0),
            "repetitions": state.repetitions(),
            "offer": state.offer and state.offer._asdict(),
            "may_take_back": seat is not None and last_move_of(state, seat) is not None,
            "clock": state.clocks and {"left": state.clocks, "since": state.since},
        }

    def winners(self, state: State) -> list[int] | None:
        if state.ending is None:
            return None
        return [] if state.ending.winner is None else [state.ending.winner]

    def wake(self, state: State) -> Wake | None:
        at = state.flag_falls_at()
        return None if at is None else Wake(at, None, {"type": "flag"})

    def thought(self, state: State) -> Thought | None:
        turn = state.position.turn
        if (level := state.levels[turn]) is None:
            return None
        start = max(len(state.moves) - _PLIES_TOLD, 0)
        clock = state.clocks[turn] / 1000 if state.clocks else None
        game = state.fens[start], state.moves[start:], state.endless
        return Thought(turn, partial(computer.choose_move, *game, level, clock, state.increment / 1000))

    def rematch_order(self, seat_count: int) -> list[int]:
        return [1, 0]
