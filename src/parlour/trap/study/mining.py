"""Finding puzzles in the engine's games: positions where one move is clearly best."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence

from parlour.trap import describe
from parlour.trap.board import Board
from parlour.trap.engine import Engine, Limit, Line
from parlour.trap.fen import format_fen
from parlour.trap.moves import Move
from parlour.trap.position import Position
from parlour.trap.study.puzzles import THEMES, Puzzle
from parlour.trap.study.reasons import balls_won, is_double_threat
from parlour.trap.training.openings import opening

MARGIN = 50
"""How far the best move must be ahead of the next."""
_SCREENING, _DEEP = Limit(nodes=6_000), Limit(nodes=500_000)
_MAX_MOVES = 3
_MAX_PLIES = 160


def only_move(engine: Engine, board: Board, limit: Limit) -> Line | None:
    """The best line, if no other comes near it."""
    lines = engine.analyse(board, limit, multipv=2)
    if len(lines) < 2 or (lines[0].mate or 0) < 0:
        return None
    best, second = lines
    if best.mate:
        # Any other way to win must be slower, and the shortest one short enough to see.
        return best if best.mate <= _MAX_MOVES and not 0 < (second.mate or 0) <= best.mate + 2 else None
    return best if best.score - second.score >= MARGIN else None


def _theme(position: Position, line: Line) -> str | None:
    first = line.moves[0]
    taken = position.capture(first)
    if line.mate:
        return "finish"
    if any(taken):
        return None if balls_won(position, line.moves[:4]) <= 0 else "enter" if taken.entered else "trap"
    if is_double_threat(position, first) and balls_won(position, line.moves[:4]) > 0:
        return "double"
    return "defend" if describe.threats(position) and balls_won(position, line.moves[:4]) >= 0 else None


def _solution(engine: Engine, board: Board, line: Line, theme: str) -> list[Move] | None:
    """Follow a line to its capture, checking that each of the solver's moves is the only one."""
    board = board.copy()
    for _ in range(_MAX_MOVES):
        captures = bool(board.captures(line.moves[0]))
        board.push(line.moves[0])
        if board.is_game_over() or theme == "defend" or (captures and theme != "finish"):
            return board.move_stack
        board.push(engine.play(board, _DEEP))
        if board.is_game_over() or (following := only_move(engine, board, _DEEP)) is None:
            return None
        line = following
    return None


def _grade(position: Position, moves: Sequence[Move]) -> int:
    """Harder with each further move, a quiet first move, a crowd of balls, or a tempting wrong capture."""
    is_quiet = not any(position.capture(moves[0]))
    is_crowded = position.ball_count(0) + position.ball_count(1) >= 15
    has_decoy = bool(describe.capturing_moves(position).keys() - {moves[0]})
    return min(1 + len(moves) // 2 + is_quiet + is_crowded + has_decoy, 5)


def _positions(player: Engine, rng: random.Random) -> Iterator[Position]:
    board = opening(rng, rng.randint(0, 2))
    levels = rng.randint(4, 9), rng.randint(4, 9)
    while not board.is_game_over() and len(board.move_stack) < _MAX_PLIES:
        yield board.position._replace(quiet_plies=0, move_number=1)
        player.level = levels[board.turn]
        board.push(player.play(board, _SCREENING))


def mine(known: Sequence[Puzzle], count: int, seed: int) -> Iterator[Puzzle]:
    """New puzzles until, with those known, there are `count`, spread evenly over the themes."""
    rng = random.Random(f"{seed} {len(known)}")
    player, judge = Engine(hash_mb=1, seed=seed), Engine(hash_mb=8, seed=seed)
    wanted = Counter(THEMES[index % len(THEMES)] for index in range(count)) - Counter(p.theme for p in known)
    seen = {puzzle.fen for puzzle in known}
    while +wanted:
        themes_in_game = set()
        for position in _positions(player, rng):
            board = Board(fen := format_fen(position))
            candidate = None if fen in seen else only_move(judge, board, _SCREENING)
            theme = candidate and _theme(position, candidate)
            if not candidate or not theme or wanted[theme] <= 0 or theme in themes_in_game:
                continue
            if theme == "finish" and candidate.mate == 1 and rng.random() < 0.8:
                continue  # these are plentiful, and teach little
            seen.add(fen)
            line = only_move(judge, board, _DEEP)
            if not line or line.moves[0] != candidate.moves[0] or _theme(position, line) != theme:
                continue
            if moves := _solution(judge, board, line, theme):
                wanted[theme] -= 1
                themes_in_game.add(theme)
                yield Puzzle(fen, tuple(map(str, moves)), theme, _grade(position, moves))
