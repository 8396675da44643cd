"""Swiss pairing, as a minimum-weight matching.

Each concern outweighs all those after it: turns at the computer, repeats, a pupil with no device against one
who has one, a colour for the third time more than the other, and last the gap in score together with lesser
trouble over colours.
"""

import itertools
import random
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import TypeAlias

import rustworkx

Pair: TypeAlias = tuple[int | None, ...]
"""The first seat's member and the second's. None is the computer."""

_REPEAT, _MIXED, _LOPSIDED = 10**16, 10**14, 10**11
_HALF_POINT, _UNEVEN, _JITTER = 1_000, 3_000, 10


class _History:
    def __init__(self, pairs: Iterable[Pair]) -> None:
        self.meetings = Counter[frozenset[int | None]]()
        self.lead = Counter[int | None]()
        """How much more often each has had the first seat than the second."""
        self.last_seat: dict[int | None, int] = {}
        for first, second in pairs:
            self.meetings[frozenset((first, second))] += 1
            self.lead.update({first: 1, second: -1})
            self.last_seat |= {first: 0, second: 1}

    def cost(self, one: int, other: int, gap: float) -> int:
        low, high = sorted((self.lead[one], self.lead[other]))
        worst = max(low + 1, 1 - high)
        colours = _LOPSIDED * (worst - 2) if worst > 2 else _UNEVEN * (worst == 2)
        return _REPEAT * self.meetings[frozenset((one, other))] + colours + _HALF_POINT * round(2 * gap) ** 2

    def seated(self, one: int, other: int | None) -> Pair:
        def claim(member: int | None) -> tuple[int, float]:
            return (0, 0.5) if member is None else (-self.lead[member], self.last_seat.get(member, 0.5))

        return (one, other) if claim(one) >= claim(other) else (other, one)


def pair_members(
    scores: Mapping[int, float], earlier: Iterable[Pair], seed: int, apart: Collection[int] = ()
) -> Sequence[Pair]:
    """All who are in `scores`. Neither the pairs' order nor who gets the computer tells who is last.

    Those `apart` have no device. They meet each other where they can, which takes the fewest wooden boards.
    """
    history, rng = _History(earlier), random.Random(seed)
    members = rng.sample(sorted(scores), len(scores))
    costs = {
        (i, j): history.cost(one, other, scores[one] - scores[other])
        + _MIXED * ((one in apart) != (other in apart))
        + rng.randrange(_JITTER)
        for (i, one), (j, other) in itertools.combinations(enumerate(members), 2)
    }
    if len(members) % 2:
        turns = [history.meetings[frozenset((member, None))] for member in members]
        costs |= {
            (i, len(members)): _MIXED * (members[i] in apart)
            for i, count in enumerate(turns)
            if count == min(turns)
        }
    graph: rustworkx.PyGraph[int | None, int] = rustworkx.PyGraph()
    graph.add_nodes_from([*members, None])
    ceiling = max(costs.values(), default=0) + 1
    graph.add_edges_from([(i, j, ceiling - cost) for (i, j), cost in costs.items()])
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return [history.seated(members[i], graph[j]) for i, j in sorted(map(sorted, matching))]
