"""Trap as an OpenSpiel game. Importing this registers `parlour_trap`. Needs the `openspiel` extra."""

from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.observation import IIGObserverForPublicInfoGame

from parlour.trap.board import Board
from parlour.trap.spaces import ACTIONS, LONGEST_GAME, PLANES, legal_actions, planes, rewards

_TYPE = pyspiel.GameType(
    short_name="parlour_trap",
    long_name="Trap",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.DETERMINISTIC,
    information=pyspiel.GameType.Information.PERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=2,
    min_num_players=2,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification={},
)
_INFO = pyspiel.GameInfo(
    num_distinct_actions=len(ACTIONS),
    max_chance_outcomes=0,
    num_players=2,
    min_utility=-1.0,
    max_utility=1.0,
    utility_sum=0.0,
    max_game_length=LONGEST_GAME,
)


class _State(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: "_Game") -> None:
        super().__init__(game)
        self.board = Board()

    def current_player(self) -> Any:
        return pyspiel.PlayerId.TERMINAL if self.is_terminal() else self.board.turn

    def _legal_actions(self, player: int) -> list[int]:
        return legal_actions(self.board)

    def _apply_action(self, action: int) -> None:
        self.board.push(ACTIONS[action])

    def _action_to_string(self, player: int, action: int) -> str:
        return ACTIONS[action].uci()

    def is_terminal(self) -> bool:
        return self.board.is_game_over()

    def returns(self) -> list[float]:
        return rewards(self.board)

    def __str__(self) -> str:
        return self.board.fen()


class _Observer:
    def __init__(self) -> None:
        self.tensor = np.zeros(PLANES * 81, np.float32)
        self.dict = {"observation": self.tensor.reshape(PLANES, 9, 9)}

    def set_from(self, state: _State, player: int) -> None:
        self.tensor[:] = planes(state.board, player).ravel()

    def string_from(self, state: _State, player: int) -> str:
        return str(state)


class _Game(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, params: dict[str, Any] | None = None) -> None:
        super().__init__(_TYPE, _INFO, params or {})

    def new_initial_state(self) -> _State:
        return _State(self)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> Any:
        if iig_obs_type is None or (iig_obs_type.public_info and not iig_obs_type.perfect_recall):
            return _Observer()
        return IIGObserverForPublicInfoGame(iig_obs_type, params)


pyspiel.register_game(_TYPE, _Game)
