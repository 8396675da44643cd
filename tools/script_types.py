"""Write the scripts' types from the models: `uv run python -m tools.script_types`.

With `--check` it writes nothing, and fails if a file is out of date.
"""

import json
import subprocess
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode

from parlour.core.files import PACKAGE_DIR
from parlour.core.manifest import Manifest
from parlour.core.service import Service
from parlour.core.teaching import Plan
from parlour.families.models import DeviceView, JoiningCode, Synced, SyncRequest
from parlour.games import GAMES
from parlour.rooms.actions import Answer, Claim, HostAction
from parlour.rooms.models import Admitted, Door, Hosted, Kept, RoomView
from parlour.rooms.term import Term
from parlour.server import openapi
from parlour.server.routes.network import NetworkView
from parlour.server.sockets.tables import Pong
from parlour.tables.actions import TABLE_ACTIONS
from parlour.tables.requests import NewSeat
from parlour.tables.views import Seated, TableView

_BANNER = "// Made from the Python models by `python -m tools.script_types`. Do not edit."
_ROOT = Path(__file__).parents[1]
_SENT: JsonSchemaMode = "validation"
_RECEIVED: JsonSchemaMode = "serialization"


class _ForScripts(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False  # each title would become a type of its own

    def tuple_schema(self, schema: Any) -> dict[str, Any]:
        return {"type": "array", "items": self.generate_inner(schema["items_schema"][0])}

    def any_schema(self, schema: Any) -> dict[str, Any]:
        return {"tsType": "unknown"}


def _game_contract(game: Manifest) -> dict[str, Any]:
    table = game.table()
    services = {
        f"{game.name}/{each.path}": {
            "request": (_SENT, each.request),
            "answer": (_RECEIVED, openapi.answer_type(each)),
        }
        for each in game.services()
        if not isinstance(each, Service) or each.media_type == "application/json"
    }
    in_room = {"glimpse": (_RECEIVED, room.glimpse_model)} if (room := game.room()) else {}
    return in_room | {
        "view": (_RECEIVED, openapi.view_model(game)),
        "action": (_SENT, openapi.union(table.actions)),
        "options": (_SENT, table.options_model),
        "services": services,
    }


_HOUSE_CONTRACT = {
    "view": (_RECEIVED, TableView),
    "action": (_SENT, openapi.union(TABLE_ACTIONS)),
    "newSeat": (_SENT, NewSeat),
    "seated": (_RECEIVED, Seated),
    "pong": (_RECEIVED, Pong),
    "room": (_RECEIVED, RoomView),
    "roomAction": (_SENT, HostAction | Answer),
    "claim": (_SENT, Claim),
    "door": (_RECEIVED, Door),
    "kept": (_RECEIVED, Kept),
    "term": (_RECEIVED, Term),
    "plan": (_RECEIVED, Plan),
    "hosted": (_RECEIVED, Hosted),
    "admitted": (_RECEIVED, Admitted),
    "sync": (_SENT, SyncRequest),
    "synced": (_RECEIVED, Synced),
    "device": (_RECEIVED, DeviceView),
    "joiningCode": (_RECEIVED, JoiningCode),
    "network": (_RECEIVED, NetworkView),
}


def _leaves(tree: Mapping[str, Any]) -> Iterator[tuple[JsonSchemaMode, Any]]:
    for value in tree.values():
        yield from _leaves(value) if isinstance(value, dict) else [value]


def _json_schema(contract: Mapping[str, Any]) -> dict[str, Any]:
    wanted = [(kind, mode, TypeAdapter(kind)) for mode, kind in _leaves(contract)]
    found, definitions = TypeAdapter.json_schemas(wanted, schema_generator=_ForScripts)

    def described(tree: Any) -> dict[str, Any]:
        if not isinstance(tree, dict):
            return found[tree[1], tree[0]]
        fields = {name: described(value) for name, value in tree.items()}
        return {"type": "object", "properties": fields, "required": list(fields)}

    # A model that is both sent and received has two forms with one title, which only their keys tell apart.
    named = {name: each | {"title": name} for name, each in definitions["$defs"].items()}
    return described(contract) | {"title": "Contract", "$defs": named}


def _npx(text: str, *arguments: str) -> str:
    command = ["npx", "--no-install", *arguments]
    return subprocess.run(
        command, input=text, stdout=subprocess.PIPE, encoding="utf-8", check=True, cwd=_ROOT
    ).stdout


def _types(contract: Mapping[str, Any]) -> str:
    flags = ["--no-additionalProperties", "--ignoreMinAndMaxItems", "--bannerComment", _BANNER]
    typed = _npx(json.dumps(_json_schema(contract)), "json2ts", *flags)
    return _npx(typed, "biome", "format", "--stdin-file-path", "src/types.d.ts")


def main(is_check: bool) -> None:
    contracts = {PACKAGE_DIR: _HOUSE_CONTRACT} | {game.folder: _game_contract(game) for game in GAMES}
    for folder, contract in contracts.items():
        path, types = folder / "web/static/types.d.ts", _types(contract)
        if not is_check:
            path.write_text(types, "utf-8", newline="\n")
        elif not path.exists() or path.read_text("utf-8") != types:
            sys.exit(f"{path.relative_to(_ROOT)} is out of date. Run: uv run python -m tools.script_types")


if __name__ == "__main__":
    main("--check" in sys.argv)
