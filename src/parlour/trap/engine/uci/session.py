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
from parlour.trap.engine.levels import STRONGEST
from parlour.trap.engine.limits import Limit, Line, time_budget
from parlour.trap.engine.uci.parsing import Go, Replayer, parse_go, parse_position, whole_number
from parlour.trap.fen import STARTING_FEN
from parlour.trap.outcome import MOST_LOSE_AT, Rules

_OPTIONS = {
    "Hash": (32, 1, 65_536),
    "Threads": (1, 1, 256),
    "MultiPV": (1, 1, 128),
    "Level": (STRONGEST, 1, STRONGEST),
    "LoseAt": (1, 1, MOST_LOSE_AT),
}
"""By name: the default, the least and the most."""
_SWITCHES = ("Endless", "Ponder")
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


def _is_endless(limit: Limit) -> bool:
    return (limit.time, limit.depth, limit.nodes, limit.clock, limit.mate) == (None,) * 5


class Session:
    def __init__(self, write: Callable[[str], None]) -> None:
        self._write, self._writing = write, threading.Lock()
        self._options = {name: default for name, (default, _, _) in _OPTIONS.items()}
        self._game: tuple[str, list[str]] | None = STARTING_FEN, []
        self._as_printed, self._by_the_options = Replayer(), Replayer()
        self._engine: Engine | None = None
        self._search: threading.Thread | None = None
        self._is_unlimited = self._may_ponder = self._is_endless = False
        self._pondered: Limit | None = None
        self._may_answer = threading.Event()
        self._stopped = threading.Event()

    def _say(self, line: str) -> None:
        with self._writing, suppress(BrokenPipeError):
            self._write(line)

    def _ready_engine(self) -> Engine:
        if self._engine is None:
            self._engine = Engine(threads=self._options["Threads"], hash_mb=self._options["Hash"])
            gc.freeze()  # a full collection of all that is loaded would take half of a quick move's time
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
            case ["name", "endless", "value", "true" | "false" as value]:
                self._is_endless = value == "true"
                return
            case ["name", "ponder", "value", "true" | "false" as value]:
                self._may_ponder = value == "true"
                return
        name = next((name for name in _OPTIONS if words[1:2] and name.lower() == words[1].lower()), None)
        if name is None or len(words) != 4 or words[::2] != ["name", "value"]:
            raise ValueError(
                f"write setoption name NAME value N, with one of {', '.join([*_OPTIONS, *_SWITCHES])}"
            )
        number, (_, least, most) = whole_number(name, words[3]), _OPTIONS[name]
        if not least <= number <= most:
            raise ValueError(f"{name} runs from {least} to {most}")
        self._finish(at_once=False)
        self._options[name] = number
        if name in ("Hash", "Threads"):
            self._engine = None

    def _perft(self, board: Board, depth: int) -> None:
        from parlour.trap.engine.perft import partial_counts  # brings in Numba

        total = 0
        for count in partial_counts(board.position, depth, board.lose_at):
            if self._stopped.is_set():
                return self._say("info string perft was stopped")
            total += count
        return self._say(f"Nodes searched: {total}")

    def _think(self, engine: Engine, board: Board, limit: Limit, go: Go) -> None:
        began = time.monotonic()

        def report(lines: list[Line]) -> None:
            seconds = max(time.monotonic() - began, 1e-6)
            for rank, line in enumerate(lines, 1):
                score = f"cp {line.score}" if line.mate is None else f"mate {line.mate}"
                counts = f"nodes {line.nodes} nps {line.nodes / seconds:.0f} time {1000 * seconds:.0f}"
                moves = " ".join(map(str, line.moves))
                self._say(f"info depth {line.depth} multipv {rank} score {score} {counts} pv {moves}")

        def hear(lines: list[Line]) -> None:
            report(lines)
            if self._stopped.is_set():  # the order may have come before the search began
                engine.stop()

        engine.level, count = self._options["Level"], self._options["MultiPV"]
        to_play = count == 1 and "infinite" not in go.flags
        lines = engine.analyse(
            board, limit, multipv=count, on_depth=hear, root_moves=go.moves, to_play=to_play
        )
        report(lines)
        self._may_answer.wait()
        best, *expected = lines[0].moves if lines else ["(none)"]
        self._say(f"bestmove {best}" + (f" ponder {expected[0]}" if self._may_ponder and expected else ""))

    def _board_by_the_options(self) -> Board:
        """They may be set before the position, or after it."""
        if self._game is None:
            raise ValueError("the last position was refused")
        rules = Rules(self._is_endless, self._options["LoseAt"])
        return self._by_the_options.board_after(*self._game, rules)

    def _go(self, go: Go) -> None:
        self._finish(at_once=False)
        try:
            board = self._board_by_the_options()
        except ValueError as fault:
            self._say(f"info string {fault}\nbestmove (none)")
            return
        engine, limit = self._ready_engine(), go.limit(board.turn)
        go.complaints += [f"{move} is not a legal move" for move in go.moves if move not in board.legal_moves]
        go.moves = [move for move in go.moves if move in board.legal_moves]
        for complaint in go.complaints:
            self._say(f"info string {complaint}")
        self._stopped, waits = threading.Event(), bool(go.flags & {"infinite", "ponder"})
        (self._may_answer.clear if waits else self._may_answer.set)()
        self._pondered = limit if "ponder" in go.flags else None
        self._is_unlimited = waits or (_is_endless(limit) and "perft" not in go.numbers)
        if "perft" in go.numbers:
            work = partial(self._perft, board, go.numbers["perft"])
        else:
            work = partial(
                self._think, engine, board, replace(limit, time=None, clock=None) if waits else limit, go
            )
        self._search = threading.Thread(target=work, daemon=True)
        self._search.start()

    def _ponder_hit(self) -> None:
        """The expected move was played: the search goes on, now on the engine's own time."""
        if (limit := self._pondered) is None:
            return
        self._pondered, self._is_unlimited = None, _is_endless(limit)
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

    def _obey(self, command: str, words: list[str]) -> None:
        match command:
            case "uci":
                self._say("id name Parlour\nid author The Parlour authors")
                for name, (default, least, most) in _OPTIONS.items():
                    self._say(f"option name {name} type spin default {default} min {least} max {most}")
                for name in _SWITCHES:
                    self._say(f"option name {name} type check default false")
                self._say("uciok")
            case "isready":
                self._ready_engine()
                self._say("readyok")
            case "ucinewgame":
                self._finish(at_once=False)
                self._ready_engine().new_game()
            case "setoption":
                self._set_option(words)
            case "position":
                self._game = None  # so that a `go` after a refusal does not answer for the one before
                self._as_printed.board_after(*(game := parse_position(words)), Rules())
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
                self._obey(command, words)
            except ValueError as fault:
                self._say(f"info string {fault}")
            except MemoryError:
                self._options["Hash"] = _OPTIONS["Hash"][0]
                self._say("info string there is not enough memory for that Hash")
        return self._finish(at_once=False)
