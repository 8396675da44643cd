"""The actions that every table has, whatever its game."""

from typing import Any, Literal

from pydantic import Field

from parlour.core.faces import Outfit, Reaction
from parlour.core.models import Action


class AddComputer(Action):
    type: Literal["add_computer"] = "add_computer"
    level: int


class Rematch(Action):
    type: Literal["rematch"] = "rematch"
    level: int | None = Field(default=None, description="A new level for the computers.")
    options: dict[str, Any] | None = Field(default=None, description="Those that are to change.")
    outfit: Outfit | None = Field(default=None, description="In place of what the seat wore so far.")


class Ready(Action):
    type: Literal["ready"] = "ready"
    outfit: Outfit | None = Field(default=None, description="In place of what the seat wore so far.")


class React(Action):
    type: Literal["react"] = "react"
    reaction: Reaction


class Join(Action):
    type: Literal["join"] = "join"
    name: str
    token_hash: str
    animal: str | None = None
    outfit: Outfit | None = None


class Leave(Action):
    type: Literal["leave"] = "leave"


class Reseat(Action):
    """A room sets who has a seat. Without a token, nobody can act for it."""

    type: Literal["reseat"] = "reseat"
    name: str
    token_hash: str | None = None


class RematchOpened(Rematch):
    """It has no `options` or `outfit`, since the new table logs its own."""

    table: str


TABLE_ACTIONS: tuple[type[Action], ...] = (AddComputer, Rematch, Ready, React)
"""What clients may send."""
OWN_TABLE_ACTIONS: tuple[type[Action], ...] = (Join, Leave, Reseat, RematchOpened)
