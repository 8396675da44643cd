"""Trap's manifest."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from parlour.core.manifest import Manifest
from parlour.trap.drawing.svg import board_svg
from parlour.trap.moves import Move

if TYPE_CHECKING:
    from typer import Typer

    from parlour.core.game import AnyGame
    from parlour.core.room_game import AnyRoomGame
    from parlour.core.service import AnyService
    from parlour.paper.sheets import Sheets


def _diagram(rows: str, move: str | None = None) -> str:
    return board_svg(rows.split(), Move.from_uci(move) if move else None)


class TrapManifest(Manifest):
    name = "trap"
    title = "Trap"
    pages = (
        "rules",
        "learn",
        "analysis",
        "puzzles",
        "rush",
        "mistakes",
        "progress",
        "play",
        "journey",
        "worksheet",
        "link",
        "box",
        "task",
    )
    cast = ("Pip", "Hop", "Pinch", "Tilly", "Molly", "Bruno", "Nibs", "Fenna", "Otto", "Zora")

    def table(self) -> AnyGame:
        from parlour.trap.table import Trap

        return Trap()

    def room(self) -> AnyRoomGame:
        from parlour.trap.room import TrapInRoom

        return TrapInRoom()

    def services(self) -> Sequence[AnyService]:
        from parlour.trap.services import (
            analysis,
            classroom,
            dispute,
            links,
            puzzles,
            ratings,
            records,
            review,
            teaching,
        )

        modules = analysis, review, records, puzzles, ratings, teaching, links, classroom, dispute
        return [each for module in modules for each in module.SERVICES]

    def commands(self) -> Typer:
        from parlour.trap.commands.group import app

        return app

    def add_sheets(self, sheets: Sheets) -> None:
        from parlour.trap.drawing.printing import add_board

        add_board(sheets)

    def template_values(self) -> Mapping[str, object]:
        return {"diagram": _diagram}

    def script_values(self) -> Mapping[str, object]:
        from parlour.trap.study.journey import STEPS
        from parlour.trap.study.lessons import LESSONS

        return {"journey": STEPS, "lessons": [(name, len(tasks)) for name, tasks in LESSONS.items()]}

    def device_files(self) -> Mapping[str, bytes]:
        from parlour.trap.engine.backends.wasm_build import wasm_files
        from parlour.trap.engine.driver import Engine
        from parlour.trap.engine.self_test import EXPECTED, known_search
        from parlour.trap.engine.shared import HASH_MB

        files = wasm_files() | {EXPECTED: known_search(Engine(hash_mb=HASH_MB)).encode()}
        return {f"engine/wasm/{name}": content for name, content in files.items()}
