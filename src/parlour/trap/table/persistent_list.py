"""An immutable list with structural sharing, so that replaying a long game takes linear time."""

import itertools
from dataclasses import dataclass
from typing import Generic, TypeVar

Item = TypeVar("Item")
_CHUNK_SIZE = 256


@dataclass(frozen=True, slots=True)
class PersistentList(Generic[Item]):
    chunks: tuple[tuple[Item, ...], ...] = ()
    """Full ones, which every later chain shares."""
    rest: tuple[Item, ...] = ()

    def __len__(self) -> int:
        return _CHUNK_SIZE * len(self.chunks) + len(self.rest)

    def __getitem__(self, index: int) -> Item:
        chunk, place = divmod(index + len(self) if index < 0 else index, _CHUNK_SIZE)
        return (self.rest if chunk == len(self.chunks) else self.chunks[chunk])[place]

    def appended(self, item: Item) -> "PersistentList[Item]":
        rest = (*self.rest, item)
        return (
            PersistentList(self.chunks, rest)
            if len(rest) < _CHUNK_SIZE
            else PersistentList((*self.chunks, rest))
        )

    def first(self, count: int) -> "PersistentList[Item]":
        chunk, place = divmod(count, _CHUNK_SIZE)
        return PersistentList(self.chunks[:chunk], (*self.chunks, self.rest)[chunk][:place])

    def since(self, start: int) -> tuple[Item, ...]:
        chunk, place = divmod(start, _CHUNK_SIZE)
        if chunk == len(self.chunks):
            return self.rest[place:]
        return tuple(itertools.chain(*self.chunks[chunk:], self.rest))[place:]
