"""The `parlour` command, with deals and computers on one seed. `PARLOUR_TEST_SEED` picks another."""

import os
import secrets

from parlour.cli import main

SEED = int(os.environ.get("PARLOUR_TEST_SEED", "1"))

if __name__ == "__main__":
    secrets.randbits = lambda _bits: SEED
    main()
