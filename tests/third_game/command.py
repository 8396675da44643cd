"""Parlour with a third game in its list. Nothing else in the package knows of it."""

from parlour.cli import main
from parlour.games import GAMES
from tests.third_game.manifest import NimManifest


def with_three_games():
    main([*GAMES, NimManifest()])
