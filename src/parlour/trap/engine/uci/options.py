"""The engine's UCI options, and which of them set the rules."""

from collections.abc import Mapping
from typing import Any, NamedTuple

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
