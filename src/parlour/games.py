"""The one list of games."""

from typing import Any

from parlour.game import Game
from parlour.trap.table import Trap
from parlour.ubongo.table import Ubongo

GAMES: dict[str, Game[Any]] = {"trap": Trap(), "ubongo": Ubongo()}
