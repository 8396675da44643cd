"""Saying in plain words what is wrong with a move."""

from collections.abc import Sequence

from parlour.core.text import N_, Message
from parlour.trap import describe
from parlour.trap.engine import Line
from parlour.trap.moves import SIZE, SQUARE_NAMES, Move
from parlour.trap.position import Position

_SIDES = (Message(N_("light")), Message(N_("dark")))
_PLIES_LOOKED_AT = 6
AHEAD = 50
"""The score, half a ball, from which a side is said to be ahead."""


def balls_won(position: Position, line: Sequence[Move]) -> int:
    """By how much the side to move's lead grows along a line."""
    side, end = position.turn, position
    for move in line:
        end = end.play(move)
    return (
        position.ball_count(1 - side)
        - end.ball_count(1 - side)
        - position.ball_count(side)
        + end.ball_count(side)
    )


def is_double_threat(position: Position, move: Move) -> bool:
    """Whether a move makes new threats to land on two different squares."""
    before = {each.to_square for each in describe.capturing_moves(position)}
    return len({each.to_square for each in describe.threats(position.play(move))} - before) > 1


def _capture_reason(position: Position, move: Move, between: str, trap: str) -> Message | None:
    taken, side, at = position.capture(move), _SIDES[position.turn], move.to_square
    for step in (1, SIZE):
        if at - step in taken.entered and at + step in taken.entered:
            return Message(between, side=side, first=SQUARE_NAMES[at - step], second=SQUARE_NAMES[at + step])
    return (
        Message(trap, side=side, squares=", ".join(describe.names(taken.squares())))
        if taken.trapped
        else None
    )


def _wins_a_ball(position: Position, line: Sequence[Move]) -> bool:
    """Soon, and for good: a line that stops in the middle of an exchange proves nothing."""
    return min(balls_won(position, line[:_PLIES_LOOKED_AT]), balls_won(position, line)) > 0


def _standing(after: Position, now: int) -> Message:
    """By the mover's score. Nobody is called better placed with fewer balls, whatever the score says."""
    mover, other = _SIDES[1 - after.turn], _SIDES[after.turn]
    lead = after.ball_count(1 - after.turn) - after.ball_count(after.turn)
    if now <= -AHEAD and lead <= 0:
        return Message(N_("This leaves {side} better placed."), side=other)
    if now >= AHEAD and lead >= 0:
        return Message(N_("After this {side} is still ahead, but by less."), side=mover)
    return Message(N_("There was a stronger move for {side}."), side=mover)


def _allows_as_much(position: Position, played: Move, best: Line, reply: Line) -> bool:
    """Whether the answer to a move takes balls, and as many could be taken after the best move too."""
    if not reply.moves or not (lost := position.play(played).capture(reply.moves[0]).squares()):
        return False
    instead = position.play(best.moves[0])
    answers = [
        move for move in describe.capturing_moves(instead) if move.to_square == reply.moves[0].to_square
    ]
    return any(len(instead.capture(move).squares()) >= len(lost) for move in [*answers, *best.moves[1:2]])


def is_no_better(position: Position, played: Move, best: Line, reply: Line) -> bool:
    """As far as a player can see: the best move loses as much at once, and takes no more."""
    taken = [len(position.capture(move).squares()) for move in (best.moves[0], played)]
    return taken[0] <= taken[1] and _allows_as_much(position, played, best, reply)


def reason(position: Position, played: Move, best: Line, reply: Line) -> Message:
    """`best` is best play in place of the move, and `reply` after it: no moves if it ended the game."""
    after = position.play(played)
    side, is_lost = _SIDES[after.turn], (reply.mate or 0) > 0
    if not reply.moves:
        return Message(N_("This ends the game in a draw."))
    is_avoidable, first = not _allows_as_much(position, played, best, reply), reply.moves[0]
    costs_balls = is_avoidable and _wins_a_ball(after, reply.moves)
    lets = N_("This lets {side} step between {first} and {second}."), N_("This lets {side} trap {squares}.")
    if (costs_balls or (is_lost and is_avoidable)) and (message := _capture_reason(after, first, *lets)):
        return message
    could = (
        N_("Here {side} could have stepped between {first} and {second}."),
        N_("Here {side} could have trapped {squares}."),
    )
    takes_more = set(position.capture(best.moves[0]).squares()) - set(position.capture(played).squares())
    if takes_more and (message := _capture_reason(position, best.moves[0], *could)):
        return message
    if is_lost:
        return Message(N_("This lets {side} force a win."), side=side)
    if is_double_threat(after, first):
        return Message(
            N_("This lets {side} make two threats at once with {move}."), side=side, move=str(first)
        )
    if costs_balls:
        return Message(N_("This lets {side} win a ball, starting with {move}."), side=side, move=str(first))
    if _wins_a_ball(position, best.moves) and balls_won(position, [played, *reply.moves]) <= 0:
        return Message(N_("This misses a way to win a ball, starting with {move}."), move=str(best.moves[0]))
    return _standing(after, -reply.score)
