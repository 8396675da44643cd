"""A game's plug-in interface. The command, the server and the tools know a game only by its manifest."""

from __future__ import annotations

import functools
import inspect
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typer import Typer

    from parlour.core.game import AnyGame
    from parlour.core.room_game import AnyRoomGame
    from parlour.core.service import AnyService
    from parlour.paper.sheets import Sheets


class Manifest(ABC):
    """Each method imports its part lazily, so that no command waits for a part that it does not use."""

    name: str
    """The game's word in addresses, commands and logs."""
    title: str
    pages: Sequence[str] = ()
    """Each is a template that is served at `/NAME/PAGE`. Every game also has a `table` and a `home`."""
    cast: Sequence[str] = ()
    """By level, the computers' names. Their heads are `level-1` and so on in `web/static/cast.svg`."""

    @functools.cached_property
    def folder(self) -> Path:
        """Holds `web/templates`, `web/static` and `translations`."""
        return Path(inspect.getfile(type(self))).parent

    @abstractmethod
    def table(self) -> AnyGame: ...

    def room(self) -> AnyRoomGame | None:
        """How a class plays it. It then needs `room.html`, `room_options.html` and `pages/room.js`."""
        return None

    def services(self) -> Sequence[AnyService]:
        return ()

    def commands(self) -> Typer | None:
        """What follows `parlour NAME`. A command finds every game's manifest in its context's `obj`."""
        return None

    def add_sheets(self, sheets: Sheets) -> None:
        """Draw what the game adds to a print-and-play PDF."""
        return

    def template_values(self) -> Mapping[str, object]:
        """What templates find under the game's name."""
        return {}

    def script_values(self) -> Mapping[str, object]:
        """What scripts find under the game's name in the page's data, as JSON."""
        return {}

    def device_files(self) -> Mapping[str, bytes]:
        """What the game needs in its folder to run in a browser, beside its `.py` and `.txt` files."""
        return {}
