"""Driving the count that meets in the middle, within a limit on its memory."""

import numpy as np

from parlour.native.program import Packed, Program
from parlour.ubongo.solver import layout
from parlour.ubongo.solver.layout import Edges, Layer
from parlour.ubongo.solver.monitor import Monitor
from parlour.ubongo.solver.plan import Plan, Words

_MAX_EDGES, _MAX_HANDS, _MAX_TAIL_WORDS = 1 << 22, 1 << 24, 1 << 23
_MAX_TAIL_SLOTS = 1 << 19
_FIRST_WORDS_A_SHAPE = 512
_SHORTEST_TAIL = 4
_MANY_HANDS = 150_000
"""Past the middle, a layer with fewer is quicker to expand than a tail is to lengthen."""


def _empty(*shape: int) -> Words:
    return np.empty(shape, np.int64)


def _slots(wanted: int) -> int:
    return 1 << wanted.bit_length()


class Meeting:
    def __init__(self, compiled: Program, plan: Plan, monitor: Monitor) -> None:
        self._compiled, self._plan, self._monitor = compiled, plan, monitor
        self._pieces, self._tables = len(plan.tables.covers), Packed(plan.tables)
        self._scratch = Packed(_empty(2, self._pieces))
        self._sums = Packed(np.zeros(1 << plan.tile_count, np.int64))

    def _following(self, layer: Layer) -> Layer | None:
        """None if it would take too much memory."""
        self._monitor.check()
        room, sizes = min(len(layer.keys) * self._pieces + 1, _MAX_EDGES), _empty(2)
        heads = np.zeros(_slots(4 * len(layer.keys) + 32), np.int32)
        given = self._tables, Packed(layer), Packed(Edges(heads, _empty(room, 2), _empty(room), sizes))
        if not self._compiled.bound("link", *given, self._scratch)():
            return None
        shapes, hands = sizes.tolist()
        if hands > _MAX_HANDS:
            return None
        made = Layer(_empty(shapes + 1), _empty(shapes + 1), _empty(hands + 1))
        shapes = self._compiled.bound("gather", *given, made, self._sums)()
        return Layer(made.keys[:shapes], made.starts, made.hands[: made.starts[shapes]])

    def _meet(self, layer: Layer, tail_tiles: int) -> int | None:
        slots = min(_slots(8 * len(layer.keys)), _MAX_TAIL_SLOTS)
        # Memory that is not needed would still take time to clear.
        words = min(len(layer.keys) * _FIRST_WORDS_A_SHAPE + 2 * 2**self._plan.tile_count, _MAX_TAIL_WORDS)
        tails = layout.new_tails(self._plan.tile_count, self._pieces, words, slots)
        control = layout.new_control(tail_tiles)
        given = self._sums, self._scratch, control
        while (status := self._compiled.bound("meet", self._tables, layer, tails, *given)()) == layout.PAUSED:
            self._monitor.check()
            self._monitor.progress(int(control[layout.SHAPE]) / len(layer.keys))
            if control[layout.TAIL_END] + len(tails.sums) + layout.FIRST_RECORD > len(tails.records):
                if len(tails.records) == _MAX_TAIL_WORDS:
                    return None
                records = _empty(_MAX_TAIL_WORDS)
                records[: len(tails.records)] = tails.records
                tails = tails._replace(records=records)
        return int(control[layout.MET]) if status == layout.FINISHED else None

    def count(self) -> int | None:
        """None if it would take too much memory."""
        tiles = self._plan.tile_count
        cell = int(np.flatnonzero(self._plan.tables.walls[:, 0] & 1 == 0)[0])
        hand = 1 << layout.MAX_TAIL_TILES | (1 << tiles) - 1
        layer, tail = Layer(np.array([cell]), np.array([0, 1]), np.array([hand])), tiles - 1
        while tail > _SHORTEST_TAIL and (len(layer.hands) < _MANY_HANDS or tail >= tiles // 2):
            if (following := self._following(layer)) is None:
                return self._meet(layer, tail) if tail <= tiles // 2 else None
            layer, tail = following, tail - 1
        return self._meet(layer, tail)
