"""Trap as a turn-based PettingZoo environment. Needs the `pettingzoo` extra."""

from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from parlour.trap.board import Board
from parlour.trap.drawing.pixels import board_pixels
from parlour.trap.fen import STARTING_FEN
from parlour.trap.spaces import ACTIONS, PLANES, legal_actions, planes, rewards

__all__ = ["env"]


class _TrapEnv(AECEnv):  # type: ignore[misc]
    metadata: ClassVar[dict[str, Any]] = {
        "name": "trap_v0",
        "render_modes": ["ansi", "human", "rgb_array"],
        "render_fps": 2,
        "is_parallelizable": False,
    }

    def __init__(self, fen: str, render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"render_mode is ansi, human, rgb_array or None, not {render_mode!r}")
        self.board, self.render_mode = Board(fen), render_mode
        self.possible_agents = ["player_0", "player_1"]
        self._actions = {agent: spaces.Discrete(len(ACTIONS)) for agent in self.possible_agents}
        self._observations = spaces.Dict(
            observation=spaces.Box(0, 1, (9, 9, PLANES), np.float32),
            action_mask=spaces.Box(0, 1, (len(ACTIONS),), np.int8),
        )

    def observation_space(self, agent: str) -> Any:
        return self._observations

    def action_space(self, agent: str) -> Any:
        return self._actions[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self.board = self.board.root()
        self.agents = list(self.possible_agents)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._settle()

    def _settle(self) -> None:
        self.rewards = dict(zip(self.agents, rewards(self.board), strict=True))
        self._cumulative_rewards = dict(self.rewards)
        self.terminations = dict.fromkeys(self.agents, self.board.is_game_over())
        self.agent_selection = self.agents[self.board.turn]
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, Any]:
        side = self.possible_agents.index(agent)
        mask = np.zeros(len(ACTIONS), np.int8)
        mask[legal_actions(self.board)] = side == self.board.turn
        return {"observation": planes(self.board, side).transpose(1, 2, 0), "action_mask": mask}

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None or not 0 <= action < len(ACTIONS):
            raise ValueError(f"an action runs from 0 to {len(ACTIONS) - 1}, not {action}")
        self.board.push(ACTIONS[action])
        self._settle()

    def render(self) -> str | NDArray[np.uint8] | None:
        if self.render_mode == "rgb_array":
            return board_pixels(self.board)
        if self.render_mode == "human":
            print(self.board, end="\n\n")
            return None
        return str(self.board)

    def close(self) -> None:
        """There is nothing to release."""


def env(*, fen: str = STARTING_FEN, render_mode: str | None = None) -> Any:
    """`player_0` is light. The winner gets 1 and the loser -1; an illegal action raises `ValueError`."""
    return OrderEnforcingWrapper(_TrapEnv(fen, render_mode))
