"""What sets a move apart from a better one, in one sentence with no notation. The board must show it."""

from collections.abc import Sequence
from typing import NamedTuple

from parlour.core.text import N_, Message
from parlour.trap import describe
from parlour.trap.engine import Line
from parlour.trap.moves import Move
from parlour.trap.position import Position
from parlour.trap.study.lines import balls_won, is_double_threat
from parlour.trap.study.themes import Theme

_SIDES = (Message(N_("light")), Message(N_("dark")))
_PLIES_SHOWN = 7


class Difference(NamedTuple):
    sentence: Message
    theme: Theme
    """The puzzles that practise it."""
    played: Sequence[Move]
    """The move, and what follows as far as is needed to see the difference."""
    better: Sequence[Move]


class _Choice(NamedTuple):
    position: Position
    played: tuple[Move, ...]
    """The move, and best play after it."""
    best: Line
    reply: Line

    @property
    def after(self) -> Position:
        return self.position.play(self.played[0])

    def difference(
        self, sentence: str, theme: Theme, played: int = 1, better: int = 1, **values: int
    ) -> Difference:
        message = Message(sentence, side=_SIDES[1 - self.position.turn], **values)
        return Difference(message, theme, self.played[:played], self.best.moves[:better])


def _taken(position: Position, move: Move) -> int:
    return len(position.capture(move).squares())


def _plies_to_a_gain(position: Position, line: Sequence[Move]) -> int:
    """Or 0. It must come soon, and last: a line that stops in the middle of an exchange proves nothing."""
    if min(balls_won(position, line[: _PLIES_SHOWN + 1]), balls_won(position, line)) <= 0:
        return 0
    return next(plies for plies in range(1, _PLIES_SHOWN + 1) if balls_won(position, line[:plies]) > 0)


def _allows_as_much(choice: _Choice) -> bool:
    """Whether the reply takes balls, and as many could be taken after the best move too."""
    reply, instead = choice.played[1], choice.position.play(choice.best.moves[0])
    answers = [move for move in describe.capturing_moves(instead) if move.to_square == reply.to_square]
    lost = _taken(choice.after, reply)
    return lost > 0 and any(_taken(instead, move) >= lost for move in [*answers, *choice.best.moves[1:2]])


def _the_game(choice: _Choice) -> Difference | None:
    if len(choice.played) == 1:
        lost = N_("This move ends the game with {side} ahead, and the better move plays on.")
        drawn = N_("This move ends the game in a draw, and the better move plays on.")
        return choice.difference(lost if choice.reply.score > 0 else drawn, "finish")
    if (choice.best.mate or 0) <= 0 or (choice.reply.mate or 0) < 0:
        return None
    if choice.best.mate == 1 and len(choice.best.moves) == 1:
        return choice.difference(
            N_("The better move wins the game at once, and this move does not."), "finish"
        )
    sentence = N_("The better move forces a win, and this move lets that chance go.")
    return choice.difference(sentence, "finish", 2, _PLIES_SHOWN)


def _balls_lost_at_once(choice: _Choice) -> Difference | None:
    position, (played, reply, *_) = choice.position, choice.played
    lost = choice.after.capture(reply)
    lasts = (choice.reply.mate or 0) > 0 or _plies_to_a_gain(choice.after, choice.reply.moves)
    if not any(lost) or not lasts or _allows_as_much(choice):
        return None
    if _taken(position, choice.best.moves[0]) and not _taken(position, played):
        sentence = N_("This move lets {side} take something, while the better move takes first.")
        return choice.difference(
            sentence, "enter" if position.capture(choice.best.moves[0]).entered else "trap", 2
        )
    if {*lost.squares()} <= {*describe.squares_at_risk(position)}:
        sentence = N_("A ball was in danger: the better move deals with that, and this move does not.")
    elif lost.entered:
        sentence = N_("This move lets {side} step into a gap, and the better move does not.")
    else:
        sentence = N_("This move lets {side} close a trap, and the better move does not.")
    return choice.difference(sentence, "defend", 2)


def _balls_left_at_once(choice: _Choice) -> Difference | None:
    best, played = (_taken(choice.position, line[0]) for line in (choice.best.moves, choice.played))
    if best <= played:
        return None
    theme: Theme = "enter" if choice.position.capture(choice.best.moves[0]).entered else "trap"
    if played:
        sentence = N_("The better move takes {count} balls, and this move only {fewer}.")
    elif theme == "enter":
        sentence = N_("The better move steps into a gap, and this move takes nothing.")
    else:
        sentence = N_("The better move closes a trap, and this move takes nothing.")
    return choice.difference(sentence, theme, count=best, fewer=played)


def _loss_by_force(choice: _Choice) -> Difference | None:
    if (choice.reply.mate or 0) > 0:
        sentence = N_("This move lets {side} force a win, and the better move holds on.")
        return choice.difference(sentence, "defend", 1 + _PLIES_SHOWN)
    plies = _plies_to_a_gain(choice.after, choice.reply.moves)
    if (
        not plies
        or balls_won(choice.position, choice.best.moves) < 0
        or balls_won(choice.position, choice.played) >= 0
    ):
        return None
    if plies > 1 and is_double_threat(choice.after, choice.played[1]):
        sentence = N_(
            "This move lets {side} win a ball with two threats at once, and the better move loses none."
        )
        return choice.difference(sentence, "double", 1 + plies)
    sentence = N_("This move lets {side} win a ball by force, and the better move loses none.")
    return choice.difference(sentence, "defend", 1 + plies)


def _gain_by_force(choice: _Choice) -> Difference | None:
    plies = _plies_to_a_gain(choice.position, choice.best.moves)
    if not plies or balls_won(choice.position, choice.played) > 0:
        return None
    if plies > 1 and is_double_threat(choice.position, choice.best.moves[0]):
        sentence = N_("The better move wins a ball with two threats at once, and this move wins none.")
        return choice.difference(sentence, "double", 2, plies)
    return choice.difference(
        N_("The better move wins a ball by force, and this move wins none."), "chase", 2, plies
    )


def difference(position: Position, played: Move, best: Line, reply: Line) -> Difference | None:
    """`best` is best play in place of the move, and `reply` after it: no moves if it ended the game.

    None if only the engine's taste tells them apart, since that teaches nothing.
    """
    choice = _Choice(position, (played, *reply.moves), best, reply)
    if found := _the_game(choice):
        return found
    if _allows_as_much(choice) and _taken(position, best.moves[0]) <= _taken(position, played):
        return None
    finders = _balls_lost_at_once, _balls_left_at_once, _loss_by_force, _gain_by_force
    return next(filter(None, (find(choice) for find in finders)), None)
