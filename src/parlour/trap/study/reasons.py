"""Saying in plain words what is wrong with a move."""

from collections.abc import Sequence

from parlour.text import N_, Message
from parlour.trap import describe, rules
from parlour.trap.moves import SIZE, SQUARE_NAMES, Move
from parlour.trap.rules import Position

_SIDES = (Message(N_("light")), Message(N_("dark")))
_PLIES_LOOKED_AT = 6


def balls_won(position: Position, line: Sequence[Move]) -> int:
    """By how much the side to move's lead grows along a line."""
    side, end = position.turn, position
    for move in line:
        end = rules.play(end, move)
    return (
        position.ball_count(1 - side)
        - end.ball_count(1 - side)
        - position.ball_count(side)
        + end.ball_count(side)
    )


def is_double_threat(position: Position, move: Move) -> bool:
    """Whether a move makes new threats to land on two different squares."""
    before = {each.to_square for each in describe.capturing_moves(position)}
    return len({each.to_square for each in describe.threats(rules.play(position, move))} - before) > 1


def _capture_reason(position: Position, move: Move, between: str, trap: str) -> Message | None:
    taken, side, at = rules.capture(position, move), _SIDES[position.turn], move.to_square
    for step in (1, SIZE):
        if at - step in taken.entered and at + step in taken.entered:
            return Message(between, side=side, first=SQUARE_NAMES[at - step], second=SQUARE_NAMES[at + step])
    return (
        Message(trap, side=side, squares=", ".join(describe.names(taken.squares())))
        if taken.trapped
        else None
    )


def reason(
    position: Position, played: Move, reply: Sequence[Move], better: Sequence[Move], lost: bool
) -> Message:
    """`reply` is best play after the move, `better` best play in its place, and `lost` a forced loss."""
    after = rules.play(position, played)
    side = _SIDES[after.turn]
    costs_balls = balls_won(after, reply[:_PLIES_LOOKED_AT]) > 0
    lets = N_("This lets {side} step between {first} and {second}."), N_("This lets {side} trap {squares}.")
    if reply and (costs_balls or lost) and (message := _capture_reason(after, reply[0], *lets)):
        return message
    could = (
        N_("Here {side} could have stepped between {first} and {second}."),
        N_("Here {side} could have trapped {squares}."),
    )
    if message := _capture_reason(position, better[0], *could):
        return message
    if lost:
        return Message(N_("This lets {side} force a win."), side=side)
    if reply and is_double_threat(after, reply[0]):
        return Message(
            N_("This lets {side} make two threats at once with {move}."), side=side, move=str(reply[0])
        )
    if costs_balls:
        return Message(
            N_("This lets {side} win a ball, starting with {move}."), side=side, move=str(reply[0])
        )
    if balls_won(position, better[:_PLIES_LOOKED_AT]) > 0:
        return Message(N_("This misses a way to win a ball, starting with {move}."), move=str(better[0]))
    return Message(N_("This leaves {side} better placed."), side=side)
