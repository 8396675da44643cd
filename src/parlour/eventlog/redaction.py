"""Taking a name out of a log, which is the one change that stored entries ever get."""

from collections.abc import Sequence

from pydantic_core import from_json, to_json

NOBODY = "—"
"""In place of the name of someone who has left."""


def without_name(body: str, token_hash: str | None = None) -> str:
    """An entry less one seat's name, or less all names."""
    if '"name' not in body:
        return body
    action = (entry := from_json(body))["action"]
    if token_hash is None and action["type"] in ("enrolled", "rename"):  # a room's
        action |= {"names": len(action.get("names", ())), "name": NOBODY}
        return to_json(entry).decode()
    seats = [seat for seat in action.get("seats", [action]) if seat.get("token_hash")]
    for seat in (found := [seat for seat in seats if token_hash in (None, seat["token_hash"])]):
        seat["name"] = NOBODY
    return to_json(entry).decode() if found else body


def redacted(bodies: Sequence[str], token_hash: str) -> dict[int, str]:
    """By version, the entries of a whole log that held a seat's name, now without it."""
    return {
        version: new
        for version, body in enumerate(bodies, 1)
        if (new := without_name(body, token_hash)) != body
    }
