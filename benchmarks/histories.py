"""Players with many games, as release 0.1.0 kept them in localStorage."""

import json
from collections.abc import Sequence

from parlour.trap import Board


def old_keys(games: int, slots: Sequence[str] = ("first",)) -> dict[str, str]:
    values: dict[str, object] = {"parlour.@device.players": list(slots)}
    for slot in slots:
        prefix, name = "parlour." if slot == "first" else f"parlour.@{slot}.", f"Player {slot}"
        seats = [
            {"name": name, "kind": "human", "ready": True},
            {"name": "Computer 2", "kind": "computer:2", "ready": True},
        ]
        options = {"fen": Board().fen(), "endless": False, "lose_at": 5, "clock": None, "odds": None}
        table: dict[str, object] = {
            "tokens": ["t" * 43],
            "own": "t" * 43,
            "game": "trap",
            "status": "over",
            "seats": seats,
        }
        table |= {"seat": 0, "places": ["server"], "adapts": True, "rematch": None}
        fact = {"version": 1, "game": "trap", "seat": 0, "result": "won", "against": [2], "options": options}
        ids = [f"{slot}{number:017}" for number in range(games)]
        values |= {
            f"{prefix}name": name,
            f"{prefix}tables": {each: table | {"seen": at, "winners": [0]} for at, each in enumerate(ids)},
            f"{prefix}facts.games": {each: fact | {"at": at} for at, each in enumerate(ids)},
        }
    return {name: json.dumps(value, separators=(",", ":")) for name, value in values.items()}
