"""What happens by itself: the computers' play, the end of the count, and acting for a quiet seat."""

import math
from collections.abc import Iterator

from parlour.core.game import Wake
from parlour.ubongo import shapes
from parlour.ubongo.cards.card import PRACTICE_STAGES, tile_shape
from parlour.ubongo.cards.deck import practice_card
from parlour.ubongo.cards.stable_random import StableRandom
from parlour.ubongo.laying import Laid, solution
from parlour.ubongo.sets import COLOURS
from parlour.ubongo.table.actions import (
    Call,
    DealCard,
    Draw,
    EndCount,
    FastForwardLay,
    Lay,
    QuietCall,
    QuietDraw,
    QuietGiveUp,
    as_tiles,
)
from parlour.ubongo.table.state import Hand, State

QUIET_MS = 30_000
_QUIET_WHILE_OTHERS_WAIT_MS = 60_000
_QUIET_IN_RACE_MS = 300_000
_COMPUTER_PAUSE_MS = 800
_FAST_FORWARD_MS = 2_500
_SHOW_RESULT_MS = 1_600
PACES = {1: (7.0, 8.0), 2: (4.5, 4.5), 3: (3.0, 2.4), 4: (1.8, 1.3), 5: (1.0, 0.6)}
"""By level: seconds to find a tile, and seconds a try."""


def solving_time(level: int, tile_count: int, rating: int, rng: StableRandom) -> int:
    finding, trying = PACES[level]
    luck = math.exp(0.4 * (rng.fraction() + rng.fraction() - 1))
    return round(1000 * luck * (finding * tile_count + trying * rating / 10))


def _attempts(hand: Hand, rng: StableRandom) -> list[Laid]:
    """What lies on a computer's card after each step. Like a person, it may make a false start."""
    tiles = list(solution(hand.colour, hand.side).items())
    steps: list[Laid] = [dict(tiles[:count]) for count in range(1, len(tiles) + 1)]
    letter, right = tiles[0]
    places = shapes.placements(tile_shape(hand.colour, letter), shapes.from_rows(hand.side["area"]))
    tried = sorted(rng.choice(places))
    return steps if tried == right else [{letter: tried}, {}, *steps]


def _solving_ends(state: State, seat: int, hand: Hand, level: int) -> int:
    rng = StableRandom(f"{state.seed} {len(state.rounds)} {seat}")
    return state.since + solving_time(level, len(hand.side["tiles"]), hand.side["rating"], rng)


def _computer_lay(state: State, seat: int, hand: Hand, level: int) -> Wake:
    rng = StableRandom(f"{state.seed} {len(state.rounds)} {seat}")
    total = solving_time(level, len(hand.side["tiles"]), hand.side["rating"], rng)
    attempts = _attempts(hand, rng)
    step = min(hand.lays, len(attempts) - 1)
    tiles = as_tiles(hand.colour, attempts[step])
    return Wake(state.since + total * (step + 2) // (len(attempts) + 1), seat, Lay(tiles=tiles))


def _race_wakes(state: State) -> Iterator[Wake]:
    if state.count_ends is not None:
        yield Wake(state.count_ends, None, EndCount())
    are_others_waiting = len(state.trying()) < len(state.hands)
    is_person_waiting = any(
        state.computers[seat] is None for seat in state.seats if seat not in state.trying()
    )
    idle_ms = _QUIET_WHILE_OTHERS_WAIT_MS if are_others_waiting else _QUIET_IN_RACE_MS
    for seat in state.trying():
        hand, level = state.hands[seat], state.computers[seat]
        if hand and level:
            yield _computer_lay(state, seat, hand, level)
        elif state.phase == "race" and (is_person_waiting if state.edition >= 2 else not state.is_solo):
            yield Wake(max(state.active_at, state.since) + idle_ms, seat, QuietGiveUp())


def _practice_deal(state: State, stage: int) -> Wake:
    rng = StableRandom(f"{state.seed} {len(state.rounds)}")
    card = practice_card(PRACTICE_STAGES[stage], rng.choice(COLOURS), rng)
    return Wake(state.since, None, DealCard(card=card))


def _fast_forwarded(state: State, wake: Wake) -> Wake:
    """With only computers left, the race is played at speed. Each action says when it would have come."""
    assert state.fast_forward_since is not None
    start, paced = state.fast_forward_since, max(wake.at, state.fast_forward_since)
    hands = [(seat, state.hands[seat], state.computers[seat]) for seat in state.seats]
    last = max(_solving_ends(state, seat, hand, level) for seat, hand, level in hands if hand and level)
    at = start + min(
        (paced - start) * _FAST_FORWARD_MS // max(last - start, _FAST_FORWARD_MS), _FAST_FORWARD_MS
    )
    action = (
        FastForwardLay(tiles=wake.action.tiles, paced=paced) if isinstance(wake.action, Lay) else wake.action
    )
    return Wake(at, wake.seat, action)


def next_wake(state: State) -> Wake | None:
    if state.phase in ("race", "count"):
        wake = min(_race_wakes(state), key=lambda wake: wake.at, default=None)
        return _fast_forwarded(state, wake) if wake and state.fast_forward_since is not None else wake
    if state.phase == "draw" and state.stage is not None:
        return _practice_deal(state, state.stage)
    if state.turns_over is not None and not state.rounds:
        return Wake(state.turns_over, 0, QuietCall())
    seat = state.starter if state.to_draw is None else state.to_draw
    pile = None if state.phase == "call" else state.open_piles()[0]
    if state.computers[seat]:
        follows_result = bool(state.rounds) and not any(state.hands)
        at = state.since + _COMPUTER_PAUSE_MS + _SHOW_RESULT_MS * follows_result
        return Wake(at, seat, Draw(pile=pile) if pile else Call())
    is_alone = state.computers.count(None) == 1 if state.edition >= 2 else state.is_solo
    if state.is_resting or is_alone:
        return None
    return Wake(state.since + QUIET_MS, seat, QuietDraw(pile=pile) if pile else QuietCall())
