"""Reasons for having no solution that take no search to see."""

from collections.abc import Iterable

from parlour.core.text import N_, InputError
from parlour.ubongo import shapes
from parlour.ubongo.solver.puzzle import Kind, Puzzle, anchors, cells_of, mask_of, offsets_of


def _place(puzzle: Puzzle, mask: int) -> dict[str, int]:
    row, column = cells_of(mask & -mask)[0]
    return {"row": row + puzzle.origin[0] + 1, "column": column + puzzle.origin[1] + 1}


def _totals(kinds: Iterable[Kind]) -> int:
    """Bit n is set if some of the tiles cover n squares."""
    totals = 1
    for kind in kinds:
        for _ in kind.names:
            totals |= totals << kind.size
    return totals


def _wrong_total(puzzle: Puzzle) -> InputError | None:
    tiles = [kind for kind in puzzle.kinds if not kind.is_gap]
    wanted = len(puzzle.area) - sum(len(kind.names) for kind in puzzle.kinds if kind.is_gap)
    covered = sum(kind.size * len(kind.names) for kind in tiles)
    if wanted < 0:
        return InputError(N_("There are not so many squares to leave empty."))
    if any(kind.is_spare for kind in tiles):
        message = N_("No choice of the tiles adds up to the {count} squares that are to be covered.")
        return None if _totals(tiles) >> wanted & 1 else InputError(message, count=wanted)
    message = (
        N_("The squares don’t add up: the area has {area}, and the tiles cover {tiles}.")
        if wanted == len(puzzle.area) and not puzzle.placed
        else N_("The squares don’t add up: {area} are to be covered, and the tiles in hand cover {tiles}.")
    )
    return None if covered == wanted else InputError(message, area=wanted, tiles=covered)


def _out_of_reach(puzzle: Puzzle) -> InputError | None:
    reached = 0
    homeless = None
    for kind in puzzle.kinds:
        covered = 0
        for orientation in kind.orientations:
            places = anchors(puzzle.mask, orientation)
            for offset in offsets_of(orientation):
                covered |= places << offset
        reached |= covered
        if not covered and not kind.is_spare:
            homeless = InputError(N_("Tile {tile} fits nowhere in the area."), tile=kind.names[0])
    if reached != puzzle.mask:
        message = N_("No tile can reach the square in row {row}, column {column}.")
        return InputError(message, **_place(puzzle, puzzle.mask ^ reached))
    return homeless


def _unfillable_part(puzzle: Puzzle) -> InputError | None:
    parts = shapes.parts(puzzle.area)
    for part in parts if len(parts) > 1 else ():
        mask = mask_of(part)
        fitting = (kind for kind in puzzle.kinds if any(anchors(mask, each) for each in kind.orientations))
        if not _totals(fitting) >> len(part) & 1:
            message = N_("No tiles add up to the {count} squares of the part at row {row}, column {column}.")
            return InputError(message, count=len(part), **_place(puzzle, mask))
    return None


def _imbalance(shape: shapes.Shape) -> int:
    return abs(sum(1 if (row + column) % 2 else -1 for row, column in shape))


def _wrong_chequer(puzzle: Puzzle) -> InputError | None:
    possible = {0}
    for kind in puzzle.kinds:
        step, signs = _imbalance(kind.orientations[0]), (1, 0, -1) if kind.is_spare else (1, -1)
        for _ in kind.names:
            possible = {abs(total + sign * step) for total in possible for sign in signs}
    if _imbalance(puzzle.area) in possible:
        return None
    message = N_(
        "Chequered, the area has {count} more squares of one colour, which these tiles cannot match."
    )
    return InputError(message, count=_imbalance(puzzle.area))


def obstacle(puzzle: Puzzle) -> InputError | None:
    return _wrong_total(puzzle) or _out_of_reach(puzzle) or _unfillable_part(puzzle) or _wrong_chequer(puzzle)
