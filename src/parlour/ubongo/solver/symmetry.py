"""Counting solutions that differ by more than a symmetry.

By Burnside's lemma, that is the mean over all symmetries of how many solutions each leaves as they are.
"""

from collections import Counter
from collections.abc import Iterator

from parlour.ubongo import shapes
from parlour.ubongo.shapes import Shape
from parlour.ubongo.solver.monitor import Monitor
from parlour.ubongo.solver.puzzle import STRIDE, Puzzle, anchors, cells_of, mask_of, offsets_of

_MAX_MEMO_SIZE = 500_000


def _kinds_after(puzzle: Puzzle, symmetry: int) -> list[int] | None:
    """By kind, the one that it turns into. None unless the set of tiles stays the same."""
    kind_of = {
        (orientation, kind.is_gap): index
        for index, kind in enumerate(puzzle.kinds)
        for orientation in kind.orientations
    }
    found = []
    for kind in puzzle.kinds:
        other = kind_of.get((shapes.image(kind.orientations[0], symmetry), kind.is_gap))
        if other is None or len(puzzle.kinds[other].names) != len(kind.names):
            return None
        found.append(other)
    return found


def _orbits(puzzle: Puzzle, symmetry: int, kinds: list[int]) -> Iterator[tuple[int, Counter[int]]]:
    """Each placement with all that the symmetry makes of it, unless they overlap: their cells and kinds."""
    images = {cell: shapes.transformed(cell, symmetry) for cell in puzzle.area}
    top, left = shapes.corner(images.values())
    for index, kind in enumerate(puzzle.kinds):
        for orientation in kind.orientations:
            bits = sum(1 << offset for offset in offsets_of(orientation))
            for row, column in cells_of(anchors(puzzle.mask, orientation)):
                orbit: dict[Shape, int] = {}
                placed, its_kind = frozenset(cells_of(bits << row * STRIDE + column)), index
                while placed not in orbit:
                    orbit[placed], its_kind = its_kind, kinds[its_kind]
                    placed = shapes.moved(map(images.__getitem__, placed), -top, -left)
                covered = frozenset().union(*orbit)
                if len(covered) == len(orbit) * kind.size and min(covered) == (row, column):
                    yield mask_of(covered), Counter(orbit.values())


def _fixed_points(puzzle: Puzzle, symmetry: int, kinds: list[int], monitor: Monitor) -> int:
    choices: dict[int, list[tuple[int, Counter[int]]]] = {}
    for cells, used in _orbits(puzzle, symmetry, kinds):
        choices.setdefault(cells & -cells, []).append((cells, used))
    counts: dict[tuple[int, tuple[int, ...]], int] = {}

    def count(empty: int, in_hand: tuple[int, ...]) -> int:
        monitor.check()
        if len(counts) > _MAX_MEMO_SIZE:
            counts.clear()
        if not empty:
            return all(kind.is_spare or not held for kind, held in zip(puzzle.kinds, in_hand, strict=True))
        if (total := counts.get((empty, in_hand))) is None:
            total = counts[empty, in_hand] = sum(
                count(empty ^ cells, tuple(held - used[kind] for kind, held in enumerate(in_hand)))
                for cells, used in choices.get(empty & -empty, ())
                if cells & empty == cells and all(in_hand[kind] >= copies for kind, copies in used.items())
            )
        return total

    return count(puzzle.mask, tuple(len(kind.names) for kind in puzzle.kinds))


def _can_stay(puzzle: Puzzle, symmetry: int, kinds: list[int]) -> bool:
    """Placements come in orbits of one, two or four, so the odd tile out of a kind must be its own image."""
    return all(
        any(shapes.image(orientation, symmetry) == orientation for orientation in kind.orientations)
        for index, kind in enumerate(puzzle.kinds)
        if kinds[index] == index and len(kind.names) % 2 and not kind.is_spare
    )


def distinct_among(puzzle: Puzzle, total: int, monitor: Monitor) -> int:
    """`total` is the number of all solutions."""
    unchanged = [total]
    for symmetry in puzzle.symmetries[1:] if total > 1 else ():
        if kinds := _kinds_after(puzzle, symmetry):
            can_stay = _can_stay(puzzle, symmetry, kinds)
            unchanged.append(_fixed_points(puzzle, symmetry, kinds, monitor) if can_stay else 0)
    return sum(unchanged) // len(unchanged)
