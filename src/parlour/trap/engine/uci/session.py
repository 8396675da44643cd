"""The engine on standard input and output, speaking UCI."""

import gc
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import dropwhile

from parlour.core.text import excerpt
from parlour.trap.board import Board
from parlour.trap.engine.driver import Engine
from parlour.trap.engine.limits import Limit, Line, time_budget
from parlour.trap.engine.uci.options import CHECKS, DEFAULTS, SPINS, rules_in
from parlour.trap.engine.uci.parsing import Go, PositionCache, parse_go, parse_position, whole_number
from parlour.trap.fen import STARTING_FEN
from parlour.trap.rules import PRINTED_RULES

_COMMANDS = (
    "uci",
    "debug",
    "isready",
    "setoption",
    "register",
    "ucinewgame",
    "position",
    "go",
    "stop",
    "ponderhit",
    "quit",
)


def _is_infinite(limit: Limit) -> bool:
    return (limit.time, limit.depth, limit.nodes, limit.clock, limit.mate) == (None,) * 5


class UciSession:
    def __init__(self, write: Callable[[str], None]) -> None:
        self._write, self._writing = write, threading.Lock()
        self._options = dict(DEFAULTS)
        self._game: tuple[str, list[str]] | None = STARTING_FEN, []
        self._as_printed, self._by_the_options = PositionCache(), PositionCache()
        self._engine: Engine | None = None
        self._search: threading.Thread | None = None
        self._is_unlimited = False
        self._pondered: Limit | None = None
        self._may_answer = threading.Event()
        self._stopped = threading.Event()

    def _send(self, line: str) -> None:
        with self._writing, suppress(BrokenPipeError):
            self._write(line)

    def _ready_engine(self) -> Engine:
        if self._engine is None:
            self._engine = Engine(threads=self._options["Threads"], hash_mb=self._options["Hash"])
            gc.freeze()  # a full garbage collection would take half of a quick move's time
        return self._engine

    def _finish(self, *, at_once: bool) -> None:
        """Wait for the running search. One that has no limit is stopped in any case."""
        while self._search and self._search.is_alive():
            if at_once or self._is_unlimited:
                self._stopped.set()
                self._may_answer.set()
                self._ready_engine().stop()  # repeated, since the search may not have begun yet
            self._search.join(0.002)

    def _set_option(self, words: list[str]) -> None:
        match [word.lower() for word in words]:
            case ["name", typed, "value", "true" | "false" as value] if typed in (
                checks := {each.lower(): each for each in CHECKS}
            ):
                self._options[checks[typed]] = value == "true"
                return
        name = next((name for name in SPINS if words[1:2] and name.lower() == words[1].lower()), None)
        if name is None or len(words) != 4 or words[::2] != ["name", "value"]:
            raise ValueError(f"write setoption name NAME value N, with one of {', '.join([*SPINS, *CHECKS])}")
        number, (_, least, most) = whole_number(name, words[3]), SPINS[name]
        if not least <= number <= most:
            raise ValueError(f"{name} runs from {least} to {most}")
        self._finish(at_once=False)
        self._options[name] = number
        if name in ("Hash", "Threads"):
            self._engine = None

    def _perft(self, board: Board, depth: int) -> None:
        from parlour.trap.engine.perft import partial_counts  # loads NumPy

        total = 0
        for count in partial_counts(board.position, depth, board.rules):
            if self._stopped.is_set():
                return self._send("info string perft was stopped")
            total += count
        return self._send(f"Nodes searched: {total}")

    def _run_search(self, engine: Engine, board: Board, limit: Limit, go: Go) -> None:
        began = time.monotonic()

        def report(lines: list[Line]) -> None:
            seconds = max(time.monotonic() - began, 1e-6)
            for rank, line in enumerate(lines, 1):
                score = f"cp {line.score}" if line.mate is None else f"mate {line.mate}"
                counts = f"nodes {line.nodes} nps {line.nodes / seconds:.0f} time {1000 * seconds:.0f}"
                moves = " ".join(map(str, line.moves))
                self._send(f"info depth {line.depth} multipv {rank} score {score} {counts} pv {moves}")

        def on_depth(lines: list[Line]) -> None:
            report(lines)
            if self._stopped.is_set():  # the order may have come before the search began
                engine.stop()

        engine.level, count = self._options["Level"], self._options["MultiPV"]
        to_play = count == 1 and "infinite" not in go.flags
        lines = engine.analyse(
            board, limit, multipv=count, on_depth=on_depth, root_moves=go.moves, to_play=to_play
        )
        report(lines)
        self._may_answer.wait()
        best, *expected = lines[0].moves if lines else ["(none)"]
        self._send(
            f"bestmove {best}" + (f" ponder {expected[0]}" if self._options["Ponder"] and expected else "")
        )

    def _board_by_the_options(self) -> Board:
        """They may be set before the position, or after it."""
        if self._game is None:
            raise ValueError("the last position was refused")
        return self._by_the_options.board_after(*self._game, rules_in(self._options))

    def _go(self, go: Go) -> None:
        self._finish(at_once=False)
        try:
            board = self._board_by_the_options()
        except ValueError as error:
            self._send(f"info string {error}\nbestmove (none)")
            return
        engine, limit = self._ready_engine(), go.limit(board.turn)
        go.complaints += [f"{move} is not a legal move" for move in go.moves if move not in board.legal_moves]
        go.moves = [move for move in go.moves if move in board.legal_moves]
        for complaint in go.complaints:
            self._send(f"info string {complaint}")
        self._stopped, waits = threading.Event(), bool(go.flags & {"infinite", "ponder"})
        (self._may_answer.clear if waits else self._may_answer.set)()
        self._pondered = limit if "ponder" in go.flags else None
        self._is_unlimited = waits or (_is_infinite(limit) and "perft" not in go.numbers)
        if "perft" in go.numbers:
            work = partial(self._perft, board, go.numbers["perft"])
        else:
            work = partial(
                self._run_search, engine, board, replace(limit, time=None, clock=None) if waits else limit, go
            )
        self._search = threading.Thread(target=work, daemon=True)
        self._search.start()

    def _ponder_hit(self) -> None:
        """The expected move was played: the search goes on, now on the engine's own time."""
        if (limit := self._pondered) is None:
            return
        self._pondered, self._is_unlimited = None, _is_infinite(limit)
        self._may_answer.set()
        engine, stopped, (seconds, _) = self._ready_engine(), self._stopped, time_budget(limit)

        def stop() -> None:
            if self._stopped is stopped:  # and no later search
                stopped.set()
                engine.stop()

        if seconds < threading.TIMEOUT_MAX:
            timer = threading.Timer(seconds, stop)
            timer.daemon = True
            timer.start()

    def _handle(self, command: str, words: list[str]) -> None:
        match command:
            case "uci":
                self._send("id name Parlour\nid author The Parlour authors")
                for name, (default, least, most) in SPINS.items():
                    self._send(f"option name {name} type spin default {default} min {least} max {most}")
                for name in CHECKS:
                    self._send(f"option name {name} type check default false")
                self._send("uciok")
            case "isready":
                self._ready_engine()
                self._send("readyok")
            case "ucinewgame":
                self._finish(at_once=False)
                self._ready_engine().new_game()
            case "setoption":
                self._set_option(words)
            case "position":
                self._game = None  # so that a `go` after a refusal does not answer for the one before
                self._as_printed.board_after(*(game := parse_position(words)), PRINTED_RULES)
                self._game = game
            case "go":
                self._go(parse_go(words))
            case "stop":
                self._finish(at_once=True)
            case "ponderhit":
                self._ponder_hit()
            case "debug" | "register":
                pass
            case _:
                raise ValueError(f"there is no command “{excerpt(command)}”")

    def run(self, lines: Iterable[str]) -> None:
        for said in filter(None, map(str.split, lines)):
            # UCI asks that unknown words be skipped, and the rest of the line be read.
            command, *words = list(dropwhile(lambda word: word not in _COMMANDS, said)) or said
            if command == "quit":
                return self._finish(at_once=True)
            try:
                self._handle(command, words)
            except ValueError as error:
                self._send(f"info string {error}")
            except MemoryError:
                self._options["Hash"] = DEFAULTS["Hash"]
                self._send("info string there is not enough memory for that Hash")
        return self._finish(at_once=False)
