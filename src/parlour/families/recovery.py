"""For whoever holds the database: the way back into a family whose devices have all lost their cookies."""

import json
from collections import defaultdict
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import Engine, func, select

from parlour.core.names import sanitise_name
from parlour.core.room_codes import new_code
from parlour.core.text import InputError, excerpt
from parlour.families.devices import store_code
from parlour.families.limits import CODE_LENGTH
from parlour.storage.schema import family_devices, family_records

_SHORT_ID = 8


class Listed(NamedTuple):
    id: str
    seen: int
    players: list[str]
    """Each by name, or else by animal."""


def list_families(engine: Engine) -> list[Listed]:
    """The last visited first."""
    rows, seen = family_records.c, func.max(family_devices.c.seen)
    is_label = (rows.kind == "settings") & rows.id.in_(["face", "name"]) | (rows.kind == "player")
    players: defaultdict[str, dict[str, str]] = defaultdict(dict)
    with engine.connect() as connection:
        labels = select(rows.family, rows.player, rows.body).where(is_label).order_by(rows.id)
        for family, player, body in connection.execute(labels):
            known = players[family].setdefault(player, "?")
            with suppress(ValueError, LookupError, TypeError):
                players[family][player] = sanitise_name(str(json.loads(body)[1])) or known
        visits = select(family_devices.c.family, seen).where(family_devices.c.family.is_not(None))
        found = connection.execute(visits.group_by(family_devices.c.family).order_by(seen.desc())).all()
    return [Listed(family[:_SHORT_ID], last, sorted(players[family].values())) for family, last in found]


def code_for(engine: Engine, short_id: str) -> str:
    with engine.begin() as connection:
        is_it = func.substr(family_devices.c.family, 1, _SHORT_ID) == excerpt(short_id).strip().lower()
        if (
            len(found := connection.scalars(select(family_devices.c.family).where(is_it).distinct()).all())
            != 1
        ):
            raise InputError(
                "There is no family “{text}”. List them with: parlour families", text=excerpt(short_id)
            )
        store_code(connection, found[0], code := new_code(CODE_LENGTH))
    return code
