"""Each folder here is named for a format, and was written by the code that first had it."""

from pathlib import Path

RELEASED = Path(__file__).parent


def released(name):
    """That file of each release that has one."""
    return sorted(RELEASED.glob(f"*/{name}"))


def release_of(path):
    return path.parent.name
