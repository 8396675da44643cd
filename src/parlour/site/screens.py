"""Every page in every language, made ahead of time, with addresses that hold under any path."""

import re
from collections.abc import Sequence

from parlour.core.language import LANGUAGES, translator
from parlour.core.manifest import Manifest
from parlour.core.text import N_
from parlour.server.templates import Templates

_ROOT_ADDRESS = re.compile(r' href="(/[^"]*)"')
_FILES = "../.."


def page_names(games: Sequence[Manifest]) -> list[str]:
    return [
        "home",
        "players",
        "refusal",
        "rooms",
        "treasures",
        *(f"{game.name}/{page}" for game in games for page in (*game.pages, "table")),
    ]


def screens(games: Sequence[Manifest], server: str | None) -> dict[str, bytes]:
    """They lie three folders below `index.html`, whose fragment names the one that shows."""
    templates, made = Templates(games, _FILES, on_device=True), {}
    for language in LANGUAGES:
        missing = {"code": "not_found", "message": translator(language, games)(N_("There is no such page."))}
        data = {
            "table": "",
            "invitation": "",
            "isLocalOnly": False,
            "hasSwitch": False,
            "server": server,
            "error": missing,
        }
        for name in page_names(games):
            page = _ROOT_ADDRESS.sub(
                rf' href="{_FILES}/../index.html#\1"', templates.render(name, language, data)
            )
            made[f"screens/{language}/{name.replace('/', '-')}.html"] = page.encode()
    return made
