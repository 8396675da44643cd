"""Iterative deepening with aspiration windows, for one thread."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from parlour.trap.engine.backends.interface import Searcher
from parlour.trap.engine.kernel.packing import DECIDED, WIN, pack_move, unpack_move
from parlour.trap.engine.limits import Line
from parlour.trap.moves import Move
from parlour.trap.position import Position
from parlour.trap.rules import Rules

UNLIMITED = 1 << 62
_WINDOW = 25
_FIRST_WINDOW_DEPTH = 5


@dataclass
class Progress:
    """How far a search has come, so that another can go on from there."""

    depth: int = 1
    known: list[Line] = field(default_factory=list)
    """The lines of the depth before."""
    found: list[Line] = field(default_factory=list)
    """Those of this depth that are finished."""


class SearchThread:
    def __init__(self, searcher: Searcher) -> None:
        self._state = searcher
        self._barred = 0

    @property
    def nodes(self) -> int:
        return self._state["nodes"]

    def prepare(
        self,
        game: Sequence[Position],
        rules: Rules,
        settings: dict[str, int],
        barred: Sequence[Move],
        stale: Sequence[Move] = (),
    ) -> None:
        self._barred, self._state["stale_count"] = len(barred), len(stale)
        for name, moves in (("excluded", barred), ("stale", stale)):
            for index, move in enumerate(moves):
                self._state.set_move(name, index, pack_move(move))
        for name, value in settings.items():
            self._state[name] = value
        self._state["lose_at"], self._state["draw_plies"] = rules.lose_at, rules.draw_plies or UNLIMITED
        self._state["winning_lead"] = rules.winning_lead or 0
        self._state["ending_count"] *= rules.has_exact_endings
        self._state["nodes"] = self._state["stopped"] = 0
        self._state.set_root(game)

    def deepen(self, progress: Progress, deepest: int, line_count: int) -> Iterator[list[Line]]:
        """The best lines after each depth. The first depth is always finished, so there is a move."""
        if progress.known:
            yield progress.known
        while progress.depth <= deepest:
            self._state["may_stop"] = progress.depth > 1
            known, found = progress.known, progress.found
            while len(found) < line_count:
                for index, better in enumerate(found, self._barred):
                    self._state.set_move("excluded", index, pack_move(better.moves[0]))
                self._state["excluded_count"] = self._barred + len(found)
                line = self._best_line(
                    progress.depth, known[len(found)].score if len(found) < len(known) else 0
                )
                if self._state["stopped"]:
                    if line and line_count == 1:
                        yield [line]
                    return
                if line is None:
                    break
                found.append(line)
            progress.known, progress.found = sorted(found, key=lambda line: -line.score), []
            progress.depth += 1
            yield progress.known

    def _best_line(self, depth: int, expected: int) -> Line | None:
        """Search an aspiration window round the expected score, and widen it on a fail high or low."""
        window = _WINDOW if depth >= _FIRST_WINDOW_DEPTH and abs(expected) < DECIDED else 2 * WIN
        alpha, beta = max(expected - window, -WIN), min(expected + window, WIN)
        line = None
        while True:
            score = self._state.search(depth, alpha, beta)
            if moves := tuple(map(unpack_move, self._state.pv())):
                line = Line(moves, score, depth, self.nodes)
            if self._state["stopped"] or alpha < score < beta or score <= -WIN:
                return line
            window *= 3
            if score <= alpha:
                alpha = max(score - window, -WIN)
            else:
                beta = min(score + window, WIN)
