"""Going over a game: who stood better, and the few moves that decided it."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from parlour.trap.board import Board, board_after
from parlour.trap.engine import Limit, Line
from parlour.trap.engine.kernel.packing import WIN
from parlour.trap.engine.shared import engine_at
from parlour.trap.moves import Move
from parlour.trap.pgn import Record, Step
from parlour.trap.rules import Rules
from parlour.trap.study.differences import Difference, difference
from parlour.trap.study.highlights import Highlight, highlight
from parlour.trap.study.themes import Theme

_NODES_PER_POSITION = 200_000
"""Nodes, not time, so that a game's review is the same each time."""
_QUICK_NODES = 5_000
_SCALE = 400
_MISTAKE, _BLUNDER = 0.1, 0.25
_MAX_MOMENTS, _MIN_MOMENTS_PER_SIDE = 5, 2
_PLIES_SHOWN = 6


@dataclass(frozen=True, eq=False)
class Moment:
    ply: int
    """The index of the move among the game's moves."""
    side: int
    """Whose move it was."""
    loss: float
    better: tuple[Move, ...]
    difference: Difference


def assess(fen: str, moves: Sequence[str], rules: Rules, _share: float = 1.0) -> Line:
    return assess_board(board_after(fen, moves, rules), _NODES_PER_POSITION)


def assess_quickly(
    fen: str, moves: Sequence[str], rules: Rules, plies: range, _share: float = 1.0
) -> list[Line]:
    """A quick assessment of the position after each of some plies."""
    return [assess_board(board_after(fen, moves[:ply], rules), _QUICK_NODES) for ply in plies]


def assess_board(board: Board, nodes: int) -> Line:
    """Its best line, which has no moves if the game is over."""
    if outcome := board.outcome():
        return Line((), 0 if outcome.winner is None else WIN if outcome.winner == board.turn else -WIN, 0, 0)
    engine = engine_at()
    engine.new_game()
    return engine.analyse(board, Limit(nodes=nodes))[0]


def winning_chances(line: Line) -> float:
    """From -1 to 1, for the side to move."""
    return math.tanh(line.score / _SCALE)


def advantage(line: Line, turn: int) -> float:
    """From -1, where dark wins, to 1, where light does."""
    return winning_chances(line) * (1 - 2 * turn)


def _loss(lines: Sequence[Line], ply: int) -> float:
    return sum(map(winning_chances, lines[ply : ply + 2]))


def best_move(board: Board, lines: Sequence[Line], side: int) -> Highlight | None:
    """A side's finest move among those that were no mistake."""
    return highlight(board, side, lambda ply: _loss(lines, ply) < _MISTAKE)


def moments(board: Board, lines: Sequence[Line]) -> list[Moment]:
    """The worst moves of a board's game, in order, given an assessment of each of its positions."""
    found = []
    for ply, (position, played) in enumerate(zip(board.positions, board.move_stack, strict=False)):
        before, after = lines[ply : ply + 2]
        loss = _loss(lines, ply)
        is_other = bool(before.moves) and before.moves[0] != played
        if loss >= _MISTAKE and is_other and (why := difference(position, played, before, after)):
            found.append(Moment(ply, position.turn, loss, before.moves[:_PLIES_SHOWN], why))
    worst = sorted(found, key=lambda moment: -moment.loss)
    # A careless opponent must not crowd out a player's own slips.
    own = [[each for each in worst if each.side == side][:_MIN_MOMENTS_PER_SIDE] for side in (0, 1)]
    return sorted([*dict.fromkeys([*own[0], *own[1], *worst])][:_MAX_MOMENTS], key=lambda moment: moment.ply)


def theme_to_practise(found: Sequence[Moment], side: int) -> Theme | None:
    """The one that cost a side most."""
    costs: dict[Theme, float] = defaultdict(float)
    for moment in found:
        if moment.side == side:
            costs[moment.difference.theme] += moment.loss
    return max(costs, key=costs.__getitem__, default=None)


def annotate(record: Record, lines: Sequence[Line]) -> None:
    """Add a review to a record's own comments. Evaluations are in balls, for light."""
    board = record.end()
    for step, line, position in zip(record.steps, lines[1:], board.positions[1:], strict=True):
        sign = 1 - 2 * position.turn
        value = f"{sign * line.score / 100:z.2f}" if line.mate is None else f"#{sign * line.mate}"
        step.comment = f"[%eval {value}] {step.comment}".strip() if line.moves else step.comment
    for moment in moments(board, lines):
        step = record.steps[moment.ply]
        step.nags.append(4 if moment.loss >= _BLUNDER else 2)
        step.comment = f"{step.comment} {moment.difference.sentence}".strip()
        step.variations.append([Step(move) for move in moment.better])
