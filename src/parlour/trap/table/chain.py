"""A sequence that never changes and is cheap to extend, so that replaying a long game takes linear time."""

import itertools
from dataclasses import dataclass
from typing import Generic, TypeVar

Item = TypeVar("Item")
_LINK = 256


@dataclass(frozen=True, slots=True)
class Chain(Generic[Item]):
    links: tuple[tuple[Item, ...], ...] = ()
    """Full ones, which every later chain shares."""
    rest: tuple[Item, ...] = ()

    def __len__(self) -> int:
        return _LINK * len(self.links) + len(self.rest)

    def __getitem__(self, index: int) -> Item:
        link, place = divmod(index + len(self) if index < 0 else index, _LINK)
        return (self.rest if link == len(self.links) else self.links[link])[place]

    def plus(self, item: Item) -> "Chain[Item]":
        rest = (*self.rest, item)
        return Chain(self.links, rest) if len(rest) < _LINK else Chain((*self.links, rest))

    def first(self, count: int) -> "Chain[Item]":
        link, place = divmod(count, _LINK)
        return Chain(self.links[:link], (*self.links, self.rest)[link][:place])

    def since(self, start: int) -> tuple[Item, ...]:
        link, place = divmod(start, _LINK)
        if link == len(self.links):
            return self.rest[place:]
        return tuple(itertools.chain(*self.links[link:], self.rest))[place:]
