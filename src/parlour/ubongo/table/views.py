"""What players see of a game of Ubongo. A face-down card shows only its colour."""

from parlour.game import Json
from parlour.ubongo.laying import as_tiles, hint, solution
from parlour.ubongo.table.state import Hand, State


def _face(hand: Hand) -> Json:
    return {"colour": hand.colour, "area": hand.side["area"], "tiles": hand.side["tiles"]}


def _progress(hand: Hand) -> Json:
    laid = as_tiles(hand.colour, hand.laid)
    return {"laid": laid, "time": hand.time, "gave_up": hand.gave_up, "hinted": hand.hinted}


def _result(hand: Hand) -> Json:
    cover = hand.laid if hand.time is not None else solution(hand.colour, hand.side)
    return _face(hand) | _progress(hand) | {"goes_to": hand.goes_to, "solution": as_tiles(hand.colour, cover)}


def view(state: State, seat: int | None) -> Json:
    is_face_up = state.phase in ("race", "count")
    own = None if seat is None else state.hands[seat]
    shown_rounds = state.rounds[-32:] if state.phase == "over" else state.rounds[-1:]
    return {
        "phase": state.phase,
        "round": len(state.rounds) + (state.phase != "over"),
        "starter": state.starter,
        "to_draw": state.to_draw,
        "piles": {colour: len(pile) for colour, pile in state.piles.items()},
        "open_piles": state.open_piles(),
        "cards": [hand and (_face(hand) if is_face_up else {"colour": hand.colour}) for hand in state.hands],
        "progress": [_progress(hand) if hand and is_face_up else None for hand in state.hands],
        "scores": state.scores,
        "boxed": state.boxed,
        "levels": state.levels,
        "since": state.since,
        "first": state.first,
        "count_ends": state.count_ends,
        "results": [[_result(hand) for hand in hands] for hands in shown_rounds],
        "stopwatch": state.stopwatch if state.is_solo else None,
        "stage": state.stage,
        "resting": state.is_resting and state.phase != "over",
        "hint": hint(own.colour, own.side, own.laid) if own and own.wants_hint else None,
    }
