"""The lessons. The learner plays light, and `goals` works out which moves are right."""

import functools
from typing import Literal, NamedTuple, TypeAlias

from parlour.core.text import N_
from parlour.trap import describe
from parlour.trap.board import Board, board_after
from parlour.trap.fen import STARTING_FEN
from parlour.trap.moves import Move
from parlour.trap.rules import PRINTED_RULES
from parlour.trap.study.goals import Goal, Verdicts, verdicts

LessonName: TypeAlias = Literal[
    "basics", "take", "spot", "escape", "sweep", "fork", "bait", "finish", "chase", "sacrifice"
]


class Task(NamedTuple):
    goal: Goal | Literal["follow", "spot"]
    """To follow is to play a move that is shown, and to spot is to point at a threatened ball."""
    fen: str
    task: str
    praise: str
    move: str | None = None
    """The one to follow."""
    lead: str | None = None
    """The moves that are played from `fen` before the task begins."""


def board_of(task: Task) -> Board:
    return board_after(task.fen, (task.lead or "").split(), PRINTED_RULES)


@functools.cache
def verdicts_for(task: Task) -> Verdicts:
    position = board_of(task).position
    if task.goal == "spot":
        return Verdicts(list(describe.threats(position)), {})
    if task.goal == "follow":
        return Verdicts([Move.from_uci(task.move or "")], {})
    return verdicts(position, task.goal)


_RUN = "x7x/4x4/9/9/9/2xo5/9/9/o7o o 0 1"
_GAP = "x7x/9/9/2o6/7x1/2o6/9/9/4o3o o 0 1"
_FORK = "9/9/5o1x1/9/4o4/6x2/5x1o1/1o4o2/9 o 0 1"
_FAR_FORK = "9/9/5x3/1o7/7x1/1x1o1x3/5oo2/9/9 o 0 1"
_LAST_TWO = "9/3o3o1/3x2x2/9/9/6o2/9/2o6/9 o 0 1"
_SPREAD_TWO = "9/9/6o2/9/9/1o4o2/1x2oo3/5x3/9 o 0 1"
_BAITS = "9/9/7o1/9/9/o8/2o6/xo7/x3o4 o 0 1", "9/9/9/9/9/8o/6o2/7o1/5o1xx o 0 1"
_CHASES = "9/9/2o6/9/o2o5/x1o5x/9/1o7/7x1 o 0 1", "2o6/9/6x1o/9/x8/8o/9/6o1x/5o3 o 0 1"
_SACRIFICES = "4o4/9/4o4/9/9/9/3x4o/6o2/5ox2 o 0 1", "9/2o6/4x2ox/9/8o/9/5o3/o8/9 o 0 1"
_TAKE_THE_OTHER = N_("Dark has saved one. Take the other.")
_BOTH_MARKED = N_("Both marked balls are in danger, and dark cannot save both.")


def _in_two_steps(
    fens: tuple[str, ...], leads: tuple[str, ...], first: tuple[str, str], second: tuple[str, str]
) -> tuple[Task, ...]:
    """In each position: a move to follow, dark's reply, and a capture to find."""
    return tuple(
        task
        for fen, lead in zip(fens, leads, strict=True)
        for task in (Task("follow", fen, *first, lead.split()[0]), Task("take", fen, *second, lead=lead))
    )


LESSONS: dict[LessonName, tuple[Task, ...]] = {
    "basics": (
        Task(
            "follow",
            STARTING_FEN,
            N_(
                "You play the light balls. A ball slides straight, as far as you like, but never jumps. "
                "Follow the arrow."
            ),
            N_("Well done. Forwards, backwards and sideways are all allowed."),
            "e1e5",
        ),
        Task(
            "follow",
            "x3x3x/9/9/9/1oxx5/9/9/9/o3o3o o 0 1",
            N_("Trap dark balls between two of yours, and they are taken. Close this trap."),
            N_("Trapped! The whole row goes, as long as it has no gap."),
            "e1e5",
        ),
        Task(
            "follow",
            "x7x/9/4x4/1o7/4x4/9/9/9/o7o o 0 1",
            N_("There is a second way: step between two dark balls."),
            N_("Both are taken. That is called entering."),
            "b6e6",
        ),
        Task(
            "follow",
            "x7x/9/9/9/xxxx1xxx1/9/9/9/o3o3o o 0 1",
            N_("Four on one side, three on the other. Step in, and count how many go."),
            N_("Three from each side: entering always takes the same number from both."),
            "e1e5",
        ),
        Task(
            "follow",
            "x7x/9/9/9/2xo1x3/9/9/9/o3o3o o 0 1",
            N_("This looks dangerous. Slide in beside your other ball anyway."),
            N_("Safe! Only the player who moves can take. In a short game, take four balls and you win."),
            "e1e5",
        ),
    ),
    "take": (
        Task(
            "take",
            "x7x/9/9/2ox5/9/9/9/9/o3o3o o 0 1",
            N_("No arrow this time. Can you close the trap?"),
            N_("Yes! Look for a dark ball that one of yours already touches."),
        ),
        Task(
            "take",
            "x7x/9/9/6x2/1o7/6x2/9/9/o7o o 0 1",
            N_("Find the gap, and step in."),
            N_("Yes! A gap of one square is an open door."),
        ),
        Task(
            "take",
            "x7x/9/1ox6/9/9/4xxo2/9/9/o2o4o o 0 1",
            N_("There are two traps. Close the one that takes more."),
            N_("Two balls! It pays to look twice."),
        ),
    ),
    "spot": (
        Task(
            "spot",
            _RUN,
            N_("Dark wants to take one of your balls. Tap the ball that is in danger."),
            N_("Yes. A dark ball touches it, and another can slide to its other side."),
        ),
        Task(
            "spot",
            _GAP,
            N_("Nothing touches your balls, but two are in danger. Tap one of them."),
            N_("Yes. Dark could step into the gap between them."),
        ),
        Task(
            "spot",
            "x8/9/1o2x4/4o4/6x2/9/1xo6/9/o7o o 0 1",
            N_("Two of your balls are touched. Tap the one that dark can really take."),
            N_("Yes. No dark ball can reach the far side of the other one."),
        ),
    ),
    "escape": (
        Task(
            "escape",
            _RUN,
            N_("One of your balls is in danger. Make it safe."),
            N_("Safe! You can run away, or get in the way."),
        ),
        Task(
            "escape",
            _GAP,
            N_("Dark wants to step into your gap. Stop it."),
            N_("Safe! Before every move, look for your own gaps."),
        ),
        Task(
            "escape",
            "x8/9/4x4/4o4/4o4/7x1/9/9/o4o2o o 0 1",
            N_("Two balls are in danger. Save both with one move."),
            N_("Safe! Now dark can take nothing."),
        ),
    ),
    "sweep": (
        Task(
            "take",
            "3xx1xx1/5o3/3o3x1/9/2x6/9/5o1x1/9/7o1 o 0 1",
            N_("Dark’s back row has a gap. What does stepping in take?"),
            N_("Four at once! Balls that stay at home are easy to sweep."),
        ),
        Task(
            "take",
            "4xxxxo/7o1/o8/3o5/3x4o/9/9/2o6/5x2o o 0 1",
            N_("One of your balls waits in the corner. Close the row from its other end."),
            N_("Swept! A ball in the corner is half of a long trap."),
        ),
        Task(
            "take",
            "xx1xx4/7o1/9/1x7/9/9/6o1o/7o1/2oo2x2 o 0 1",
            N_("Look all the way across the board."),
            N_("Swept! Watch your own back row for gaps too."),
        ),
    ),
    "fork": (
        Task("fork", _FORK, N_("Find the move that gets two traps ready at once."), _BOTH_MARKED),
        Task(
            "take",
            _FORK,
            _TAKE_THE_OTHER,
            N_("That is why two threats are better than one."),
            lead="f7f4 f3d3",
        ),
        Task("fork", _FAR_FORK, N_("Once more. The two traps may be far apart."), _BOTH_MARKED),
        Task(
            "take",
            _FAR_FORK,
            _TAKE_THE_OTHER,
            N_("Well done. Strong players win their balls this way."),
            lead="b6b5 h5d5",
        ),
    ),
    "bait": _in_two_steps(
        _BAITS,
        ("e1b1 a2a3", "i4i2 h1g1"),
        (
            N_("Dark’s balls stand together. Crowd them, and follow the arrow."),
            N_("Now dark has to move one."),
        ),
        (N_("That has opened a gap. Step in."), N_("Both! Make them move, and gaps appear.")),
    ),
    "finish": (
        Task(
            "finish",
            _LAST_TWO,
            N_("One more ball wins. Chasing one gets you nowhere, so threaten both."),
            _BOTH_MARKED,
        ),
        Task(
            "take",
            _LAST_TWO,
            _TAKE_THE_OTHER,
            N_("You win! First touch the last balls, then threaten both."),
            lead="g4g6 g7i7",
        ),
        Task("finish", _SPREAD_TWO, N_("You are far ahead. One small step ends the chase."), _BOTH_MARKED),
        Task(
            "take",
            _SPREAD_TWO,
            _TAKE_THE_OTHER,
            N_("You win! When you are ahead, bring all your balls to help."),
            lead="e3e2 b3a3",
        ),
    ),
    "chase": _in_two_steps(
        _CHASES,
        ("b2a2 a4b4", "f1i1 i2i3"),
        (
            N_("A ball at the edge has few ways out. Follow the arrow, and get a trap ready."),
            N_("Now it has to run."),
        ),
        (
            N_("It has run next to another of your balls. Take it."),
            N_("Caught! Guard the ways out first, and then attack."),
        ),
    ),
    "sacrifice": _in_two_steps(
        _SACRIFICES,
        ("i3i1 d3g3", "c8i8 e7g7"),
        (
            N_("Dark can take one of your balls. Let it, and follow the arrow."),
            N_("Brave! Your own trap is ready."),
        ),
        (N_("You have lost a ball. Now win the game."), N_("You win! A ball is a small price for that.")),
    ),
}
