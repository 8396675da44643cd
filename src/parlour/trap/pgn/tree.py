"""A record as the analysis page holds it: its steps in one flat list, each naming its parent."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from parlour.core.models import InputModel
from parlour.core.text import N_, InputError
from parlour.trap.moves import Move
from parlour.trap.pgn.record import MAX_NESTING, Record, Step
from parlour.trap.position import Position


class TreeStep(InputModel):
    move: str
    parent: int | None = Field(
        default=None, description="The index of an earlier step, or null at the start."
    )
    comment: str = ""
    starting_comment: str = ""
    nags: list[Annotated[int, Field(ge=0, le=999)]] = Field(default_factory=list)


class Tree(InputModel):
    """Of the steps that share a parent, the first is the main line."""

    headers: dict[Annotated[str, Field(pattern=r"^\w+$")], str] = Field(default_factory=dict)
    comment: str = ""
    steps: list[TreeStep] = Field(default_factory=list)


def to_tree(record: Record) -> Tree:
    flat: list[TreeStep] = []

    def add(line: Sequence[Step], parent: int | None) -> None:
        for step in line:
            index = len(flat)
            flat.append(
                TreeStep(
                    move=step.move.uci(),
                    parent=parent,
                    comment=step.comment,
                    starting_comment=step.starting_comment,
                    nags=step.nags,
                )
            )
            for variation in step.variations:
                add(variation, parent)
            parent = index

    add(record.steps, None)
    return Tree(headers=record.headers, comment=record.comment, steps=flat)


def from_tree(tree: Tree) -> Record:
    record = Record(dict(tree.headers), comment=tree.comment)
    # By step: the position after it, the line that it stands in, and how deep that line is nested.
    places: dict[int | None, tuple[Position, list[Step], int]] = {}
    start = record.board()
    places[None] = start.position, record.steps, 0
    first_children: dict[int | None, Step] = {}
    for index, each in enumerate(tree.steps):
        if each.parent not in places or places[each.parent][2] >= MAX_NESTING:
            raise InputError(
                N_("A step follows an earlier one, at most {most} variations deep."), most=MAX_NESTING
            )
        position, line, depth = places[each.parent]
        step = Step(Move.from_uci(each.move), each.comment, each.nags, starting_comment=each.starting_comment)
        start.rules.check_move(position, step.move)
        if (main := first_children.setdefault(each.parent, step)) is not step:
            line, depth = [], depth + 1
            main.variations.append(line)
        line.append(step)
        places[index] = position.play(step.move), line, depth
    return record
