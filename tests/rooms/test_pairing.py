"""Pairing, for members who come and go, beside a search of every pairing where there are few."""

import random
from collections import Counter

import pytest

from parlour.rooms.pairing import pair_members
from parlour.rooms.standings import podium_of


def every_pairing(members):
    if not members:
        yield []
    for other in members[1:]:
        for rest in every_pairing([each for each in members[1:] if each != other]):
            yield [(members[0], other), *rest]


def tournament(size, rounds, seed, absence):
    """Yields each round's scores of those present, the pairs so far, and its own pairs."""
    rng, scores, earlier = random.Random(seed), Counter(), []
    for number in range(rounds):
        present = {each: scores[each] for each in range(size) if rng.random() >= absence}
        pairs = pair_members(present, earlier, seed + number)
        yield present, list(earlier), pairs
        for first, second in pairs:
            scores[first] += (points := rng.choice([0, 0.5, 1]))
            scores[second] += 1 - points
        earlier += pairs


def repeats(pairs, earlier):
    met = Counter(map(frozenset, earlier))
    return sum(met[frozenset(pair)] for pair in pairs if None not in pair)


def leads(pairs):
    lead = Counter(first for first, _ in pairs)
    lead.subtract(second for _, second in pairs)
    return {member: count for member, count in lead.items() if member is not None}


@pytest.mark.long
@pytest.mark.parametrize("absence", [0, 0.25])
@pytest.mark.parametrize("size", [2, 3, 4, 5, 6, 7, 8, 9, 15, 27, 30, 64, 199, 200])
def test_everyone_plays_once_and_repeats_are_as_few_as_can_be(size, absence):
    for seed in range(8 if size < 31 else 1):
        for present, earlier, pairs in tournament(size, 7, seed, absence):
            seated = [*present, *[None] * (len(present) % 2)]
            assert Counter(member for pair in pairs for member in pair) == Counter(seated)
            turns = {each: sum({each, None} == {*pair} for pair in earlier) for each in present}

            def is_fair(pairing, turns=turns):
                return all(
                    turns[a if b is None else b] == min(turns.values()) for a, b in pairing if None in (a, b)
                )

            assert is_fair(pairs)
            few = filter(is_fair, every_pairing(seated)) if len(seated) <= 10 else [[]]
            assert repeats(pairs, earlier) == min(repeats(each, earlier) for each in few)
            if size >= 15:
                assert max(map(abs, leads([*earlier, *pairs]).values())) <= 2


@pytest.mark.parametrize("size", [2, 27, 200])
def test_colours_even_out_and_like_meets_like(size):
    *_, (scores, earlier, pairs) = tournament(size, 6, 1, 0)
    assert sum(map(abs, leads([*earlier, *pairs]).values())) <= size / 2
    gaps = [abs(scores[one] - scores[other]) for one, other in pairs if None not in (one, other)]
    assert size == 2 or sum(gaps) / len(gaps) <= 0.5


def test_neither_the_computer_nor_the_last_board_marks_the_lowest_score():
    rounds = [pair_members({member: member for member in range(9)}, [], seed) for seed in range(40)]
    assert len({index for pairs in rounds for index, pair in enumerate(pairs) if 0 in pair}) == 5
    # Leaving out any of these lets all the others meet a neighbour in score.
    left_over = {member for pairs in rounds for pair in pairs if None in pair for member in pair}
    assert left_over == {0, 2, 4, 6, 8, None}


@pytest.mark.parametrize(
    ("scores", "steps"),
    [
        ([3, 2, 2, 1, 0, 0, 0, 0], [[0], [1, 2], [3]]),
        ([3, 2, 2, 1, 0, 0], [[0], [1, 2]]),
        ([3, 2, 1, 0], [[0], [1]]),
        ([2, 1, 0], [[0]]),
        ([2, 1, 1, 1], [[0]]),
        ([1, 1], [[0, 1]]),
        ([0, 0], []),
        ([1] * 23 + [0], []),
        ([2] * 20 + [1] * 4, []),
        ([1, 1, 0], []),
        ([1, 1, 1, 0, 0], [[0, 1, 2]]),
        ([1, 0], [[0]]),
    ],
)
def test_the_podium_never_gives_away_who_is_last(scores, steps):
    assert podium_of(dict(enumerate(scores))) == steps
