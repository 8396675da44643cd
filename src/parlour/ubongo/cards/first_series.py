"""The first series of cards: decks of 32 whose four piles are equally hard, and the solo modes' cards.

Deck numbers and dates are a promise, so what this deals never changes, and neither does its catalogue.
A better generator is a new module with a catalogue of its own: see `deck.py`.
"""

import functools
from pathlib import Path
from statistics import fmean

from parlour.ubongo import shapes
from parlour.ubongo.cards.card import PILE_SIZE, TILE_COUNTS, Card, Difficulty, Side, Stage, Task
from parlour.ubongo.cards.stable_random import StableRandom
from parlour.ubongo.sets import BOX, COLOURS, Colour

CATALOGUE = Path(__file__).with_name("tasks.txt")
_DAILY_STAGES: list[Stage] = [(2, "easy"), (2, "hard"), (3, "easy"), (3, "hard"), (4, "easy")]
_SHARES = {"easy": (0.0, 0.5), "mixed": (0.0, 1.0), "hard": (0.5, 1.0)}
_MIN_TASKS_PER_TILE = 4
_MAX_TRIES = 200
_TOLERANCE = 0.04
"""How far a pile's mean rating may be from the target, so that any two are within 10% of each other."""


@functools.cache
def catalogue() -> dict[tuple[str, int], list[Task]]:
    """By colour and number of tiles, the tasks from easiest to hardest."""
    tasks: dict[tuple[str, int], list[Task]] = {}
    for line in CATALOGUE.read_text().splitlines():
        colour, tiles, area, rating = line.split()
        tasks.setdefault((colour, len(tiles)), []).append(
            Task(colour, tiles, tuple(area.split("/")), int(rating))
        )
    return {key: sorted(same, key=lambda task: task.rating) for key, same in tasks.items()}


def _side(task: Task, rng: StableRandom) -> Side:
    """The task as a card shows it, turned at random."""
    area = shapes.image(shapes.from_rows(task.area), rng.choice(range(4)))
    return {"area": shapes.to_rows(area), "tiles": list(task.tiles), "rating": task.rating}


@functools.cache
def _graded(colour: str, tile_count: int, difficulty: Difficulty) -> list[Task]:
    # An area that is one straight line is no puzzle.
    tasks = [task for task in catalogue()[colour, tile_count] if min(len(task.area), len(task.area[0])) > 1]
    start, stop = (int(share * len(tasks)) for share in _SHARES[difficulty])
    graded = tasks[start:stop]
    # A tile that makes only easy tasks must still turn up in a hard deck, and the other way round.
    for tile in BOX[colour].tiles:
        having = [task for task in tasks if tile in task.tiles]
        nearest = having[-_MIN_TASKS_PER_TILE:] if start else having[:_MIN_TASKS_PER_TILE]
        graded += [task for task in nearest if task not in graded]
    return graded


def _flaws(pile: list[Task], target: float) -> float:
    """Zero for a pile near the target rating that uses all seven tiles, and no area twice."""
    unused = len(BOX[pile[0].colour].tiles) - len({tile for task in pile for tile in task.tiles})
    repeated = len(pile) - len({task.area for task in pile})
    return unused + repeated + max(abs(fmean(task.rating for task in pile) / target - 1) - _TOLERANCE, 0)


def _pile(tasks: list[Task], target: float, rng: StableRandom) -> list[Task] | None:
    """Deal at random, then swap tasks while that does no harm. None if the flaws will not go."""
    pile = [rng.choice(tasks) for _ in range(PILE_SIZE)]
    for _ in range(_MAX_TRIES):
        if not (flaws := _flaws(pile, target)):
            return rng.shuffled(pile)
        changed = [*rng.shuffled(pile)[1:], rng.choice(tasks)]
        pile = changed if _flaws(changed, target) <= flaws else pile
    return None


def _sides(
    tile_count: int, difficulty: Difficulty, rng: StableRandom, used: frozenset[tuple[str, ...]]
) -> dict[str, list[Task]]:
    """A pile a colour, no two tasks on the same area."""
    graded = {colour: _graded(colour, tile_count, difficulty) for colour in COLOURS}
    target = fmean(fmean(task.rating for task in tasks) for tasks in graded.values())
    while True:
        piles: dict[str, list[Task]] = {}
        # The colour with the fewest tasks chooses first.
        for colour in sorted(COLOURS, key=lambda colour: len(graded[colour])):
            taken = used | _areas(piles)
            if not (pile := _pile([task for task in graded[colour] if task.area not in taken], target, rng)):
                break
            piles[colour] = pile
        else:
            return piles


def _areas(piles: dict[str, list[Task]]) -> frozenset[tuple[str, ...]]:
    return frozenset(task.area for pile in piles.values() for task in pile)


def deck(seed: int | None, difficulty: Difficulty) -> list[Card]:
    rng = StableRandom(seed)
    simple = _sides(TILE_COUNTS["simple"], difficulty, rng, frozenset())
    advanced = _sides(TILE_COUNTS["advanced"], difficulty, rng, _areas(simple))
    return [
        {"colour": colour, "simple": _side(front, rng), "advanced": _side(back, rng)}
        for colour in COLOURS
        for front, back in zip(simple[colour], advanced[colour], strict=True)
    ]


def single_card(stage: Stage, colour: Colour, rng: StableRandom) -> Card:
    """A card with the same task on both sides, for the modes that set their own difficulty."""
    side = _side(rng.choice(_graded(colour, *stage)), rng)
    return {"colour": colour, "simple": side, "advanced": side}


def larger_side(stage: Stage, colour: Colour, seed: int, turn: int) -> Side:
    """A side of four or five tiles. With one seed, no task comes again until all of its kind have."""
    tasks = StableRandom(f"{seed} {colour} {stage[0]}").shuffled(_graded(colour, *stage))
    return _side(tasks[turn % len(tasks)], StableRandom(f"{seed} {colour} {turn}"))


def daily_cards(date: str) -> list[Card]:
    rng = StableRandom(f"daily {date}")
    colours = rng.shuffled(COLOURS)
    return [single_card(stage, colours[index % 4], rng) for index, stage in enumerate(_DAILY_STAGES)]
