"""The engine's UCI options, and which of them set the rules."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from parlour.trap.engine.levels import STRONGEST
from parlour.trap.rules import MAX_LOSE_AT, Rules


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
}
CHECKS = ("Endless", "Ponder")
DEFAULTS = {name: spin.default for name, spin in SPINS.items()} | dict.fromkeys(CHECKS, False)
_RULE_FIELDS = {"Endless": "endless", "LoseAt": "lose_at"}


def rules_in(options: Mapping[str, Any]) -> Rules:
    return Rules(**{field: options[name] for name, field in _RULE_FIELDS.items()})


def options_for(rules: Rules) -> dict[str, str]:
    return {name: str(getattr(rules, field)).lower() for name, field in _RULE_FIELDS.items()}
