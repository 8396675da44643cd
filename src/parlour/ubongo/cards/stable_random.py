"""Random choices that a seed repeats on every platform and Python version."""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

Item = TypeVar("Item")


class StableRandom:
    """Python promises a stable sequence only for `random()`, so all else is built on that."""

    def __init__(self, seed: int | str | None) -> None:
        self.fraction = random.Random(None if seed is None else str(seed)).random

    def choice(self, items: Sequence[Item]) -> Item:
        return items[int(self.fraction() * len(items))]

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        return sorted(items, key=lambda _item: self.fraction())
