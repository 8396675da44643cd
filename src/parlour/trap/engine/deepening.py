"""Iterative deepening with aspiration windows, for one thread."""

from collections.abc import Iterator, Sequence

from parlour.trap.engine.backends.interface import Searcher
from parlour.trap.engine.kernel.packing import DECIDED, WIN, pack_move, unpack_move
from parlour.trap.engine.limits import Line
from parlour.trap.moves import Move
from parlour.trap.position import Position
from parlour.trap.rules import Rules

UNLIMITED = 1 << 62
_WINDOW = 25
_FIRST_WINDOW_DEPTH = 5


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

    def deepen(self, depths: range, line_count: int) -> Iterator[list[Line]]:
        """The best lines after each depth. The first depth is always finished, so there is a move."""
        known: list[Line] = []
        for depth in depths:
            self._state["may_stop"] = depth > 1
            found: list[Line] = []
            while len(found) < line_count and not self._state["stopped"]:
                self._state["excluded_count"] = self._barred + len(found)
                line = self._best_line(depth, known[len(found)].score if len(found) < len(known) else 0)
                if line is None:
                    break
                self._state.set_move("excluded", self._barred + len(found), pack_move(line.moves[0]))
                found.append(line)
            if not self._state["stopped"]:
                known = sorted(found, key=lambda line: -line.score)
                yield known
                continue
            if found and line_count == 1:
                yield found
            return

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
