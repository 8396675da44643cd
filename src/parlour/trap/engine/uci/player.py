"""Any UCI program as a player."""

import os
import queue
import shlex
import subprocess
import sys
import threading
from contextlib import suppress
from typing import Self

from parlour.core.text import InputError
from parlour.trap.board import Board
from parlour.trap.engine import Limit
from parlour.trap.engine.uci.options import check_options, options_for
from parlour.trap.moves import Move
from parlour.trap.rules import PRINTED_RULES

OWN_ENGINE = (subprocess.list2cmdline if os.name == "nt" else shlex.join)(
    [sys.executable, "-m", "parlour", "trap", "engine"]
)
_START_SECONDS = 180.0
_GRACE_SECONDS = 10.0
_UNTIMED_SECONDS = 3600.0


def _go(limit: Limit) -> str:
    numbers = {"depth": limit.depth, "nodes": limit.nodes}
    times = {"movetime": limit.time}
    if limit.clock is not None:
        times |= {
            "wtime": limit.clock,
            "btime": limit.clock,
            "winc": limit.increment,
            "binc": limit.increment,
        }
    numbers |= {name: round(seconds * 1000) for name, seconds in times.items() if seconds is not None}
    return " ".join(["go", *(f"{name} {value}" for name, value in numbers.items() if value is not None)])


class UciPlayer:
    """Runs a command, and speaks UCI to it. A program that ends or falls silent raises `ValueError`."""

    def __init__(self, command: str, options: dict[str, str] | None = None) -> None:
        self._command = command
        self._rules = PRINTED_RULES
        self._lines: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        try:
            self._process = subprocess.Popen(
                command if os.name == "nt" else shlex.split(command) or [""],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                text=True,
                errors="replace",
            )
        except (OSError, ValueError) as error:
            why = getattr(error, "strerror", error)
            raise InputError("Cannot run “{command}”: {why}.", command=command, why=why) from None
        threading.Thread(target=self._listen, daemon=True).start()
        try:
            check_options(options or {}, self.ask("uci", "uciok"))
            self._set_options(options or {})
            self.ask("isready", "readyok")
        except BaseException:
            self.close()
            raise

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as lines:
            for line in lines:
                self._lines.put(line.strip())
        self._lines.put(None)

    def _send(self, line: str) -> None:
        with suppress(OSError):  # a program that has ended is noticed when its answer is missed
            print(line, file=self._process.stdin, flush=True)

    def _set_options(self, options: dict[str, str]) -> None:
        for name, value in options.items():
            self._send(f"setoption name {name} value {value}")

    def ask(self, question: str, last: str, seconds: float = _START_SECONDS) -> list[str]:
        """Send a command, and return the lines up to the one that starts with `last`."""
        self._send(question)
        heard: list[str] = []
        while not heard or not heard[-1].startswith(last):
            try:
                line = self._lines.get(timeout=seconds)
            except queue.Empty:
                self._process.kill()  # its late answer must not be taken for the next one
                line = None
            if line is None:
                self._lines.put(None)
                raise InputError("“{command}” did not answer with {last}.", command=self._command, last=last)
            heard.append(line)
        return heard

    def new_game(self) -> None:
        self.ask("ucinewgame\nisready", "readyok")

    def play(self, board: Board, limit: Limit) -> Move:
        if board.rules != self._rules:
            # Only what differs, since another engine may not know every option.
            told, self._rules = options_for(self._rules), board.rules
            self._set_options(dict(options_for(board.rules).items() - told.items()))
        moves = " moves " + " ".join(map(str, board.move_stack)) if board.move_stack else ""
        seconds = (limit.time or limit.clock or _UNTIMED_SECONDS) + _GRACE_SECONDS
        answer = self.ask(f"position fen {board.root().fen()}{moves}\n{_go(limit)}", "bestmove", seconds)
        return Move.from_uci([*answer[-1].split(), ""][1])

    def close(self) -> None:
        self._send("quit")
        with suppress(OSError):
            assert self._process.stdin
            self._process.stdin.close()
        try:
            self._process.wait(2)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()
