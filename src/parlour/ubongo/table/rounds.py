"""The rules of a round: the draw, the call, the race, the count, and who gets which card."""

from dataclasses import replace

from parlour.core.game import RuleError
from parlour.core.text import N_, InputError
from parlour.ubongo.cards.card import PRACTICE_STAGES, Card
from parlour.ubongo.cards.deck import side_of
from parlour.ubongo.laying import Laid, validate_laying
from parlour.ubongo.scoring import winner_of_card
from parlour.ubongo.sets import Colour
from parlour.ubongo.table.actions import FastForwardLay, GiveUp, Lay
from parlour.ubongo.table.state import Hand, State

MAX_REPLAY_STEPS = 16
_BRISK_MS_A_TILE, _SLOW_MS_A_TILE = 9_000, 25_000


def with_hand(state: State, seat: int, hand: Hand) -> State:
    return replace(state, hands=(*state.hands[:seat], hand, *state.hands[seat + 1 :]))


def deal_card(state: State, seat: int, card: Card, now: int) -> State:
    options = state.options
    seed = state.seed if options.challenge is None else options.challenge
    side = side_of(card, state.card_sides[seat], options.difficulty, seed, len(state.rounds))
    state = with_hand(state, seat, Hand(card["colour"], side))
    return replace(state, since=now, phase="call" if all(state.hands) else "draw")


def draw(state: State, seat: int, colour: Colour, now: int) -> State:
    if seat != state.to_draw:
        raise RuleError(N_("It is not your turn to draw."))
    if not state.piles[colour]:
        raise RuleError(N_("That pile is empty."))
    if colour not in state.open_piles():
        raise RuleError(N_("That pile is closed for this round: choose another."))
    card, *rest = state.piles[colour]
    return deal_card(replace(state, piles={**state.piles, colour: tuple(rest)}), seat, card, now)


def call(state: State, seat: int, now: int) -> State:
    if state.phase != "call" or seat != state.starter:
        raise RuleError(N_("The starter calls, once everyone has a card."))
    if state.turns_over is not None and now < state.turns_over:
        raise RuleError(N_("The cards turn over together."))
    return replace(state, phase="race", since=now)


def hand_in_play(state: State, seat: int, meant_for: int | None = None) -> Hand:
    hand = state.hands[seat]
    is_late = meant_for not in (None, len(state.rounds) + 1)
    if hand is None or state.phase not in ("race", "count") or not hand.is_trying or is_late:
        raise RuleError(N_("You have no card in play."))
    return hand


def _continue_race(state: State, now: int) -> State:
    if not (trying := state.trying()):
        return score_round(state, now)
    are_people_waiting = None in state.computers and all(state.computers[seat] for seat in trying)
    if state.edition >= 2 and are_people_waiting and state.fast_forward_since is None:
        return replace(state, fast_forward_since=now)
    return state


def _thinned(replay: tuple[tuple[int, Laid], ...]) -> tuple[tuple[int, Laid], ...]:
    """With room for one more step. The one that was shown most briefly goes."""
    if len(replay) < MAX_REPLAY_STEPS:
        return replay
    briefest = min(range(len(replay) - 1), key=lambda step: replay[step + 1][0] - replay[step][0])
    return replay[:briefest] + replay[briefest + 1 :]


def lay(state: State, seat: int, action: Lay, now: int) -> State:
    hand = hand_in_play(state, seat, action.round)
    tiles = [(tile.colour, tile.tile, tile.cells) for tile in action.tiles]
    try:
        lying = validate_laying(hand.colour, hand.side, tiles)
    except InputError as error:
        raise RuleError(error.template, **error.values) from None
    paced = action.paced if isinstance(action, FastForwardLay) else now
    time = paced - state.since if len(lying) == len(hand.side["tiles"]) else None
    if state.options.challenge is not None:
        hand = replace(hand, replay=(*_thinned(hand.replay), (now - state.since, lying)))
    state = with_hand(state, seat, replace(hand, laid=lying, lays=hand.lays + 1, time=time, wants_hint=False))
    if time is not None and state.first is None:
        state = replace(state, phase="count", first=seat, count_ends=paced + 1000 * state.options.count)
    return _continue_race(state, now)


def give_up(state: State, seat: int, action: GiveUp, now: int) -> State:
    hand = replace(hand_in_play(state, seat, action.round), gave_up=True, wants_hint=False)
    state = with_hand(state, seat, hand)
    return _continue_race(state, now)


def _next_stage(stage: int, hand: Hand) -> int:
    pace = None if hand.time is None or hand.hinted else hand.time / len(hand.side["tiles"])
    step = -1 if pace is None or pace > _SLOW_MS_A_TILE else int(pace < _BRISK_MS_A_TILE)
    return max(0, min(stage + step, len(PRACTICE_STAGES) - 1))


def _is_over(state: State) -> bool:
    if state.stage is not None:
        return False
    if state.is_solo:
        return len(state.rounds) >= state.options.cards or not state.open_piles()
    return len(state.open_piles()) < len(state.hands)


def score_round(state: State, now: int) -> State:
    hands = tuple(
        replace(hand, goes_to=winner_of_card(seat, hand.time is not None, state.first, state.options.expert))
        for seat, hand in enumerate(state.hands)
        if hand
    )
    state = replace(
        state,
        rounds=(*state.rounds, hands),
        boxed=state.boxed + sum(hand.goes_to is None for hand in hands),
        hands=(None,) * len(hands),
        starter=(state.starter + 1) % len(hands),
        stopwatch=state.stopwatch + now - state.since,
        since=now,
        first=None,
        count_ends=None,
        fast_forward_since=None,
        stage=None if state.stage is None else _next_stage(state.stage, hands[0]),
        is_attended=False,
        # A family that has gone to dinner finds its game where it was.
        is_resting=None in state.computers and not state.is_attended,
    )
    return replace(state, phase="over" if _is_over(state) else "draw")


def time_out(state: State, now: int) -> State:
    """A card that lies face up counts as missed, so that its answer shows."""
    return replace(score_round(state, now) if state.phase == "race" else state, phase="over", hands=(None,))
