"""Trap in a room: a tournament, with a point for a win and half for a draw."""

from collections.abc import Mapping, Sequence

from pydantic import Field

from parlour.core.models import Action, InputModel, OutputModel
from parlour.core.room_game import Deal, RoomGame
from parlour.core.text import N_, InputError
from parlour.trap.board import board_after
from parlour.trap.fen import parse_fen
from parlour.trap.pgn.record import Record
from parlour.trap.rules import result_for
from parlour.trap.study.classroom import TrapTeaching
from parlour.trap.table.actions import Adjudicate, TrapOptions
from parlour.trap.table.state import State

_STRONGEST_STAND_IN = 5
_TERMINATIONS = {"balls": "adjudication", "absence": "abandoned", "time": "time forfeit"}
"""PGN's words."""
_WINNERS: dict[tuple[float, ...], int | None] = {(1, 0): 0, (0.5, 0.5): None, (0, 1): 1}
"""By the points of each seat."""


class TrapGlimpse(OutputModel):
    fen: str
    last: str | None = Field(description="The last move.")


class TrapInRoom(RoomGame[TrapOptions, State]):
    options_model = TrapOptions
    glimpse_model = TrapGlimpse
    is_paired = True
    keeps_records = True
    teaching = TrapTeaching()

    def check(self, options: TrapOptions) -> None:
        options.rules.check_start(position := parse_fen(options.fen))
        if options.rules.winner(position) is not None:
            raise InputError(N_("That game is lost before it starts."))
        if options.odds:
            raise InputError(N_("The option {name} does not suit a room."), name="odds")

    def computer_level(self, score: float) -> int:
        return min(1 + int(score), _STRONGEST_STAND_IN)

    def deal(self, options: TrapOptions, sides: Sequence[str | None], seed: int) -> Sequence[Deal]:
        return [Deal(options, InputModel())] * len(sides)

    def closing(self, absent: int | None) -> Action:
        return Adjudicate(absent=absent)

    def points(self, state: State) -> list[float]:
        assert state.ending
        return [0.5 if state.ending.winner is None else float(state.ending.winner == seat) for seat in (0, 1)]

    def results(self, options: TrapOptions) -> Sequence[tuple[float, ...]]:
        return list(_WINNERS)

    def glimpse(self, state: State) -> TrapGlimpse:
        return TrapGlimpse(fen=state.fens[-1], last=state.moves[-1] if state.moves else None)

    def record(
        self, state: State, tags: Mapping[str, str], names: Sequence[str], points: Sequence[float] | None
    ) -> str:
        record = Record.from_board(board_after(state.fens[0], state.moves.since(0), state.rules))
        record.headers |= {**tags, "White": names[0], "Black": names[1]}
        if ending := state.ending:
            record.headers["Result"] = result_for(ending.winner)
            record.headers["Termination"] = _TERMINATIONS.get(ending.reason, "normal")
            if (winner := _WINNERS.get(tuple(points or ()), ending.winner)) != ending.winner:
                record.headers["Corrected"] = result_for(winner)
                if record.end().result() == "*":  # a record cannot gainsay its own board
                    record.headers |= {"Result": result_for(winner), "Termination": "adjudication"}
        return str(record)
