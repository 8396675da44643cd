"""Ubongo Mini as a parallel PettingZoo environment, on the table's own rules. Needs the `pettingzoo` extra.

A step is one second, in which each player may do one thing. Action `100 * slot + 25 * turns + 5 * row +
column` lays the card's tile in that slot, turned clockwise, with its box's top left corner on that cell.
Then come three actions that pick a slot's tile up, then giving up, then waiting.
"""

from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import ParallelEnv

from parlour.core.game import Setup
from parlour.ubongo import shapes
from parlour.ubongo.cards.card import CARD_SIDE, TILE_COUNTS, tile_shape
from parlour.ubongo.drawing.pixels import table_pixels
from parlour.ubongo.laying import Laid
from parlour.ubongo.table import Ubongo
from parlour.ubongo.table.actions import (
    Call,
    ClientAction,
    Draw,
    EndCount,
    GiveUp,
    Lay,
    UbongoOptions,
    as_tiles,
)
from parlour.ubongo.table.state import Hand, State

__all__ = ["parallel_env"]

_SLOTS = 3
_PICK_UP = 100 * _SLOTS
_GIVE_UP, _WAIT = _PICK_UP + _SLOTS, _PICK_UP + _SLOTS + 1
_PLANES = 2 + 2 * _SLOTS
_LONGEST_ROUND_MS = 120_000
_GAME = Ubongo()


def _legal_lays(hand: Hand) -> dict[int, Laid]:
    """By legal action, what would lie on the card after it."""
    found: dict[int, Laid] = {}
    area = shapes.from_rows(hand.side["area"])
    for slot, letter in enumerate(hand.side["tiles"]):
        others = {name: cells for name, cells in hand.laid.items() if name != letter}
        if letter in hand.laid:
            found[_PICK_UP + slot] = others
        empty = area.difference(*others.values())
        for turns in range(4):
            lying = shapes.image(tile_shape(hand.colour, letter), turns)
            for place in range(CARD_SIDE**2):
                if (cells := shapes.moved(lying, *divmod(place, CARD_SIDE))) <= empty:
                    found[100 * slot + 25 * turns + place] = {**others, letter: sorted(cells)}
    return found


class _UbongoEnv(ParallelEnv):  # type: ignore[misc]
    metadata: ClassVar[dict[str, Any]] = {
        "name": "ubongo_v0",
        "render_modes": ["ansi", "human", "rgb_array"],
        "render_fps": 2,
    }
    _state: State

    def __init__(self, players: int, options: UbongoOptions, render_mode: str | None) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"render_mode is ansi, human, rgb_array or None, not {render_mode!r}")
        self.render_mode = render_mode
        self._options = options
        self._rng = np.random.default_rng()
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self._actions = {agent: spaces.Discrete(_WAIT + 1) for agent in self.possible_agents}
        self._observations = spaces.Dict(
            observation=spaces.Box(0, 1, (CARD_SIDE, CARD_SIDE, _PLANES), np.float32),
            action_mask=spaces.Box(0, 1, (_WAIT + 1,), np.int8),
        )

    def observation_space(self, agent: str) -> Any:
        return self._observations

    def action_space(self, agent: str) -> Any:
        return self._actions[agent]

    def _apply(self, seat: int | None, action: ClientAction | EndCount) -> None:
        self._state = _GAME.apply(self._state, seat, action, self._now)

    def _start_race(self) -> None:
        while self._state.phase == "draw":
            self._apply(self._state.to_draw, Draw(pile=self._state.open_piles()[0]))
        if self._state.phase == "call":
            self._apply(self._state.starter, Call())

    def _observe(self, seat: int) -> dict[str, Any]:
        """Planes: the area, each slot's tile, where each lies, and how far the count is."""
        seen, mask = np.zeros((CARD_SIDE, CARD_SIDE, _PLANES), np.float32), np.zeros(_WAIT + 1, np.int8)
        mask[_WAIT] = 1
        if hand := self._state.hands[seat]:
            planes: dict[int, Any] = {0: shapes.from_rows(hand.side["area"])}
            for slot, letter in enumerate(hand.side["tiles"]):
                planes |= {
                    1 + slot: tile_shape(hand.colour, letter),
                    1 + _SLOTS + slot: hand.laid.get(letter, ()),
                }
            for plane, cells in planes.items():
                for row, column in cells:
                    seen[row, column, plane] = 1
            if self._state.count_ends is not None:
                seen[..., -1] = 1 - (self._state.count_ends - self._now) / (1000 * self._options.count)
            mask[[*_legal_lays(hand), _GIVE_UP]] = hand.is_trying
        return {"observation": seen, "action_mask": mask}

    def _report(self) -> tuple[dict[str, Any], dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        agents = self.possible_agents
        return {agent: self._observe(seat) for seat, agent in enumerate(agents)}, {
            agent: {} for agent in agents
        }

    def render(self) -> str | NDArray[np.uint8] | None:
        """As text, each player's score and card, with a tile's letter on the squares that it covers."""
        if self.render_mode == "rgb_array":
            return table_pixels(self._state)
        parts = []
        for agent, score, hand in zip(
            self.possible_agents, self._state.scores, self._state.hands, strict=True
        ):
            parts.append(
                f"{agent}: {score} won" + (f", {hand.colour} {' '.join(hand.side['tiles'])}" if hand else "")
            )
            letters = {cell: letter for letter, cells in hand.laid.items() for cell in cells} if hand else {}
            for row, marks in enumerate(hand.side["area"] if hand else ()):
                parts.append("".join(letters.get((row, column), mark) for column, mark in enumerate(marks)))
        if self.render_mode == "human":
            print(*parts, sep="\n", end="\n\n")
            return None
        return "\n".join(parts)

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Any], dict[str, Any]]:
        if seed is not None:
            self._rng = np.random.default_rng(seed)
        self.agents, self._now = list(self.possible_agents), 0
        dealt = _GAME.deal(self._options, len(self.agents), int(self._rng.integers(2**62)))
        self._state = _GAME.start(
            Setup(self._options, dealt, (None,) * len(self.agents), _GAME.edition), self._now
        )
        self._start_race()
        return self._report()

    def _act(self, seat: int, action: int) -> None:
        if (hand := self._state.hands[seat]) is None or not hand.is_trying:
            return
        if action == _GIVE_UP or self._now - self._state.since > _LONGEST_ROUND_MS:
            self._apply(seat, GiveUp())
        elif (laid := _legal_lays(hand).get(action)) is not None:
            self._apply(seat, Lay(tiles=as_tiles(hand.colour, laid)))

    def step(self, actions: dict[str, int]) -> tuple[dict[str, Any], ...]:
        before, agents = self._state.scores, self.possible_agents
        self._now += 1000
        for seat in self._rng.permutation(len(agents)).tolist():  # chance settles a dead heat
            self._act(seat, int(actions.get(agents[seat], _WAIT)))
        if self._state.count_ends is not None and self._now >= self._state.count_ends:
            self._apply(None, EndCount())
        self._start_race()
        is_over = self._state.phase == "over"
        self.agents = [] if is_over else self.agents
        gains = {agent: float(self._state.scores[seat] - before[seat]) for seat, agent in enumerate(agents)}
        observations, infos = self._report()
        return observations, gains, dict.fromkeys(agents, is_over), dict.fromkeys(agents, False), infos


def parallel_env(
    *,
    players: int = 2,
    level: str = "simple",
    expert: bool = False,
    count: int = 20,
    render_mode: str | None = None,
) -> Any:
    """The reward is 1 for each card won. An action that its mask forbids counts as waiting."""
    if players not in _GAME.seat_counts:
        raise ValueError(f"there are 1 to 4 players, not {players}")
    if level not in TILE_COUNTS:  # the spaces have three slots for tiles
        raise ValueError(f"the level is simple or advanced, not {level!r}")
    return _UbongoEnv(
        players, UbongoOptions.model_validate({"level": level, "expert": expert, "count": count}), render_mode
    )
