"""Exercises on cards from the catalogue. An exercise's name decides its cards."""

import itertools
from collections.abc import Callable, Iterator

from parlour.core.text import N_
from parlour.ubongo import shapes
from parlour.ubongo.cards.card import tile_shape
from parlour.ubongo.cards.deck import practice_card
from parlour.ubongo.cards.stable_random import StableRandom
from parlour.ubongo.sets import BOX, COLOURS
from parlour.ubongo.study.journey import Exercise, Kind
from parlour.ubongo.study.task import Task, covers_of, lying_at, names_of, tile_ids
from parlour.ubongo.table.view import CardFace

TASKS_EACH = 3
_SAND_CARDS = 12
"""A try that fails goes on with another card."""
_SAND_SECONDS = {
    (2, "easy"): 45,
    (2, "hard"): 30,
    (3, "easy"): 60,
    (3, "hard"): 50,
    (4, "easy"): 90,
    (5, "easy"): 150,
}
_MAX_WAYS = 4
_MAX_ROUNDS = 100


def _cover(plain: Task, _exercise: Exercise, _rng: StableRandom) -> Task | None:
    return plain.model_copy(
        update={"task": N_("Find your tiles, and cover the area."), "praise": N_("Ubongo!")}
    )


def _fit(plain: Task, _exercise: Exercise, _rng: StableRandom) -> Task | None:
    tiles = tile_ids(plain.card.colour, BOX[plain.card.colour].tiles)
    changes = {
        "card": plain.card.model_copy(update={"tiles": []}),
        "covers": covers_of(plain.card.area, tiles),
        "task": N_("This card has lost its tiles! Find some that cover it."),
        "praise": N_("They fit! Counting the squares helps."),
    }
    return plain.model_copy(update=changes)


def _mend(plain: Task, _exercise: Exercise, rng: StableRandom) -> Task | None:
    """A tile lies where no cover has it, and yet leaves no lone square to give that away."""
    area = shapes.from_rows(plain.card.area)
    starts = (
        lying_at(tile, cells)
        for tile in tile_ids(plain.card.colour, plain.card.tiles)
        for cells in shapes.placements(tile_shape(*tile), area)
        if min(map(len, shapes.parts(area - cells))) > 1
    )
    if not (wrong := [start for start in starts if not any(start in cover for cover in plain.covers)]):
        return None
    changes = {
        "laid": [rng.choice(wrong)],
        "task": N_("Oh dear, this start leads nowhere. Move the tile, and cover the card."),
        "praise": N_("Mended! When the rest will not fit, move the first tile."),
    }
    return plain.model_copy(update=changes)


def _ways(plain: Task, _exercise: Exercise, _rng: StableRandom) -> Task | None:
    changes = {
        "goal": "ways",
        "task": N_("There is more than one way to cover this card. Find them all."),
        "praise": N_("You found every way!"),
    }
    return plain.model_copy(update=changes) if 1 < len(plain.covers) <= _MAX_WAYS else None


def _sand(plain: Task, exercise: Exercise, _rng: StableRandom) -> Task | None:
    """All 28 tiles lie out, except in a child's first race against the clock."""
    changes = {
        "out": plain.out if (exercise.tiles, exercise.difficulty) == (2, "easy") else None,
        "seconds": _SAND_SECONDS[exercise.tiles, exercise.difficulty],
        "task": N_("Cover the card before the sand runs out."),
        "praise": N_("You beat the sand timer!"),
    }
    return plain.model_copy(update=changes)


_MAKERS: dict[Kind, Callable[[Task, Exercise, StableRandom], Task | None]] = {
    "cover": _cover,
    "fit": _fit,
    "mend": _mend,
    "ways": _ways,
    "sand": _sand,
}


def tasks_of(exercise: Exercise, seed: str) -> Iterator[Task]:
    rng, seen = StableRandom(seed), set[object]()
    for colour in rng.shuffled(COLOURS) * _MAX_ROUNDS:
        side = practice_card((exercise.tiles, exercise.difficulty), colour, rng)["simple"]
        if (outline := shapes.orientations(shapes.from_rows(side["area"]))) in seen:
            continue
        plain = Task(
            goal="cover",
            card=CardFace(colour=colour, area=side["area"], tiles=side["tiles"]),
            out=names_of(tile_ids(colour, BOX[colour].tiles)),
            covers=covers_of(side["area"], tile_ids(colour, side["tiles"])),
            task="",
            praise="",
        )
        if task := _MAKERS[exercise.kind](plain, exercise, rng):
            seen.add(outline)
            yield task


def exercise_tasks(exercise: Exercise) -> list[Task]:
    """Those after the first `TASKS_EACH` are spares."""
    return [
        *itertools.islice(
            tasks_of(exercise, exercise.name), _SAND_CARDS if exercise.kind == "sand" else TASKS_EACH
        )
    ]
