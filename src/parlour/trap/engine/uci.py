"""The engine on standard input and output, speaking UCI."""

import threading
import time
from collections.abc import Callable, Iterable
from contextlib import suppress

from parlour.text import excerpt
from parlour.trap.board import Board
from parlour.trap.engine.driver import Engine
from parlour.trap.engine.limits import Limit, Line
from parlour.trap.levels import STRONGEST
from parlour.trap.outcome import Rules

_OPTIONS = {
    "Hash": (32, 1, 65_536),
    "Threads": (1, 1, 256),
    "MultiPV": (1, 1, 128),
    "Level": (STRONGEST, 1, STRONGEST),
}
"""By name: the default, the least and the most."""
_GO_NUMBERS = ("movetime", "depth", "nodes", "wtime", "btime", "winc", "binc", "movestogo", "perft")
_MOST_PERFT = 20


def _number(name: str, text: str) -> int:
    try:
        return max(-(2**40), min(int(text), 2**40))
    except ValueError:
        raise ValueError(f"{name} needs a whole number, not “{excerpt(text)}”") from None


def parse_position(words: list[str]) -> Board:
    split = words.index("moves") if "moves" in words else len(words)
    start, moves = words[:split], words[split + 1 :]
    if start != ["startpos"] and start[:1] != ["fen"]:
        raise ValueError("position needs startpos or fen")
    board = Board(" ".join(start[1:])) if start[0] == "fen" else Board()
    for move in moves:
        board.push_uci(move)
    return board


def parse_go(words: list[str]) -> dict[str, int]:
    numbers, rest = {}, iter(words)
    for word in rest:
        if word not in (*_GO_NUMBERS, "infinite"):
            raise ValueError(f"go does not know “{excerpt(word)}”")
        numbers[word] = 1 if word == "infinite" else max(_number(word, next(rest, "")), 0)
    if numbers.get("perft", 0) > _MOST_PERFT:
        raise ValueError(f"perft goes to depth {_MOST_PERFT} at most")
    return numbers


def _limit(numbers: dict[str, int], turn: int) -> Limit:
    seconds = {name: value / 1000 for name, value in numbers.items()}
    side = "wb"[turn]
    return Limit(
        time=seconds.get("movetime"),
        depth=max(numbers["depth"], 1) if "depth" in numbers else None,
        nodes=numbers.get("nodes"),
        clock=seconds.get(f"{side}time"),
        increment=seconds.get(f"{side}inc", 0.0),
    )


class Session:
    def __init__(self, write: Callable[[str], None]) -> None:
        self._write, self._writing = write, threading.Lock()
        self._options = {name: default for name, (default, _, _) in _OPTIONS.items()}
        self._board = Board()
        self._engine: Engine | None = None
        self._search: threading.Thread | None = None
        self._rules = Rules()
        self._is_unlimited = False
        self._stopped = threading.Event()

    def _say(self, line: str) -> None:
        with self._writing, suppress(BrokenPipeError):
            self._write(line)

    def _ready_engine(self) -> Engine:
        if self._engine is None:
            self._engine = Engine(threads=self._options["Threads"], hash_mb=self._options["Hash"])
        return self._engine

    def _finish(self, *, at_once: bool) -> None:
        """Wait for the running search. One that has no limit is stopped in any case."""
        while self._search and self._search.is_alive():
            if at_once or self._is_unlimited:
                self._stopped.set()
                self._ready_engine().stop()  # repeated, since the search may not have begun yet
            self._search.join(0.002)

    def _set_option(self, words: list[str]) -> None:
        if (said := " ".join(words).lower()) in ("name endless value true", "name endless value false"):
            self._rules = self._rules._replace(endless=said.endswith("true"))
            return
        name = next((name for name in _OPTIONS if words[1:2] and name.lower() == words[1].lower()), None)
        if name is None or len(words) != 4 or words[::2] != ["name", "value"]:
            raise ValueError(f"write setoption name NAME value N, with one of {', '.join(_OPTIONS)}")
        value, (_, least, most) = _number(name, words[3]), _OPTIONS[name]
        if not least <= value <= most:
            raise ValueError(f"{name} runs from {least} to {most}")
        self._finish(at_once=False)
        self._options[name] = value
        if name in ("Hash", "Threads"):
            self._engine = None

    def _perft(self, board: Board, depth: int) -> None:
        from parlour.trap.engine.perft import partial_counts  # brings in Numba

        total = 0
        for count in partial_counts(board.position, depth):
            if self._stopped.is_set():
                return self._say("info string perft was stopped")
            total += count
        return self._say(f"Nodes searched: {total}")

    def _think(self, engine: Engine, board: Board, limit: Limit, waits_for_stop: bool) -> None:
        began = time.monotonic()

        def report(lines: list[Line]) -> None:
            seconds = max(time.monotonic() - began, 1e-6)
            for rank, line in enumerate(lines, 1):
                score = f"cp {line.score}" if line.mate is None else f"mate {line.mate}"
                counts = f"nodes {line.nodes} nps {line.nodes / seconds:.0f} time {1000 * seconds:.0f}"
                moves = " ".join(map(str, line.moves))
                self._say(f"info depth {line.depth} multipv {rank} score {score} {counts} pv {moves}")

        engine.level = self._options["Level"]
        lines = engine.analyse(board, limit, multipv=self._options["MultiPV"], on_depth=report)
        report(lines)
        if waits_for_stop:
            self._stopped.wait()
        self._say(f"bestmove {lines[0].moves[0] if lines else '(none)'}")

    def _go(self, numbers: dict[str, int]) -> None:
        self._finish(at_once=False)
        self._stopped.clear()
        self._board.rules = self._rules
        engine, limit = self._ready_engine(), _limit(numbers, self._board.turn)
        has_no_limit = (limit.time, limit.depth, limit.nodes, limit.clock) == (None,) * 4
        self._is_unlimited = has_no_limit and "perft" not in numbers
        if "perft" in numbers:
            self._search = threading.Thread(
                target=self._perft, args=(self._board, numbers["perft"]), daemon=True
            )
        else:
            self._is_unlimited |= "infinite" in numbers
            arguments = engine, self._board, limit, "infinite" in numbers
            self._search = threading.Thread(target=self._think, args=arguments, daemon=True)
        self._search.start()

    def _obey(self, command: str, words: list[str]) -> None:
        match command:
            case "uci":
                self._say("id name Parlour\nid author The Parlour authors")
                for name, (default, least, most) in _OPTIONS.items():
                    self._say(f"option name {name} type spin default {default} min {least} max {most}")
                self._say("option name Endless type check default false\nuciok")
            case "isready":
                self._ready_engine()
                self._say("readyok")
            case "ucinewgame":
                self._finish(at_once=False)
                self._ready_engine().new_game()
            case "setoption":
                self._set_option(words)
            case "position":
                self._board = parse_position(words)
            case "go":
                self._go(parse_go(words))
            case "stop":
                self._finish(at_once=True)
            case _:
                raise ValueError(f"there is no command “{excerpt(command)}”")

    def run(self, lines: Iterable[str]) -> None:
        for command, *words in filter(None, map(str.split, lines)):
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
