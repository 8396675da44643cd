"""Ubongo Mini's manifest."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from parlour.core.manifest import Manifest
from parlour.ubongo.drawing.sizes import MAX_SQUARE_MM, MIN_SQUARE_MM, SQUARE_MM
from parlour.ubongo.sets import BOX

if TYPE_CHECKING:
    from typer import Typer

    from parlour.core.game import AnyGame
    from parlour.core.room_game import AnyRoomGame
    from parlour.core.service import AnyService


class UbongoManifest(Manifest):
    name = "ubongo"
    title = "Ubongo Mini"
    pages = ("rules", "learn", "solver", "print", "play", "journey", "worksheet", "link", "box", "task")
    cast = ("Sumi", "Momo", "Tembo", "Ziggy", "Kasi")

    def table(self) -> AnyGame:
        from parlour.ubongo.table import Ubongo

        return Ubongo()

    def room(self) -> AnyRoomGame:
        from parlour.ubongo.room import UbongoInRoom

        return UbongoInRoom()

    def services(self) -> Sequence[AnyService]:
        from parlour.ubongo import box, challenge, services
        from parlour.ubongo.study import services as study

        return [*services.SERVICES, *challenge.SERVICES, *study.SERVICES, *box.SERVICES]

    def commands(self) -> Typer:
        from parlour.ubongo.commands.group import app

        return app

    def template_values(self) -> Mapping[str, object]:
        return {"square_mm": {"usual": SQUARE_MM, "least": MIN_SQUARE_MM, "most": MAX_SQUARE_MM}}

    def script_values(self) -> Mapping[str, object]:
        from parlour.ubongo.study.journey import LESSON_LENGTHS, STEPS

        sets = {name: tile_set.tiles for name, tile_set in BOX.items()}
        return {"sets": sets, "journey": STEPS, "lessons": [*LESSON_LENGTHS.items()]}
