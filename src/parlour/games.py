"""The one list of games."""

from parlour.core.manifest import Manifest
from parlour.trap.manifest import TrapManifest
from parlour.ubongo.manifest import UbongoManifest

GAMES: tuple[Manifest, ...] = (TrapManifest(), UbongoManifest())
