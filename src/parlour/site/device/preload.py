"""Importing this loads all that tables need, so that no move waits for an import."""

import gc


def _load() -> None:
    import parlour.site.device.dispatcher  # noqa: F401
    from parlour.games import GAMES

    for game in GAMES:
        game.table()


# All that this makes is there to stay, so collecting it would only take time.
gc.disable()
_load()
gc.freeze()
gc.enable()
