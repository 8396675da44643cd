"""Four lesson plans of 45 minutes."""

from parlour.core import plan_steps as step
from parlour.core.teaching import Plan
from parlour.core.text import N_
from parlour.ubongo.cards.card import Stage

WORKSHEET_STAGES: tuple[tuple[Stage, Stage, Stage], ...] = (
    ((2, "easy"), (2, "mixed"), (2, "hard")),
    ((2, "mixed"), (2, "hard"), (3, "easy")),
    ((2, "hard"), (3, "easy"), (3, "mixed")),
    ((3, "easy"), (3, "hard"), (4, "easy")),
)
"""By plan and grade."""


def _tasks(lesson: str, *numbers: int) -> list[str]:
    return [f"lesson {lesson} {number}" for number in numbers]


PLANS = (
    Plan(
        title=N_("Turn, but never flip"),
        aim=N_("Turn a shape in your head, and tell it from its mirror image."),
        steps=[
            step.welcome(
                N_("While pupils come in, ask them to lay one hand on the other. Do the two match?")
            ),
            step.at_the_wall(
                12,
                N_("Let the class turn the tile that never fits. Then compare mirror twins with two hands."),
                [*_tasks("basics", 0, 1, 2), *_tasks("mirror", 0, 1, 2)],
            ),
            step.puzzles(8, N_("Tip for the class: turn a tile before you drag it."), "cover"),
            step.games(
                10,
                N_("Five cards each, of two tiles. Every card counts, however quick."),
                level="simple",
                difficulty="easy",
                cards=5,
            ),
            step.on_paper(8),
            step.looking_back(N_("Ask: which capital letters look the same in a mirror?")),
        ],
    ),
    Plan(
        title=N_("No lone squares"),
        aim=N_("Notice a start that cannot work, and try another."),
        steps=[
            step.welcome(N_("While pupils come in, ask what they do when the last tile will not fit.")),
            step.at_the_wall(
                12,
                N_("After each first tile, have the class point at any square that is cut off."),
                [*_tasks("lone", 0, 1, 2), "mend 2 hard 1", "mend 3 easy 1"],
            ),
            step.puzzles(8, N_("Tip for the class: taking a tile off again is a good move."), "mend"),
            step.games(
                10, N_("Five harder cards each, of two tiles."), level="simple", difficulty="hard", cards=5
            ),
            step.on_paper(8),
            step.looking_back(N_("Ask: how can you tell early that a start is wrong?")),
        ],
    ),
    Plan(
        title=N_("Count the squares"),
        aim=N_("Measure an area in squares, and use that to rule tiles out."),
        steps=[
            step.welcome(
                N_("While pupils come in, ask whether shapes that look different can be the same size.")
            ),
            step.at_the_wall(
                12,
                N_("Count the area together, and collect the sums that make it, such as 3 + 4 and 2 + 5."),
                [*_tasks("counting", 0, 1, 2), "fit 2 easy 1", "fit 2 hard 1"],
            ),
            step.puzzles(8, N_("Tip for the class: count first, and only then pick up a tile."), "fit"),
            step.games(
                10,
                N_("Four easy cards each, now of three tiles."),
                level="advanced",
                difficulty="easy",
                cards=4,
            ),
            step.on_paper(8),
            step.looking_back(
                N_("Ask: if the squares add up, must the tiles fit? Find a case where they do not.")
            ),
        ],
    ),
    Plan(
        title=N_("The hardest first"),
        aim=N_("Start where there are the fewest choices, and find every answer."),
        steps=[
            step.welcome(N_("While pupils come in, ask what goes into a suitcase first, and why.")),
            step.at_the_wall(
                12,
                N_("Show the class’s first tiles side by side, and ask which leave room for the rest."),
                [*_tasks("corners", 0, 1), *_tasks("awkward", 0, 1, 2)],
            ),
            step.puzzles(
                8, N_("Tip for the class: try the big tile in each place, one after another."), "ways"
            ),
            step.games(
                10,
                N_("Four cards each, of three tiles. Give quick pupils four tiles."),
                level="advanced",
                difficulty="mixed",
                cards=4,
            ),
            step.on_paper(8),
            step.looking_back(N_("Ask: how can you be sure that you have found every way?")),
        ],
    ),
)
