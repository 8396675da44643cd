"""UCI options: the engine's own, which of them set the rules, and whether a program takes some."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from parlour.core.text import InputError
from parlour.trap.engine.levels import STRONGEST
from parlour.trap.rules import MAX_LOSE_AT, MAX_WINNING_LEAD, Rules


class Spin(NamedTuple):
    default: int
    min: int
    max: int


SPINS = {
    "Hash": Spin(32, 1, 65_536),
    "Threads": Spin(1, 1, 256),
    "MultiPV": Spin(1, 1, 128),
    "Level": Spin(STRONGEST, 1, STRONGEST),
    "LoseAt": Spin(1, 1, MAX_LOSE_AT),
    "WinningLead": Spin(0, 0, MAX_WINNING_LEAD),
}
CHECKS = ("Endless", "Ponder")
DEFAULTS = {name: spin.default for name, spin in SPINS.items()} | dict.fromkeys(CHECKS, False)


def rules_in(options: Mapping[str, Any]) -> Rules:
    return Rules(options["Endless"], options["LoseAt"], options["WinningLead"] or None)


def options_for(rules: Rules) -> dict[str, str]:
    options = {"Endless": rules.endless, "LoseAt": rules.lose_at, "WinningLead": rules.winning_lead or 0}
    return {name: str(value).lower() for name, value in options.items()}


def check_options(options: Mapping[str, str], greeting: Iterable[str]) -> None:
    """Against a program's answer to `uci`, since the protocol lets it ignore a bad one without a word."""
    found = (re.match(r"option\s+name\s+(.+?)\s+type\s+(.*)", line) for line in greeting)
    kinds = {each[1].lower(): each[2].split() for each in found if each}
    for name, value in options.items():
        match kinds.get(name.lower()):
            case None:
                raise InputError("The engine has no option “{name}”.", name=name)
            case ["check", *_] if value.lower() not in ("true", "false"):
                raise InputError("{name} is true or false.", name=name)
            case ["spin", *_, "min", least, "max", most] if not (
                re.fullmatch(r"-?[0-9]+", value) and int(least) <= int(value) <= int(most)
            ):
                raise InputError("{name} runs from {least} to {most}.", name=name, least=least, most=most)
