"""The engine as Python sees it: memory, threads, time and levels round the compiled search."""

import random
import sys
import time
from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
from typing import Any, cast

from parlour.trap.board import Board
from parlour.trap.engine.backends.interface import Backend
from parlour.trap.engine.deepening import UNLIMITED, Progress, SearchThread
from parlour.trap.engine.kernel.packing import (
    DECIDED,
    MAX_PLY,
    PAST_PLIES,
    STALE_PENALTY,
    WIN,
    trade_aversion_bonus,
)
from parlour.trap.engine.levels import FIRST_WITH_ENDINGS, LEVELS, OPENING_MOVES, OPENING_NOISE, STRONGEST
from parlour.trap.engine.limits import Limit, Line, time_budget
from parlour.trap.engine.stale_moves import stale_moves
from parlour.trap.engine.styles import Style
from parlour.trap.moves import Move
from parlour.trap.position import Position
from parlour.trap.rules import Rules

CONTEMPT = 10
"""A draw counts as slightly bad, so between equal moves the engine does not repeat itself."""
_TRADE_AVERSION = 12
"""What each of its own balls is worth to level 10, beyond its part in the lead. With few left nobody can be
caught, so even trades lead to a draw. That is welcome only from behind, and no danger in a short game."""
_PRUNED_PLIES = 6
"""How much deeper than a win's length search may have to look, because of its reductions."""
_STYLE_MARGIN = 20
"""A fifth of a ball, so that style never costs one."""
_ONE_SECOND = Limit(time=1.0)


def _new_backend(threads: int, hash_mb: int) -> Backend:
    """Each is imported only now, since it builds tables."""
    if sys.platform == "emscripten":
        from parlour.trap.engine.backends.wasm import WasmBackend

        return WasmBackend(hash_mb)
    from parlour.trap.engine.backends.native import NativeBackend

    return NativeBackend(threads, hash_mb)


def _check_level(level: int) -> None:
    if level not in LEVELS:
        raise ValueError(f"the level runs from 1 to {STRONGEST}, not {level}")


class Engine:
    """A Trap player. One engine runs one search at a time; `level` may change between searches."""

    def __init__(
        self, *, level: int = STRONGEST, threads: int = 1, hash_mb: int = 32, seed: int | None = None
    ):
        _check_level(level)
        if threads < 1 or hash_mb < 1:
            raise ValueError("threads and hash_mb must be at least 1")
        self.level = level
        self._random = random.Random(seed)
        self._backend = _new_backend(threads, hash_mb)
        self._threads = [SearchThread(searcher) for searcher in self._backend.searchers]
        self._generation = 0
        self._root: Position | None = None
        self._resumable: dict[object, Progress] = {}
        self._table_conditions: tuple[int, Rules, bool] | None = None
        self.analyse(Board(), Limit(depth=1))  # takes the page faults now, not on someone's clock
        self.new_game()

    def new_game(self) -> None:
        """Forget what earlier searches found."""
        self._backend.clear()
        self._table_conditions = None
        self._resumable = {}

    def stop(self) -> None:
        """End the running search, from another thread."""
        self._backend.set_stopped(True)

    def play(self, board: Board, limit: Limit = _ONE_SECOND) -> Move:
        """The engine's move. Raises `ValueError` if a side has already won."""
        lines = self.analyse(board, limit, to_play=True)
        if not lines:
            raise ValueError("the game is over")
        return lines[0].moves[0]

    def analyse(
        self,
        board: Board,
        limit: Limit = _ONE_SECOND,
        *,
        multipv: int = 1,
        on_depth: Callable[[list[Line]], None] | None = None,
        root_moves: Collection[Move] = (),
        to_play: bool = False,
        resume: bool = False,
    ) -> list[Line]:
        """The best `multipv` lines, best first: none if a side has won. `on_depth` hears each depth's.

        Given `root_moves`, only lines that start with one of them count. With `to_play` the engine varies its
        opening, plays in its level's style, and gets on: it avoids `stale_moves`, and scores a position that
        has stood before as the draw to which it leads. With `resume` it goes on where the last such
        search stopped, if that had the same task.
        """
        began = time.monotonic()
        _check_level(self.level)
        if multipv < 1:
            raise ValueError("multipv must be at least 1")
        barred = [move for move in board.legal_moves if root_moves and move not in root_moves]
        move_count = len(board.legal_moves) - len(barred)
        if not move_count:
            return []
        stale = stale_moves(board) if to_play and not barred else []
        self._prepare(board, limit, barred, stale, to_play)
        soft, hard = time_budget(limit)
        level = LEVELS[self.level]
        deepest = max(1, min(limit.depth or MAX_PLY, level.depth or MAX_PLY, MAX_PLY - 1))
        if limit.mate is not None:
            deepest = min(deepest, 2 * limit.mate + _PRUNED_PLIES)
        choices = level.choices if to_play and multipv == 1 else 1
        bias = trade_aversion_bonus(
            self._trade_aversion(board, to_play),
            board.position.ball_count(board.turn),
            board.position.quiet_plies,
        )
        task = (tuple(board.positions), multipv, tuple(barred)) if resume else None
        progress = self._resumable.get(task) or Progress()
        self._resumable = {task: progress} if resume else {}
        lines: list[Line] = []
        with self._backend.running(hard - (time.monotonic() - began), self._helpers(deepest)):
            for found in self._threads[0].deepen(progress, deepest, min(multipv * choices, move_count)):
                wanted = [_line_in_style(level.style, board.position, found)] if choices > 1 else found
                lines = [
                    replace(line, nodes=self._nodes(), score=_unbiased(line, bias, stale)) for line in wanted
                ]
                if not to_play:
                    lines = _without_empty_leads(board, lines)
                if on_depth:
                    on_depth(lines)
                is_settled = all(DECIDED < abs(line.score) >= WIN - line.depth // 2 for line in lines)
                is_forced = move_count == 1 and limit.clock is not None
                is_found = 0 < (lines[0].mate or 0) <= (limit.mate or 0)
                if is_settled or is_forced or is_found or time.monotonic() - began > soft:
                    break
        return [replace(line, nodes=self._nodes()) for line in lines]

    def _nodes(self) -> int:
        return sum(worker.nodes for worker in self._threads)

    def _trade_aversion(self, board: Board, to_play: bool) -> int:
        own, enemy = (board.position.ball_count(side) for side in (board.turn, 1 - board.turn))
        needs_balls = board.rules.wins_as_printed and board.rules.leader(board.position) is None
        return _TRADE_AVERSION * (to_play and self.level == STRONGEST and needs_balls and own >= enemy)

    def _prepare(
        self, board: Board, limit: Limit, barred: list[Move], stale: list[Move], to_play: bool
    ) -> None:
        level, positions = LEVELS[self.level], board.positions
        now = positions[-1]
        is_opening = to_play and now.move_number <= OPENING_MOVES and positions[0] == _START.position
        noise = max(level.noise, OPENING_NOISE * is_opening)
        # Transposition table entries from other rules, or from a search with blind spots, are wrong here.
        if self._table_conditions not in (None, (self.level, board.rules, to_play)) or level.blindness:
            self.new_game()
        self._table_conditions = (self.level, board.rules, to_play)
        # A search that goes on with the same position must not age the entries that it builds on.
        if now != self._root:
            self._root, self._generation = now, self._generation % 255 + 1
        self._backend.set_stopped(False)
        nodes = UNLIMITED if limit.nodes is None else limit.nodes
        shared = self._backend.shared()
        settings = {
            **shared,
            "node_limit": nodes // len(self._threads),
            "ending_count": shared["ending_count"] * (self.level >= FIRST_WITH_ENDINGS),
            "generation": self._generation,
            "contempt": CONTEMPT,
            "root_side": now.turn,
            "trade_aversion": self._trade_aversion(board, to_play),
            "noise": noise,
            "blindness": 0 if barred else level.blindness,
            "counts_balls": to_play and self.level < STRONGEST,
            "salt": self._random.getrandbits(60),
        }
        *past, _ = positions[-1 - min(now.quiet_plies, PAST_PLIES - 1) :]
        counts_exactly = board.rules.leader(now) is not None
        game = [*(past if to_play or counts_exactly else _repeated_only(past)), now]
        for worker in self._threads:
            worker.prepare(game, board.rules, settings, barred, stale)

    def _helpers(self, deepest: int) -> list[Callable[[], object]]:
        """Lazy SMP: helper threads fill the shared transposition table, from staggered depths."""
        return [
            partial(list, worker.deepen(Progress(2 + index % 2), deepest, 1))
            for index, worker in enumerate(self._threads[1:])
        ]


_START = Board()


def _line_in_style(style: Style, position: Position, lines: list[Line]) -> Line:
    """Of the lines that are about as good as the first, the one whose move best fits a level's style."""
    margin = 0 if lines[0].mate else _STYLE_MARGIN
    near = [line for line in lines if line.score >= lines[0].score - margin]
    return max(near, key=lambda line: style(position, line.moves[0]))


def _unbiased(line: Line, bias: int, stale: list[Move]) -> int:
    """Its score, less what only steers the engine's play."""
    return line.score + STALE_PENALTY * (line.moves[0] in stale) - (0 if line.mate else bias)


def _without_empty_leads(board: Board, lines: list[Line]) -> list[Line]:
    """Four balls cannot catch two that are free, so short of a forced win that ending counts as level."""
    found: list[Line] = []
    for line in lines:
        after = board.position.play(line.moves[0])
        is_empty = board.rules.wins_as_printed and board.rules.leader(after) is None and not line.mate
        score = 0 if is_empty and {after.ball_count(0), after.ball_count(1)} == {2, 4} else line.score
        found.append(replace(line, score=min(score, found[-1].score) if found else score))
    return found


def _repeated_only(past: list[Position]) -> list[Position]:
    """Search scores any repetition as a draw, so an empty board replaces positions seen only once."""
    seen = Counter(position[:3] for position in past)
    return [each if seen[each[:3]] > 1 else each._replace(light=0, dark=0) for each in past]


def engine_with(network: Any, seed: int) -> Engine:
    """A small engine that evaluates with another quantised network than the shipped one, for training."""
    engine = Engine(hash_mb=2, seed=seed)
    cast(Any, engine._backend).network = network
    return engine


def reseed(engine: Engine, seed: int) -> None:
    """Seed the next searches, for an engine that many games share."""
    engine._random.seed(seed)
