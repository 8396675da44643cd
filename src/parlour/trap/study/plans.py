"""Four lesson plans of 45 minutes."""

import functools

from parlour.core import plan_steps as step
from parlour.core.teaching import Plan
from parlour.core.text import N_
from parlour.trap.study.exercises import Aim, Exercise, exercise_of

_WORKSHEET_AIMS: tuple[Aim, ...] = ("trap", "enter", "safe", "fork")


def _tasks(lesson: str, *numbers: int) -> list[str]:
    return [f"lesson {lesson} {number}" for number in numbers]


@functools.cache
def exercises_for(plan: int) -> list[Exercise]:
    """Two of each grade, with more balls on the board for each."""
    return [
        exercise_of(_WORKSHEET_AIMS[plan - 1], 2 + grade, grade, f"plan {plan} {number}")
        for number, grade in enumerate((1, 1, 2, 2, 3, 3))
    ]


PLANS = (
    Plan(
        title=N_("Slide and trap"),
        aim=N_("Slide a ball, and take balls by trapping them."),
        steps=[
            step.welcome(N_("While pupils come in, ask who knows a game in which pieces are captured.")),
            step.at_the_wall(
                10,
                N_("Show how a ball slides. Before each trap, ask which two light balls will hold it shut."),
                [*_tasks("basics", 0, 1, 2, 4), *_tasks("take", 0, 2)],
            ),
            step.puzzles(
                7, N_("Tip for the class: look for a ball that one of yours already touches."), "trap"
            ),
            step.games(14, N_("A very short game: the first to take three balls wins."), lose_at=6),
            step.on_paper(7),
            step.looking_back(N_("Ask: what do you need for a trap? Why is sliding into one safe?")),
        ],
    ),
    Plan(
        title=N_("Step between"),
        aim=N_("Find gaps, and work out how many balls entering takes."),
        steps=[
            step.welcome(N_("While pupils come in, let one of them explain a trap to the class.")),
            step.at_the_wall(
                10,
                N_("Have the class count both rows aloud before anyone moves. The shorter row decides."),
                [*_tasks("basics", 2, 3), *_tasks("take", 1), *_tasks("sweep", 0, 2)],
            ),
            step.puzzles(7, N_("Tip for the class: look along every row for a gap of one square."), "enter"),
            step.games(14, N_("The short game: the first to take four balls wins."), lose_at=5),
            step.on_paper(7),
            step.looking_back(N_("Ask: which move at the start leaves a dangerous gap in your own row?")),
        ],
    ),
    Plan(
        title=N_("Look before you move"),
        aim=N_("See what the other player threatens, and stop it."),
        steps=[
            step.welcome(N_("While pupils come in, ask how they lost a ball last time.")),
            step.at_the_wall(
                10,
                N_("The class spots the danger, and then finds a way out. Compare running and blocking."),
                [*_tasks("spot", 0, 1, 2), *_tasks("escape", 0, 1, 2)],
            ),
            step.puzzles(7, N_("Tip for the class: first ask what the other side could take now."), "defend"),
            step.games(14, N_("The short game. Before each move, pupils check their own balls."), lose_at=5),
            step.on_paper(7),
            step.looking_back(N_("Ask: what are the two things to check before every move?")),
        ],
    ),
    Plan(
        title=N_("Two threats at once"),
        aim=N_("Plan two moves ahead, and win a ball with a double threat."),
        steps=[
            step.welcome(N_("While pupils come in, ask why a single threat seldom wins a ball.")),
            step.at_the_wall(
                10,
                N_("These are harder, so let pupils talk in pairs. Ask how dark would answer each move."),
                [*_tasks("fork", 0, 1, 2, 3), *_tasks("finish", 0)],
            ),
            step.puzzles(7, N_("Tip for the class: when two balls are left, threaten both."), "finish"),
            step.games(14, N_("The short game. Ask pupils to put a hand up for a double threat."), lose_at=5),
            step.on_paper(7),
            step.looking_back(N_("Ask: where else in life does it help to think two steps ahead?")),
        ],
    ),
)
