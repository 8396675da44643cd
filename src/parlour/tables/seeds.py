"""The one source of chance for deals and for computers."""

import secrets


def new_seed() -> int:
    return secrets.randbits(63)
