"""The `parlour` command."""

from parlour.cli.command import main

__all__ = ["main"]
